"""A sheet is a menu, question or page that takes over a seat's buttons until it is closed.

Each seat has its own stack of sheets, so several people can use menus at once. One more stack
belongs to the whole table. While that one has a sheet on it, the scene is paused.
"""
