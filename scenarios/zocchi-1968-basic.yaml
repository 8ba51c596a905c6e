# The basic level (rule A23): the RAF has Spitfires and Hurricanes only.
format: 1
extends: zocchi-1968
title: Battle of Britain, the 1968 board game (basic level)
description: The board game with Spitfires and Hurricanes only.
board_game: {works_points: 96}  # fitted: tuned as at the tournament level, since the RAF is smaller
types: {Blenheim: null, Defiant: null, Gladiator: null}
units: {Blenheims 1: null, Blenheims 2: null, Blenheims 3: null, Defiants 1: null, Gladiators 1: null}
production:
  works:
    Blenheim 1: null
    Defiant 1: null
    Hurricane 10: {place: Bristol, makes: Hurricane, per_week: 10, basis: assumed, note: in place of Blenheims}
    Hurricane 11: {place: Wolverhampton, makes: Hurricane, per_week: 12, basis: assumed, note: in place of Defiants}
