"""Turns any game's pieces and documents into pages, with their backs and cutting marks."""
