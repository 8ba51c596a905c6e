kind: tactical
title: The reverse slope
description: A ridge is held from behind its crest, where the attacker's tanks and observer can't see.
basis: The map, forces and points are assumed.
turns: 20
sides:
  attacker: Cross the ridge and take the farm behind it.
  defender: Keep the farm, and destroy the enemy as he comes over the crest.

map: {file: tactical/reverse-slope-map.yaml}
rules: {file: tactical/rules.yaml}
weapons: {file: tactical/weapons.yaml}
types: {file: tactical/types.yaml}

objectives:
  the farm: {hex: 0817, points: 15, held_by: defender}

units:
  tank1: {side: attacker, type: tank, hex: 0503}
  tank2: {side: attacker, type: tank, hex: 0803}
  tank3: {side: attacker, type: tank, hex: 1103}
  rifles1: {side: attacker, type: rifles, hex: 0605}
  rifles2: {side: attacker, type: rifles, hex: 0805}
  rifles3: {side: attacker, type: rifles, hex: 1005}
  mg: {side: attacker, type: machine guns, hex: 0905}
  observer: {side: attacker, type: observer, hex: 0703}
  guns1: {side: attacker, type: howitzers, hex: 0701}
  guns2: {side: attacker, type: howitzers, hex: 0901}
  d-at1: {side: defender, type: anti-tank gun, hex: 0616, stance: hold}
  d-at2: {side: defender, type: anti-tank gun, hex: 1016, stance: hold}
  d-mg: {side: defender, type: machine guns, hex: 0816, stance: hold}
  d-rifles1: {side: defender, type: rifles, hex: 0715, stance: hold}
  d-rifles2: {side: defender, type: rifles, hex: 0915, stance: hold}
  d-rifles3: {side: defender, type: rifles, hex: 0817, stance: hold}
