# How hard a bundled board is, among beginners.
difficulty: {easy: آسان, even: متوسط, hard: دشوار}
