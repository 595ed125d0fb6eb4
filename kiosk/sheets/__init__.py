"""Menus, questions and pages: whatever takes over a seat's buttons for a while.

Each seat has a stack of sheets, and they are all live at once. One more stack belongs to the whole
table: while it holds anything, the scene is paused.
"""
