# The numbers of rules T1 to T12. "Grant" is C. Grant, "Battle", parts XXIX to XXXI, Meccano Magazine.
# "Easton" is R. Easton, "Artillery in Panzer Leader", and "Foos" is Foos and Woodfall on opportunity
# fire, both in The General 12/4 (1975).
inches_per_hex: 3  # assumed: one infantry move

moving:
  climb_share: 0.5
  woods_foot_inches: 2
  stream_foot_moves: 2
  stream_vehicle_moves: 4
  stack_units: 3
  basis: sourced
  source: Grant, part XXIX
  note: stack_units is assumed.

seeing:
  contour_ft: 50
  eye_ft: 6
  visibility_inches: [18, 24, 30, 36, 42, 48]
  spotting_hexes: {infantry: 4, transport: 6, armoured-car: 8, observer: 16}
  basis: sourced
  source: Grant, part XXIX (contour); Easton (spotting)
  note: >-
    The eye's height, the observer's range and the visibility table are assumed. Grant's one example of a
    roll gives 30 inches.

firing:
  indirect_beyond_share: 0.25
  scatter_hexes: 1
  opportunity_share: 0.25
  anti_tank_close_share: 0.5
  anti_tank_close_times: 2
  anti_tank_on_soft_times: 0.5
  explosive_on_armour_hexes: 6
  explosive_on_far_armour_times: 0.5
  air_on_disrupted_modifier: -1
  rallies_on: 3
  basis: sourced
  source: Easton; Foos
  note: scatter_hexes, anti_tank_on_soft_times, explosive_on_far_armour_times and rallies_on are assumed.

cover:
  woods: {height_ft: 40, conceals: true, die_modifier: 1, basis: assumed}
  village: {height_ft: 30, conceals: true, die_modifier: 1, basis: assumed}

fire_table:
  basis: assumed
  note: The articles print no table.
  columns: [0.5, 1, 2, 3, 4]
  rows:
    1: [disrupt, destroy, destroy, destroy, destroy]
    2: [miss,    disrupt, destroy, destroy, destroy]
    3: [miss,    disrupt, disrupt, destroy, destroy]
    4: [miss,    miss,    disrupt, disrupt, destroy]
    5: [miss,    miss,    miss,    disrupt, disrupt]
    6: [miss,    miss,    miss,    miss,    disrupt]
