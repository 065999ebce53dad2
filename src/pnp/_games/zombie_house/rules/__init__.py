"""Holds the rules of Zombie House: its numbers, state, actions, views and notation."""
