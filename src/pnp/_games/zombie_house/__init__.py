"""Implements Zombie House, after Zombies in the House by Evgeny Kolodin."""
