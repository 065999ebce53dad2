"""Shows Zombie House on the Play screen."""
