"""The pieces, the board and the pages of the kit."""
