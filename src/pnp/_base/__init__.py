"""Holds the errors, limits and text handling that every other folder needs."""
