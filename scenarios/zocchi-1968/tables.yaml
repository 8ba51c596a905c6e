# Read only under the game column of a rule. The combat and bombing tables are our own, not the published ones.
turn_min: 10              # sourced: rule A2
radar_line_miles: 90      # sourced: rule A4; the first edition used 150
combat_table:
  basis: assumed
  columns: [1, 3, 8, 15, 30, 60]
  rows:
    1: [0, 0, 0, 0, 1, 3]
    2: [0, 0, 0, 1, 2, 5]
    3: [0, 0, 1, 1, 3, 6]
    4: [0, 0, 1, 2, 3, 6]
    5: [0, 1, 1, 2, 4, 7]
    6: [1, 1, 2, 3, 5, 9]
bomber_fire: 0.2          # assumed
gun_strength: 3           # sourced: rule A16, five guns to fifteen Hurricanes
guns_per_attacker: 5      # assumed
bombing_table:
  basis: assumed
  columns: [1, 5, 10, 25, 50]
  rows:
    1: [0, 2, 5, 13, 25]
    2: [0, 3, 8, 19, 40]
    3: [1, 5, 10, 25, 50]
    4: [1, 5, 10, 25, 50]
    5: [2, 7, 12, 31, 60]
    6: [2, 8, 15, 37, 75]
works_points: 70          # assumed
airfield_table:
  basis: sourced
  source: rule A17
  columns: [each attacker]
  rows: {1: [1], 2: [1], 3: [2], 4: [2], 5: [3], 6: [3]}
