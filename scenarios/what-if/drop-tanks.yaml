extends: battle-of-britain
title: Drop tanks for the Bf 109
description: Every Bf 109 carries the 300-litre tank, at no cost in speed or agility.
types:
  Bf 109: {endurance_min: 175}  # recalled: 300 litres on top of 400
