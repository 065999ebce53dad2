"""Holds the rules of Vampire Radar: its numbers, state, actions, views and notation."""
