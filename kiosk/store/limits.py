"""These limits say how much the store keeps.

Memory and disk use the same limits. So when a failed disk works again, memory still has everything
that the disk should contain.
"""

FINISHED_GAMES = 200
GAMES_ASIDE = 3
FACTS_PER_GAME = 2000
#: How many of an unfinished game's facts are read back when it is resumed.
RECENT_FACTS = 300
DAYS_OF_PLAYS = 400
WAL_BYTES = 2 * 1024 * 1024
