"""The bots of Vampire Radar. Each sees only its own seat's view.

Start reading at `levels.py`, which assembles them. docs/bots.md says how they were fitted.
"""
