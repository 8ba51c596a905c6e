"""What every game shares: hexes, dice, tables, the clock, the journal, fog and files."""
