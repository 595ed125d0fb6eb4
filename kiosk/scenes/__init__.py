"""This package has the kiosk's scenes. `kiosk.app.flow` decides which follows which."""
