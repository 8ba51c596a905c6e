"""The built-in players: `computer`, `random` and `idle`."""
