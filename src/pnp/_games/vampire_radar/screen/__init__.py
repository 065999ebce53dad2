"""Shows Vampire Radar on the Play screen."""
