"""This package makes the table play itself: `script` presses buttons, `camera` takes pictures."""
