"""Playing many games of any game: seeds, workers, statistics, records, the verdict."""
