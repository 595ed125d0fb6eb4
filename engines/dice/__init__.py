"""Drunkard's Dice: hidden four-sided dice, bets, claims and calls."""

from engines.dice.engine import DiceEngine

ENGINE = DiceEngine()
