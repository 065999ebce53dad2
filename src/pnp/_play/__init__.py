"""Plays any game: the game loop, series of bot games, statistics, records and the verdict."""
