"""The land games, shown from the events of docs/reference/land-journal.md."""
