"""The rules of the games: state and move in, state and facts out. No I/O, no wording."""
