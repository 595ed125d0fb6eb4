"""The table playing itself: a script of presses, and a camera that picks its moments."""
