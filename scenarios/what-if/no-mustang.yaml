extends: eighth-air-force
title: The Eighth Air Force without the Mustang
description: The P-51 groups fly the same missions, with the range and performance of the P-47.
types:
  P-51:  # as the P-47
    cruise_mph: 300
    max_mph: 433
    climb_ft_per_min: 2500
    endurance_min: 180
    endurance_by_date: {1944-02-20: 210}
    ammunition_s: 30
    attack: 1.1
    vulnerability: 0.8
