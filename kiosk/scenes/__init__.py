"""The screens. `kiosk.flow` says which follows which."""
