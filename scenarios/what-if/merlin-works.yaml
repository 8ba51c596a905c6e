extends: battle-of-britain
title: The Merlin works attacked
description: One large level raid in four goes to Derby or Crewe, far beyond the Bf 109's reach.
plan:
  retarget:
    - away_from: [airfield, port, works, city]
      to: [Derby works, Crewe works]
      attack: level
      least_bombers: 20  # assumed
      every: 4           # assumed
