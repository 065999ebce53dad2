"""Draws the pieces, the board and the pages of the Zombie House kit."""
