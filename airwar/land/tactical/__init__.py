"""The tactical game: terrain, sight, hidden movement and artillery (rules T1 to T12)."""
