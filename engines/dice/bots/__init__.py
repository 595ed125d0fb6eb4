"""Three players that see only their own view and offers: `plain`, `sharp` and `shark`."""
