"""Draws docs/pictures/table-house.png: a real game in mid-play, from the kit's own pieces."""
