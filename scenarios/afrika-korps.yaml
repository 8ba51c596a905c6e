format: 1
kind: operational
title: Afrika Korps
description: >-
  The desert war, in half-month turns from April 1941 to October 1942. Each side needs Tobruk and the
  other's home base, and every attack spends supply. The map and the orders of battle are reconstructed.

calendar:
  turns: 38
  start: 1941-04-01
  step: half-month
  basis: assumed
  source: Hazlett, Libby and Burdick, "Series Replay", The General 12/4
  note: The start and the step are sourced. The last turn is ours, at the second battle of El Alamein.

first: axis
sides:
  axis:
    title: Axis
    stacking: 3
    supply: 2103 0828  # El Agheila and Tobruk, each while held
    basis: assumed
  allied:
    title: Allies
    stacking: 3
    supply: 1460 0828  # Alexandria and Tobruk, each while held
    basis: assumed

map: {file: afrika-korps/map.yaml}
terrain:
  clear: {basis: assumed}
  escarpment: {stops: true, doubles: true, basis: assumed, note: The doubling is L6.}
  impassable: {passable: false, note: The Qattara Depression and the Sand Sea.}
  sea: {passable: false}
places: {file: afrika-korps/places.csv}
units: {file: afrika-korps/units.csv}

rules:
  automatic_victory: {basis: sourced, source: "Hazlett, Libby and Burdick, The General 12/4"}
  roads: {hexes_per_point: 2, basis: assumed}
  sea_movement: {units_per_turn: {axis: 1, allied: 3}, basis: assumed}
  isolation: {turns: 2, basis: assumed}
  fortresses: {places: [Tobruk], basis: sourced, source: "Hazlett, Libby and Burdick, The General 12/4"}
  leaders: {extra_movement: 2, basis: assumed}
  supply_units:
    reach_hexes: 5
    movement: 10
    basis: assumed
    sides:
      axis:
        most: 3
        lands_at: [Tobruk, El Agheila]
        chances_in_six: {1: 4, 7: 3}
        basis: sourced
        source: Hazlett, Libby and Burdick, The General 12/4
        note: The limit of three and the chance until July are sourced. The later chance is assumed.
      allied:
        most: 4
        lands_at: [Tobruk, Alexandria]
        chances_in_six: {1: 6}
        basis: assumed
  replacements:
    basis: assumed
    sides:
      axis: {factors_per_turn: {1: 0, 23: 1}, cities: [El Agheila, Tobruk]}
      allied: {factors_per_turn: {1: 0, 7: 1, 23: 2}, cities: [Alexandria, Tobruk]}

victory:
  hold:
    axis: {places: [Tobruk, Alexandria], turns: 2}
    allied: {places: [Tobruk, El Agheila], turns: 2}
  otherwise: allied
  basis: assumed
  note: The objectives are sourced. How long they must be held, and who wins a stalemate, are ours.
