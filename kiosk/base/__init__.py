"""This package holds small services that every other part of the kiosk may use.

They know nothing of any particular game.
"""
