"""Hound and Spider, the smallest game that pnp can check, simulate, print and play."""
