"""Holds the bots of Zombie House. They decide from what a player can see, and nothing else."""
