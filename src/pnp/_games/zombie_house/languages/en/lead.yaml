# How hard a bundled board is, among beginners.
difficulty: {easy: easy, even: an even game, hard: hard}
