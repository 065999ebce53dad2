"""Draws the pieces, the board and the pages of the Vampire Radar kit."""
