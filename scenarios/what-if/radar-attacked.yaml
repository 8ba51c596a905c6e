extends: battle-of-britain
title: The radar chain attacked throughout
description: Every other bombing raid on an airfield or a port goes to a southern radar station.
plan:
  retarget:
    - away_from: [airfield, port, city]
      to: [Dover (Swingate), Rye, Pevensey, Dunkirk (Kent), Poling, Dover (Fan Bay), Fairlight, Ventnor,
           Beachy Head, Foreness, Canewdon, Whitstable, Truleigh Hill, Worth Matravers]
      least_bombers: 9  # assumed: a Staffel
      every: 2          # assumed
