"""Implements Vampire Radar, a game by Yuji Kaneko."""
