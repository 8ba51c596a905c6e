kind: tactical
title: The river crossing
description: An assault over a bridge and two fords, under observed artillery and air attack.
basis: The map, forces and points are assumed.
turns: 20
sides:
  attacker: Cross the river, and take the bridge and the village.
  defender: Hold the river. Your observer on the hill directs two batteries, and aircraft are on call.

map: {file: tactical/river-crossing-map.yaml}
rules: {file: tactical/rules.yaml}
weapons: {file: tactical/weapons.yaml}
types: {file: tactical/types.yaml}

objectives:
  the bridge: {hex: 0813, points: 8, held_by: defender}
  the village: {hex: 0817, points: 14, held_by: defender}

units:
  car: {side: attacker, type: armoured car, hex: 0803}
  tank1: {side: attacker, type: tank, hex: 0602}
  tank2: {side: attacker, type: tank, hex: 0802}
  tank3: {side: attacker, type: tank, hex: 1002}
  track1: {side: attacker, type: half-track, hex: 0701}
  track2: {side: attacker, type: half-track, hex: 0901}
  smg1: {side: attacker, type: assault troops, aboard: track1}
  smg2: {side: attacker, type: assault troops, aboard: track2}
  rifles1: {side: attacker, type: rifles, hex: 0606}
  rifles2: {side: attacker, type: rifles, hex: 0806}
  rifles3: {side: attacker, type: rifles, hex: 1006}
  mg: {side: attacker, type: machine guns, hex: 0906}
  observer: {side: defender, type: observer, hex: 0720, stance: hold}
  guns1: {side: defender, type: howitzers, hex: 0625, stance: hold}
  guns2: {side: defender, type: howitzers, hex: 0825, stance: hold}
  d-at: {side: defender, type: anti-tank gun, hex: 0717, stance: hold}
  d-mg: {side: defender, type: machine guns, hex: 0816, stance: hold}
  d-rifles: {side: defender, type: rifles, hex: 0817, stance: hold}
  bombs: {side: defender, type: fighter-bomber with bombs, from_turn: 4}
  rockets: {side: defender, type: fighter-bomber with rockets, from_turn: 6}
