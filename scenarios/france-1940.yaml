format: 1
kind: operational
title: France 1940
description: >-
  The German attack in the west, in ten turns from 10 May 1940. Points are scored for units destroyed and
  for Paris. The map and the orders of battle are reconstructed.

calendar:
  turns: 10
  start: 1940-05-10
  step: days
  days_per_turn: 4
  basis: sourced
  source: Totten, "France '40 That Might Have Been", The General 12/4
  note: Ten turns is sourced. Their length is assumed, so that the last covers the fall of Paris.

first: german
sides:
  german:
    title: Germany
    stacking: 3
    supply: >-  # Cologne, Essen, Koblenz, Mainz, then the east edge
      1729 1329 2231 2535
      0137 0537 0937 1337 1737 2137 2537 2937 3337 3737 4137
    basis: assumed
  allied:
    title: Allies
    stacking: 3
    supply: >-  # Paris, Amsterdam, Antwerp, Dunkirk, then the west and south edges
      3408 0620 1518 1709
      2701 3101 3501 3901 4104 4108 4112 4116 4120 4124 4128
    basis: assumed

map: {file: france-1940/map.yaml}
terrain:
  clear: {basis: assumed}
  forest: {cost: 2, basis: assumed}
  marsh: {cost: 2, basis: assumed}
  mountain: {cost: 3, doubles: true, basis: assumed, note: The doubling is L6.}
  fortified: {note: The Maginot Line. Its effect is under rules.fortified_line.}
  sea: {passable: false}
  neutral: {passable: false, note: "England, which is out of play."}
places: {file: france-1940/places.csv}
units: {file: france-1940/units.csv}

rules:
  halved_out_of_supply: {basis: sourced, source: "Totten, The General 12/4"}
  sea_movement: {units_per_turn: {allied: 1}, basis: assumed}
  fortified_line:
    name: Maginot Line
    side: allied
    defence_times: 5
    hexes: >-
      2923 2924 3024 3025 3026 3027 3128 3228 3229 3230 3331 3332 3333 3334 3433 3533 3632 3733 3832 3932
      4031 4132
    basis: assumed
  exit:
    side: german
    removes_nation: French
    hexes: >-  # the south edge, west of the Meuse
      4101 4102 4103 4104 4105 4106 4107 4108 4109 4110 4111 4112 4113 4114 4115 4116 4117 4118 4119 4120
    basis: sourced
    source: Totten, The General 12/4
    note: The hexes are ours.
  air:
    interception_hexes: 12
    interdiction_cost: 2
    units: {file: france-1940/air.csv}
    basis: sourced
    source: Thomas, "PBM Blitzkrieg", The General 12/4
    note: The reach of interceptors is sourced. The cost of interdiction is assumed.

victory:
  points:
    per_factor: 1
    places: {Paris: 30}
    lead_needed: {german: 150}
  otherwise: allied
  basis: assumed
  source: Totten, The General 12/4
  note: Paris's 30 points are sourced. A point a factor, and the lead that Germany needs, are ours.
