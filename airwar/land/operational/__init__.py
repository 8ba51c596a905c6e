"""The operational land game: corps and divisions, zones of control, odds and a results table."""
