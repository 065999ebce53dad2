"""Playing any game: the one loop, series of games, statistics, records and the verdict."""
