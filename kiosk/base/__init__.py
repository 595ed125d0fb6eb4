"""Small services that every other part of the kiosk may use. They know nothing of the games."""
