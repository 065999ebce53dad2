"""Reading and writing layout files, whatever the game."""
