"""This package runs the kiosk. It joins the buttons, scenes and screen, one step at a time."""
