kind: tactical
title: Grant's crossroads
description: Armoured cars meet blind at a crossroads, and a tank waits in a wood.
basis: After the example in C. Grant, "Battle", parts XXX and XXXI. The map, forces and points are assumed.
turns: 12
sides:
  west: Find the enemy and take the crossroads.
  east: Take the crossroads, and draw the enemy on to your hidden tank.
approach: {quarter_hexes: 5}

map: {file: tactical/grant-crossroads-map.yaml}
rules: {file: tactical/rules.yaml}
weapons: {file: tactical/weapons.yaml}
types: {file: tactical/types.yaml}

objectives:
  the crossroads: {hex: 0917, points: 10}
  the south bridge: {hex: 1713, points: 4}

units:
  w-car1: {side: west, type: armoured car, hex: 0902}
  w-car2: {side: west, type: armoured car, hex: 0901}
  w-car3: {side: west, type: armoured car, hex: 1702}
  w-car4: {side: west, type: armoured car, hex: 1701}
  w-lorry: {side: west, type: lorry, hex: 0901}
  w-rifles: {side: west, type: rifles, aboard: w-lorry}
  e-car1: {side: east, type: armoured car, hex: 0930}
  e-car2: {side: east, type: armoured car, hex: 1530}
  e-tank: {side: east, type: tank, hex: 0819, stance: hold}
