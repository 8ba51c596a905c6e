extends: battle-of-britain
title: No switch to London
description: From 7 September the raids on London and its docks go to the sector stations instead.
plan:
  retarget:
    - start: 1940-09-07
      away_from: [city, port]
      to: [Biggin Hill, Kenley, Hornchurch, North Weald, Tangmere, Debden, Northolt]
      least_bombers: 9  # assumed: a Staffel
