"""How much is kept. Memory and disk keep to the same limits, so a disk that returns misses none."""

FINISHED_GAMES = 200
GAMES_ASIDE = 3
FACTS_PER_GAME = 2000
#: How many of an unfinished game's facts are read back to carry it on.
RECENT_FACTS = 300
DAYS_OF_PLAYS = 400
WAL_BYTES = 2 * 1024 * 1024
