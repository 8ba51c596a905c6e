"""The air campaign in words, charts, maps and other tools' formats."""
