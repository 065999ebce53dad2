"""Errors, limits, files and text that every other folder needs."""
