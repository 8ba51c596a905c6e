format: 1
kind: operational
title: Stalingrad 1941
description: >-
  The invasion of the Soviet Union, in 24 monthly turns from June 1941. The Axis must take Moscow,
  Leningrad and Stalingrad. The map and the orders of battle are reconstructed.

calendar:
  turns: 24
  start: 1941-06-22
  step: month
  basis: sourced
  source: Norris, "Thoughts on Stalingrad", Strategy & Tactics 13

first: axis
sides:
  axis:
    title: Axis
    stacking: 3
    supply: >-  # Helsinki, Konigsberg, Warsaw, Bucharest, then the west edge
      0511 1604 2304 4208
      1601 1801 2001 2201 2401 2601 2801 3201 3401 3601 3801
    basis: assumed
  soviet:
    title: Soviet Union
    stacking: 3
    supply: >-  # Moscow, Leningrad, Stalingrad, Baku, Sevastopol, then the east edge
      1624 0616 3233 4944 4219
      0145 0345 0545 0745 0945 1145 1345 1545 1745 1945 2145 2345 2545 2745 2945 3145 3345
    basis: assumed

map: {file: stalingrad/map.yaml}
terrain: {file: stalingrad/terrain.yaml}
places: {file: stalingrad/places-1941.csv}
units: {file: stalingrad/units-1941.csv}

rules:
  automatic_victory: {enabled: false}  # an option
  railways: {hexes_per_turn: {axis: 10, soviet: 10}, basis: assumed}
  sea_movement: {units_per_turn: {axis: 1, soviet: 1}, basis: assumed}
  weather: {file: stalingrad/weather.yaml}
  isolation: {turns: 2, basis: assumed}
  replacements:
    sides:
      axis:
        factors_per_turn: {1: 4}
        times: 1  # an option: 2 doubles the rate
        cities: [Warsaw, Konigsberg, Bucharest]
        basis: sourced
        source: Connolly, "Starting Stalingrad in 1942", The General 12/4
        note: The cities are assumed.
      soviet:
        factors_per_turn: {1: 0, 3: 6, 10: 6, 11: 7}  # for each city: 146 in all, so 438 for the three. Files for 0.1.0 name turn 10
        per_city: true
        cities: [Moscow, Leningrad, Stalingrad]
        basis: assumed
        source: Norris, "Thoughts on Stalingrad", Strategy & Tactics 13
        note: The total of 438 is sourced. Its spread over the turns is ours.

victory:
  hold:
    axis: {places: [Moscow, Leningrad, Stalingrad], turns: 1}
  otherwise: soviet
  basis: sourced
  source: Norris, "Thoughts on Stalingrad", Strategy & Tactics 13
  note: The three cities are sourced. That all must be held at once, and for how long, is assumed.
