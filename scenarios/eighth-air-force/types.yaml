# Speeds, climbs, ceilings and loads are recalled, and rough. `attack` and `vulnerability` are assumed.
# An escort's endurance is recalled for one set of tanks. For the others it is moved by the difference in radius of
# action, which is sourced (Levine; Davis) unless marked. The sources give the month of a tank; its day is recalled.
B-17: {side: usaaf, role: bomber, cruise_mph: 215, max_mph: 287, climb_ft_per_min: 500, ceiling_ft: 35600,
  endurance_min: 600, bomb_load_kg: 2270, attack: 1, vulnerability: 1, basis: recalled}
B-24: {side: usaaf, role: bomber, cruise_mph: 230, max_mph: 290, climb_ft_per_min: 500, ceiling_ft: 28000,
  endurance_min: 600, bomb_load_kg: 2720, attack: 1, vulnerability: 1.15, basis: recalled}
P-47:
  side: usaaf
  role: fighter
  cruise_mph: 300
  max_mph: 433
  climb_ft_per_min: 2500
  ceiling_ft: 42000
  endurance_min: 134      # 260 miles, on a half-filled ferry tank
  endurance_by_date:
    1943-08-31: 166       # 340 miles, with 75 gallons
    1943-09-27: 180       # 375 miles, with 108; the recalled figure
    1944-02-20: 210       # 450 miles, with 150: between the 475 that is sourced and the 425 that is recalled
  ammunition_s: 30
  attack: 1.1
  vulnerability: 0.8
  basis: recalled
P-38:
  side: usaaf
  role: fighter
  cruise_mph: 290
  max_mph: 414
  climb_ft_per_min: 3200
  ceiling_ft: 44000
  endurance_min: 241      # 450 miles
  endurance_by_date:
    1943-11-01: 270       # 520 miles (recalled), with two tanks of 75 gallons; the recalled figure
    1944-02-20: 297       # 585 miles (recalled), with two of 108
  ammunition_s: 30
  attack: 0.9
  vulnerability: 1.3
  basis: recalled
P-51:
  side: usaaf
  role: fighter
  cruise_mph: 320
  max_mph: 440
  climb_ft_per_min: 3000
  ceiling_ft: 41800
  endurance_min: 330      # 650 miles, with two tanks of 75 gallons; the recalled figure
  ammunition_s: 22
  attack: 1.15
  vulnerability: 0.9
  basis: recalled
Bf 109: {side: luftwaffe, role: fighter, cruise_mph: 310, max_mph: 386, climb_ft_per_min: 3300, ceiling_ft: 37900,
  endurance_min: 100, ammunition_s: 15, attack: 1, vulnerability: 1, basis: recalled}
Fw 190: {side: luftwaffe, role: fighter, cruise_mph: 300, max_mph: 405, climb_ft_per_min: 2800, ceiling_ft: 34000,
  endurance_min: 120, ammunition_s: 15, attack: 1.3, vulnerability: 0.9, basis: recalled}
Bf 110: {side: luftwaffe, role: fighter, cruise_mph: 270, max_mph: 342, climb_ft_per_min: 1800, ceiling_ft: 26000,
  endurance_min: 150, ammunition_s: 20, attack: 1.3, vulnerability: 2.5, basis: recalled}
Me 410: {side: luftwaffe, role: fighter, cruise_mph: 300, max_mph: 388, climb_ft_per_min: 1900, ceiling_ft: 33000,
  endurance_min: 180, ammunition_s: 20, attack: 1.3, vulnerability: 2.2, basis: recalled}
