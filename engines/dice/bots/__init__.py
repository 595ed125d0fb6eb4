"""Two players that see only their own view and offers: `plain` and `sharp`."""
