"""This package presents each game at the table: its stage, its buttons and its wording."""
