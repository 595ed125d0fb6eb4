"""Each game as the table presents it: its stage, what its buttons mean, and its wording."""
