"""The air campaign."""
