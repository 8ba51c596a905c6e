# Moves before the five weeks, whose own moves follow these.

# These Gruppen were in Germany or Holland on 15 July, and on the Channel by 15 August (ww2.dk). The day is assumed.
Refitting at home:
  date: 1940-07-01
  units: &late [I./JG 52, II./JG 52, I./JG 54, II./JG 54, III./JG 54, II./JG 26, III./JG 26, II./JG 27, III./JG 2,
    I./KG 4, KGr 100]
  withdrawn: true
  basis: assumed
Up for the assault: {date: 1940-08-01, units: *late, basis: assumed}

# From the bases of 10 July to those of 13 August. Both lists are recalled, and the day is assumed.
Posted to Gravesend: {date: 1940-08-08, units: [501 Squadron], to: Gravesend, basis: recalled}
Posted to Hornchurch: {date: 1940-08-08, units: [266 Squadron], to: Hornchurch, basis: recalled}
54 to Hornchurch: {date: 1940-08-08, units: [54 Squadron], to: Hornchurch, stages_through: Manston, basis: recalled}
Posted to Westhampnett: {date: 1940-08-08, units: [145 Squadron], to: Westhampnett, basis: recalled}
Posted to Middle Wallop: {date: 1940-08-08, units: [604 Squadron], to: Middle Wallop, basis: recalled}
Posted to Warmwell: {date: 1940-08-08, units: [152 Squadron], to: Warmwell, basis: recalled}
Posted to Kirton-in-Lindsey: {date: 1940-08-08, units: [264 Squadron], to: Kirton-in-Lindsey, basis: recalled}
Posted to Acklington: {date: 1940-08-08, units: [79 Squadron], to: Acklington, basis: recalled}
Posted to Turnhouse: {date: 1940-08-08, units: [253 Squadron, 603 Squadron], to: Turnhouse, basis: recalled}
Posted to Prestwick: {date: 1940-08-08, units: [141 Squadron], to: Prestwick, basis: recalled}
Posted to Aldergrove: {date: 1940-08-08, units: [245 Squadron], to: Aldergrove, basis: recalled}
