"""Reads and writes layout files, whatever the game."""
