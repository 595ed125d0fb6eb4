"""This package keeps track of the players, their drinks and the game in play, and saves them."""
