"""The land games, shown from the events of docs/land-journal.md."""
