"""The game on the Play screen: what is shown, what is tapped, and what is told."""
