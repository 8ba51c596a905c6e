"""The built-in players. Each is given only its own side's view."""
