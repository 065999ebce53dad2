game: {pitch: "One of you is a vampire that nobody can see. The others hunt it by radar."}
