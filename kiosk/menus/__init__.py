"""The menus that are the same whatever the game."""
