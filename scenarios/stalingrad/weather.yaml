basis: assumed
note: Rolled from autumn to spring. The chances, the effects and the rivers that freeze are ours.
kinds:
  mud: {movement_share: 0.5}
  snow: {movement_share: 0.5, winter: true}
months:  # the weather on each face of the die
  oct: [clear, clear, clear, clear, mud, mud]
  nov: [clear, mud, mud, mud, snow, snow]
  dec: [snow, snow, snow, snow, snow, snow]
  jan: [snow, snow, snow, snow, snow, snow]
  feb: [snow, snow, snow, snow, snow, snow]
  mar: [clear, mud, mud, mud, snow, snow]
  apr: [clear, clear, clear, mud, mud, mud]
freezing_rivers: [Neva, Svir, Sukhona, Volkhov and Lovat, Narva and Velikaya, Kama]
all_rivers_freeze: false  # an option
