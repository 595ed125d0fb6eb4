"""This package has the menus that are the same in every game."""
