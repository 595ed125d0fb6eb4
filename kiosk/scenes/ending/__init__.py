"""The parts of the results and recap scenes: what a finished game earned, and the show of it."""
