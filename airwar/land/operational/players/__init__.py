"""The built-in players: `computer` and `random`."""
