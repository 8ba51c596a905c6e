"""A journal in other tools' formats."""
