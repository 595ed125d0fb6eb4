"""Who is at the table, what they drink, the game in hand, and keeping all of it safe."""
