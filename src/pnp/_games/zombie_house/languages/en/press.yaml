game: {pitch: "Search the house, find the key, and drive off together."}
