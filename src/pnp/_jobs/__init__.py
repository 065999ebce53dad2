"""Holds whole jobs for any game, which the commands, the Python API and the app share."""
