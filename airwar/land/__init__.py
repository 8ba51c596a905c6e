"""The land games, operational and tactical."""
