"""Sloshed at the table: its stage, buttons, wording and decks."""
