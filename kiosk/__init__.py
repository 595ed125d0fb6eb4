"""The table as guests meet it: scenes, drawing, sound and the command line."""
