# Made by `airwar plan` from a diary. Edit it freely; `airwar check` warns of what can't work.
# `time` is the first take-off. Raids marked `known` follow a recorded raid; the rest follow general rules.
format: 1
start: 1940-08-13
end: 1940-09-17
flown: true

days:
  1940-08-13: {weather: cloudy, sorties: 1485, reconnaissance_sorties: 40, basis: published}
  1940-08-14: {weather: cloudy, sorties: 500, reconnaissance_sorties: 25, basis: published}
  1940-08-15: {weather: fine, sorties: 1790, reconnaissance_sorties: 40, basis: published}
  1940-08-16: {weather: fine, sorties: 1700, reconnaissance_sorties: 40, basis: published}
  1940-08-17: {weather: fine, sorties: 67, reconnaissance_sorties: 67, basis: from activity}
  1940-08-18: {weather: cloudy, sorties: 850, reconnaissance_sorties: 40, basis: published}
  1940-08-19: {weather: cloudy, sorties: 144, reconnaissance_sorties: 40, basis: from activity}
  1940-08-20: {weather: poor, sorties: 342, reconnaissance_sorties: 17, basis: from counted}
  1940-08-21: {weather: poor, sorties: 103, reconnaissance_sorties: 40, basis: from activity}
  1940-08-22: {weather: poor, sorties: 511, reconnaissance_sorties: 26, basis: from activity}
  1940-08-23: {weather: poor, sorties: 103, reconnaissance_sorties: 40, basis: from activity}
  1940-08-24: {weather: fine, sorties: 1030, reconnaissance_sorties: 40, basis: published}
  1940-08-25: {weather: cloudy, sorties: 730, reconnaissance_sorties: 36, basis: recalled}
  1940-08-26: {weather: cloudy, sorties: 1088, reconnaissance_sorties: 40, basis: recalled}
  1940-08-27: {weather: poor, sorties: 41, reconnaissance_sorties: 41, basis: from activity}
  1940-08-28: {weather: cloudy, sorties: 636, reconnaissance_sorties: 32, basis: recalled}
  1940-08-29: {weather: cloudy, sorties: 720, reconnaissance_sorties: 36, basis: published}
  1940-08-30: {weather: fine, sorties: 1310, reconnaissance_sorties: 40, basis: published}
  1940-08-31: {weather: fine, sorties: 1450, reconnaissance_sorties: 40, basis: recalled}
  1940-09-01: {weather: cloudy, sorties: 640, reconnaissance_sorties: 32, basis: published}
  1940-09-02: {weather: fine, sorties: 972, reconnaissance_sorties: 40, basis: published}
  1940-09-03: {weather: fine, sorties: 586, reconnaissance_sorties: 29, basis: recalled}
  1940-09-04: {weather: fine, sorties: 750, reconnaissance_sorties: 38, basis: recalled}
  1940-09-05: {weather: cloudy, sorties: 685, reconnaissance_sorties: 34, basis: recalled}
  1940-09-06: {weather: fine, sorties: 722, reconnaissance_sorties: 36, basis: recalled}
  1940-09-07: {weather: fine, sorties: 1059, reconnaissance_sorties: 40, basis: published}
  1940-09-08: {weather: cloudy, sorties: 217, reconnaissance_sorties: 11, basis: from counted}
  1940-09-09: {weather: poor, sorties: 500, reconnaissance_sorties: 25, basis: from counted}
  1940-09-10: {weather: poor, sorties: 103, reconnaissance_sorties: 40, basis: from activity}
  1940-09-11: {weather: cloudy, sorties: 1017, reconnaissance_sorties: 40, basis: from activity}
  1940-09-12: {weather: poor, sorties: 103, reconnaissance_sorties: 40, basis: from activity}
  1940-09-13: {weather: poor, sorties: 103, reconnaissance_sorties: 40, basis: from activity}
  1940-09-14: {weather: poor, sorties: 417, reconnaissance_sorties: 21, basis: from counted}
  1940-09-15: {weather: cloudy, sorties: 930, reconnaissance_sorties: 40, basis: published}
  1940-09-16: {weather: poor, sorties: 633, reconnaissance_sorties: 32, basis: from counted}
  1940-09-17: {weather: poor, sorties: 500, reconnaissance_sorties: 25, basis: from counted}

raids:
- {date: 1940-08-13, time: '04:50', target: Eastchurch, height_ft: 15000, bombers: {Do 17: 34}, basis: known}
- {date: 1940-08-13, time: '04:50', target: Sheerness, height_ft: 15000, bombers: {Do 17: 40}, basis: known}
- {date: 1940-08-13, time: '05:00', target: Farnborough, height_ft: 15000, bombers: {Ju 88: 19}, escort: {Bf 109: 28}, basis: known}
- {date: 1940-08-13, time: '05:00', target: Odiham, height_ft: 15000, bombers: {Ju 88: 19}, escort: {Bf 109: 28}, basis: known}
- {date: 1940-08-13, time: '07:35', target: Isle of Wight, feint: true, height_ft: 22000, free_hunt: {Bf 109: 70}}
- {date: 1940-08-13, time: '09:20', target: Isle of Wight, height_ft: 22000, free_hunt: {Bf 109: 70}}
- {date: 1940-08-13, time: '10:00', target: Lyme Bay, feint: true, height_ft: 22000, free_hunt: {Bf 110: 35, Bf 109: 35}}
- {date: 1940-08-13, time: '11:10', target: Portland, height_ft: 22000, free_hunt: {Bf 110: 23}, basis: known}
- {date: 1940-08-13, time: '12:10', target: Thames Estuary, feint: true, height_ft: 22000, free_hunt: {Bf 109: 70}}
- {date: 1940-08-13, time: '12:20', target: Sheerness, height_ft: 15000, bombers: {He 111: 69}, escort: {Bf 110: 34, Bf 109: 18}, free_hunt: {Bf 109: 52}}
- {date: 1940-08-13, time: '12:25', target: Eastchurch, height_ft: 15000, bombers: {He 111: 59}, escort: {Bf 110: 29, Bf 109: 15}, free_hunt: {Bf 109: 44}}
- {date: 1940-08-13, time: '12:55', target: Portland, attack: dive, height_ft: 13000, bombers: {Ju 87: 68}, escort: {Bf 110: 51}, free_hunt: {Bf 110: 17, Bf 109: 34}}
- {date: 1940-08-13, time: '13:55', target: Thames Estuary, height_ft: 22000, free_hunt: {Bf 109: 70}}
- {date: 1940-08-13, time: '15:30', target: Middle Wallop, height_ft: 15000, bombers: {Ju 88: 27}, escort: {Bf 110: 20}, free_hunt: {Bf 110: 20}, basis: known}
- {date: 1940-08-13, time: '15:30', target: Portland, attack: dive, height_ft: 13000, bombers: {Ju 87: 80}, escort: {Bf 109: 60}, free_hunt: {Bf 109: 60}, basis: known}
- {date: 1940-08-13, time: '15:30', target: Southampton docks, height_ft: 15000, bombers: {Ju 88: 31}, escort: {Bf 109: 23}, free_hunt: {Bf 109: 23}, basis: known}
- {date: 1940-08-13, time: '16:15', target: Lyme Bay, height_ft: 22000, free_hunt: {Bf 110: 70}}
- {date: 1940-08-14, time: '09:25', target: Ashford, feint: true, height_ft: 22000, free_hunt: {Bf 109: 50}}
- {date: 1940-08-14, time: '10:30', target: Middle Wallop, height_ft: 15000, bombers: {Do 17: 30}, escort: {Bf 110: 22}, free_hunt: {Bf 109: 23}}
- {date: 1940-08-14, time: '11:15', target: Manston, height_ft: 15000, bombers: {Ju 88: 36}, escort: {Bf 109: 27}, free_hunt: {Bf 109: 27}, basis: known}
- {date: 1940-08-14, time: '11:20', target: Folkestone, height_ft: 15000, bombers: {He 111: 42}, escort: {Bf 110: 32}, free_hunt: {Bf 109: 31}, basis: known}
- {date: 1940-08-14, time: '11:40', target: Dover, attack: dive, height_ft: 13000, bombers: {Ju 87: 42}, escort: {Bf 109: 32}, free_hunt: {Bf 109: 31}, basis: known}
- {date: 1940-08-14, time: '13:55', target: Canterbury, height_ft: 22000, free_hunt: {Bf 110: 25, Bf 109: 25}}
- {date: 1940-08-15, time: '07:30', target: Isle of Wight, feint: true, height_ft: 22000, free_hunt: {Bf 109: 36, Bf 110: 35}}
- {date: 1940-08-15, time: '09:30', target: Ashford, height_ft: 22000, free_hunt: {Bf 109: 71}}
- {date: 1940-08-15, time: '10:10', target: Middle Wallop, height_ft: 15000, bombers: {He 111: 51}, escort: {Bf 110: 25, Bf 109: 13}, free_hunt: {Bf 109: 38}}
- {date: 1940-08-15, time: '10:10', target: Sunderland, height_ft: 18000, fleet: '5', bombers: {He 111: 10, Ju 88: 26}, basis: known}
- {date: 1940-08-15, time: '10:30', target: Ashford, feint: true, height_ft: 22000, free_hunt: {Bf 109: 36, Bf 110: 35}}
- {date: 1940-08-15, time: '10:30', target: Newcastle, height_ft: 18000, fleet: '5', bombers: {He 111: 36}, basis: known}
- {date: 1940-08-15, time: '10:40', target: West Malling, height_ft: 15000, bombers: {Ju 88: 26, He 111: 25}, escort: {Bf 110: 26, Bf 109: 12}, free_hunt: {Bf 109: 38}}
- {date: 1940-08-15, time: '10:45', target: Driffield, height_ft: 15000, fleet: '5', bombers: {Ju 88: 25}, basis: known}
- {date: 1940-08-15, time: '10:45', target: Driffield, height_ft: 15000, bombers: {Ju 88: 25}, basis: known}
- {date: 1940-08-15, time: '11:05', target: Hawkinge, attack: dive, height_ft: 13000, bombers: {Ju 87: 20}, escort: {Bf 109: 30}, basis: known}
- {date: 1940-08-15, time: '11:05', target: Lympne, attack: dive, height_ft: 13000, bombers: {Ju 87: 20}, escort: {Bf 109: 30}, basis: known}
- {date: 1940-08-15, time: '12:10', target: Maidstone, height_ft: 22000, free_hunt: {Bf 109: 70}}
- {date: 1940-08-15, time: '12:20', target: Hawkinge, height_ft: 15000, bombers: {Ju 88: 26, He 111: 25}, escort: {Bf 110: 26, Bf 109: 12}, free_hunt: {Bf 109: 38}}
- {date: 1940-08-15, time: '12:25', target: Lympne, height_ft: 15000, bombers: {He 111: 26, Ju 88: 25}, escort: {Bf 110: 25, Bf 109: 13}, free_hunt: {Bf 109: 38}}
- {date: 1940-08-15, time: '13:45', target: Dover, height_ft: 15000, bombers: {Do 17: 35}, escort: {Bf 109: 37}, free_hunt: {Bf 109: 37}, basis: known}
- {date: 1940-08-15, time: '13:50', target: Martlesham Heath, attack: low, height_ft: 500, bombers: {Bf 110: 16}, escort: {Bf 110: 9}, basis: known}
- {date: 1940-08-15, time: '13:55', target: Canterbury, height_ft: 22000, free_hunt: {Bf 110: 36, Bf 109: 35}}
- {date: 1940-08-15, time: '13:55', target: Hawkinge, height_ft: 15000, bombers: {Do 17: 30}, escort: {Bf 109: 32}, free_hunt: {Bf 109: 31}, basis: known}
- {date: 1940-08-15, time: '13:55', target: Rochester works, height_ft: 15000, bombers: {Do 17: 25}, escort: {Bf 109: 26}, free_hunt: {Bf 109: 27}, basis: known}
- {date: 1940-08-15, time: '14:55', target: Canterbury, feint: true, height_ft: 22000, free_hunt: {Bf 109: 55, Bf 110: 16}}
- {date: 1940-08-15, time: '16:40', target: Thames Estuary, height_ft: 22000, free_hunt: {Bf 109: 36, Bf 110: 35}}
- {date: 1940-08-15, time: '17:35', target: Martlesham Heath, height_ft: 15000, bombers: {He 111: 26, Ju 88: 25}, escort: {Bf 109: 38}, free_hunt: {Bf 109: 38}}
- {date: 1940-08-15, time: '17:45', target: Thames Estuary, feint: true, height_ft: 22000, free_hunt: {Bf 109: 70}}
- {date: 1940-08-15, time: '18:10', target: Croydon, attack: dive, height_ft: 9000, bombers: {Bf 110: 14}, escort: {Bf 110: 8}, basis: known}
- {date: 1940-08-16, time: '07:45', target: Thames Estuary, feint: true, height_ft: 22000, free_hunt: {Bf 109: 83}}
- {date: 1940-08-16, time: '09:20', target: Thames Estuary, height_ft: 22000, free_hunt: {Bf 110: 28, Bf 109: 55}}
- {date: 1940-08-16, time: '10:15', target: West Malling, height_ft: 15000, bombers: {He 111: 18}, escort: {Bf 109: 27}, basis: known}
- {date: 1940-08-16, time: '10:25', target: Maidstone, feint: true, height_ft: 22000, free_hunt: {Bf 110: 28, Bf 109: 54}}
- {date: 1940-08-16, time: '11:20', target: Detling, height_ft: 15000, bombers: {Ju 88: 30, Do 17: 30}, escort: {Bf 110: 30, Bf 109: 15}, free_hunt: {Bf 109: 45}, basis: known}
- {date: 1940-08-16, time: '11:40', target: Eastchurch, attack: dive, height_ft: 13000, bombers: {Ju 87: 20}, escort: {Bf 109: 30}, basis: known}
- {date: 1940-08-16, time: '12:05', target: Maidstone, height_ft: 22000, free_hunt: {Bf 109: 55, Bf 110: 27}}
- {date: 1940-08-16, time: '12:10', target: Tangmere, attack: dive, height_ft: 14000, bombers: {Ju 87: 40}, escort: {Bf 110: 30}, free_hunt: {Bf 109: 30}, basis: known}
- {date: 1940-08-16, time: '12:20', target: Gosport, height_ft: 15000, bombers: {Ju 88: 12}, escort: {Bf 110: 18}, basis: known}
- {date: 1940-08-16, time: '12:30', target: Ventnor, attack: dive, height_ft: 13000, bombers: {Ju 87: 5}, escort: {Bf 109: 8}, basis: known}
- {date: 1940-08-16, time: '13:55', target: Maidstone, height_ft: 22000, free_hunt: {Bf 109: 83}}
- {date: 1940-08-16, time: '14:45', target: Isle of Wight, feint: true, height_ft: 22000, free_hunt: {Bf 109: 56, Bf 110: 27}}
- {date: 1940-08-16, time: '16:05', target: Lee-on-Solent, height_ft: 15000, bombers: {He 111: 61}, escort: {Bf 109: 46}, free_hunt: {Bf 109: 46}}
- {date: 1940-08-16, time: '16:20', target: West Malling, height_ft: 15000, bombers: {Do 17: 31, Ju 88: 30}, escort: {Bf 110: 31, Bf 109: 15}, free_hunt: {Bf 109: 46}}
- {date: 1940-08-16, time: '16:25', target: Isle of Wight, height_ft: 22000, free_hunt: {Bf 109: 54, Bf 110: 29}}
- {date: 1940-08-16, time: '16:30', target: Brize Norton, attack: low, height_ft: 500, bombers: {Ju 88: 2}, basis: known}
- {date: 1940-08-16, time: '16:30', target: Gosport, height_ft: 15000, bombers: {He 111: 30, Do 17: 30}, escort: {Bf 110: 30, Bf 109: 15}, free_hunt: {Bf 109: 45}}
- {date: 1940-08-16, time: '16:50', target: Tangmere, attack: dive, height_ft: 13000, bombers: {Ju 87: 61}, escort: {Bf 110: 31, Bf 109: 15}, free_hunt: {Bf 109: 46}}
- {date: 1940-08-16, time: '17:40', target: Thames Estuary, feint: true, height_ft: 22000, free_hunt: {Bf 109: 55, Bf 110: 27}}
- {date: 1940-08-18, time: '08:05', target: Croydon, height_ft: 15000, bombers: {Ju 88: 23}, escort: {Bf 109: 17}, free_hunt: {Bf 109: 17}}
- {date: 1940-08-18, time: '08:20', target: West Malling, height_ft: 15000, bombers: {He 111: 23}, escort: {Bf 110: 17}, free_hunt: {Bf 110: 17}}
- {date: 1940-08-18, time: '09:15', target: Isle of Wight, feint: true, height_ft: 22000, free_hunt: {Bf 110: 74}}
- {date: 1940-08-18, time: '12:20', target: Biggin Hill, height_ft: 15000, bombers: {Ju 88: 24}, escort: {Bf 110: 18}, free_hunt: {Bf 110: 18}, basis: known}
- {date: 1940-08-18, time: '12:35', target: Kenley, height_ft: 15000, bombers: {Do 17: 20}, escort: {Bf 109: 30}, basis: known}
- {date: 1940-08-18, time: '12:40', target: Kenley, attack: low, height_ft: 100, bombers: {Do 17: 9}, basis: known}
- {date: 1940-08-18, time: '12:40', target: Maidstone, height_ft: 22000, free_hunt: {Bf 109: 40}, basis: known}
- {date: 1940-08-18, time: '13:40', target: Ford, attack: dive, height_ft: 13000, bombers: {Ju 87: 32}, escort: {Bf 109: 24}, free_hunt: {Bf 109: 24}, basis: known}
- {date: 1940-08-18, time: '13:40', target: Gosport, attack: dive, height_ft: 13000, bombers: {Ju 87: 33}, escort: {Bf 109: 24}, free_hunt: {Bf 109: 25}, basis: known}
- {date: 1940-08-18, time: '13:40', target: Poling, attack: dive, height_ft: 13000, bombers: {Ju 87: 11}, escort: {Bf 109: 16}, basis: known}
- {date: 1940-08-18, time: '13:40', target: Thorney Island, attack: dive, height_ft: 13000, bombers: {Ju 87: 32}, escort: {Bf 109: 24}, free_hunt: {Bf 109: 25}, basis: known}
- {date: 1940-08-18, time: '13:55', target: Maidstone, height_ft: 22000, free_hunt: {Bf 109: 73}}
- {date: 1940-08-18, time: '16:40', target: North Weald, height_ft: 15000, bombers: {He 111: 24}, escort: {Bf 109: 18}, free_hunt: {Bf 109: 18}, basis: known}
- {date: 1940-08-18, time: '16:45', target: Hornchurch, height_ft: 15000, bombers: {He 111: 24}, escort: {Bf 109: 18}, free_hunt: {Bf 109: 18}, basis: known}
- {date: 1940-08-19, time: '06:25', target: Lympne, height_ft: 10000, bombers: {He 111: 1}}
- {date: 1940-08-19, time: '06:30', target: Hornchurch, height_ft: 10000, bombers: {Do 17: 1}}
- {date: 1940-08-19, time: '06:40', target: Bibury, height_ft: 10000, bombers: {Do 17: 1}}
- {date: 1940-08-19, time: '06:45', target: Debden, height_ft: 10000, bombers: {He 111: 3}}
- {date: 1940-08-19, time: '07:25', target: Warmwell, height_ft: 10000, bombers: {Ju 88: 3}}
- {date: 1940-08-19, time: '07:40', target: St Eval, height_ft: 10000, bombers: {He 111: 3}}
- {date: 1940-08-19, time: '08:00', target: Fowlmere, height_ft: 10000, bombers: {Do 17: 3}}
- {date: 1940-08-19, time: '08:35', target: Bibury, height_ft: 10000, bombers: {Ju 88: 3}}
- {date: 1940-08-19, time: '08:40', target: Eastchurch, height_ft: 10000, bombers: {He 111: 3}}
- {date: 1940-08-19, time: '08:50', target: Brize Norton, height_ft: 10000, bombers: {Do 17: 3}}
- {date: 1940-08-19, time: '09:30', target: Southampton docks, height_ft: 10000, bombers: {He 111: 6}}
- {date: 1940-08-19, time: '09:35', target: Bibury, height_ft: 10000, bombers: {Ju 88: 3}}
- {date: 1940-08-19, time: '09:55', target: Avonmouth, height_ft: 10000, bombers: {Ju 88: 6}}
- {date: 1940-08-19, time: '10:20', target: Falmouth, height_ft: 10000, bombers: {Do 17: 1}}
- {date: 1940-08-19, time: '10:35', target: Bristol works, height_ft: 10000, bombers: {He 111: 6}}
- {date: 1940-08-19, time: '10:45', target: Rochester works, height_ft: 10000, bombers: {Do 17: 1}}
- {date: 1940-08-19, time: '11:05', target: Bibury, height_ft: 10000, bombers: {Do 17: 6}}
- {date: 1940-08-19, time: '12:10', target: Hawkinge, height_ft: 10000, bombers: {He 111: 1}}
- {date: 1940-08-19, time: '12:25', target: Rochford, height_ft: 10000, bombers: {He 111: 4}}
- {date: 1940-08-19, time: '12:35', target: Stapleford Tawney, height_ft: 10000, bombers: {Ju 88: 1}}
- {date: 1940-08-19, time: '12:50', target: Bibury, height_ft: 10000, bombers: {Do 17: 1}}
- {date: 1940-08-19, time: '12:55', target: Hendon, height_ft: 10000, bombers: {Ju 88: 4}}
- {date: 1940-08-19, time: '13:20', target: Colerne, height_ft: 10000, bombers: {He 111: 4}}
- {date: 1940-08-19, time: '13:50', target: Bibury, height_ft: 10000, bombers: {Do 17: 4}}
- {date: 1940-08-19, time: '14:10', target: Coltishall, height_ft: 10000, bombers: {Ju 88: 2}}
- {date: 1940-08-19, time: '14:15', target: Pembroke Dock, height_ft: 15000, bombers: {Ju 88: 2}, basis: known}
- {date: 1940-08-19, time: '14:30', target: Worthy Down, height_ft: 10000, bombers: {He 111: 2}}
- {date: 1940-08-19, time: '15:15', target: Weymouth, height_ft: 10000, bombers: {Ju 88: 2}}
- {date: 1940-08-19, time: '15:20', target: Dover, height_ft: 10000, bombers: {He 111: 5}}
- {date: 1940-08-19, time: '15:45', target: Bibury, height_ft: 10000, bombers: {Ju 88: 2}}
- {date: 1940-08-19, time: '15:50', target: Chatham, height_ft: 10000, bombers: {Do 17: 5}}
- {date: 1940-08-19, time: '16:15', target: Southampton works, height_ft: 10000, bombers: {He 111: 5}}
- {date: 1940-08-19, time: '16:35', target: Swindon works, height_ft: 10000, bombers: {Ju 88: 1}}
- {date: 1940-08-19, time: '16:45', target: Bibury, height_ft: 10000, bombers: {Ju 88: 5}}
- {date: 1940-08-19, time: '17:30', target: Thames Haven, height_ft: 10000, bombers: {Do 17: 1}}
- {date: 1940-08-20, time: '09:05', target: Lowestoft, height_ft: 15000, bombers: {He 111: 3}, basis: known}
- {date: 1940-08-20, time: '13:55', target: Thames Estuary, height_ft: 22000, free_hunt: {Bf 109: 12}}
- {date: 1940-08-20, time: '14:00', target: Eastchurch, height_ft: 15000, bombers: {He 111: 24}, escort: {Bf 109: 43}, free_hunt: {Bf 109: 28}, basis: known}
- {date: 1940-08-20, time: '14:00', target: Hawkinge, height_ft: 15000, bombers: {Ju 88: 24}, escort: {Bf 110: 36, Bf 109: 7}, free_hunt: {Bf 109: 28}, basis: known}
- {date: 1940-08-20, time: '14:00', target: West Malling, height_ft: 15000, bombers: {He 111: 8}, escort: {Bf 110: 24}}
- {date: 1940-08-20, time: '14:05', target: Dover, height_ft: 15000, bombers: {Do 17: 10}, escort: {Bf 109: 30}}
- {date: 1940-08-20, time: '14:15', target: Manston, height_ft: 15000, bombers: {Do 17: 9}, escort: {Bf 109: 27}}
- {date: 1940-08-20, time: '14:35', target: Manston, height_ft: 22000, free_hunt: {Bf 109: 12}, basis: known}
- {date: 1940-08-21, time: '06:30', target: Hornchurch, height_ft: 10000, bombers: {He 111: 1}}
- {date: 1940-08-21, time: '07:05', target: Debden, height_ft: 10000, bombers: {Ju 88: 1}}
- {date: 1940-08-21, time: '07:25', target: Northolt, height_ft: 10000, bombers: {Do 17: 3}}
- {date: 1940-08-21, time: '08:10', target: Warmwell, height_ft: 10000, bombers: {He 111: 3}}
- {date: 1940-08-21, time: '08:35', target: Colerne, height_ft: 10000, bombers: {Ju 88: 3}}
- {date: 1940-08-21, time: '09:05', target: Duxford, height_ft: 10000, bombers: {He 111: 3}}
- {date: 1940-08-21, time: '10:00', target: Detling, height_ft: 10000, bombers: {Do 17: 3}}
- {date: 1940-08-21, time: '10:20', target: Gosport, height_ft: 10000, bombers: {Ju 88: 6}}
- {date: 1940-08-21, time: '10:40', target: Odiham, height_ft: 10000, bombers: {He 111: 6}}
- {date: 1940-08-21, time: '11:50', target: Hawkinge, height_ft: 10000, bombers: {Do 17: 6}}
- {date: 1940-08-21, time: '11:55', target: Kenley, height_ft: 10000, bombers: {He 111: 1}}
- {date: 1940-08-21, time: '12:30', target: North Weald, height_ft: 10000, bombers: {Ju 88: 1}}
- {date: 1940-08-21, time: '13:10', target: Castle Camps, height_ft: 10000, bombers: {He 111: 1}}
- {date: 1940-08-21, time: '13:30', target: Westhampnett, height_ft: 10000, bombers: {He 111: 4}}
- {date: 1940-08-21, time: '14:00', target: Filton, height_ft: 10000, bombers: {Ju 88: 4}}
- {date: 1940-08-21, time: '14:20', target: Colerne, height_ft: 10000, bombers: {He 111: 2}}
- {date: 1940-08-21, time: '15:25', target: Coltishall, height_ft: 10000, bombers: {Ju 88: 2}}
- {date: 1940-08-21, time: '15:50', target: Thorney Island, height_ft: 10000, bombers: {Do 17: 2}}
- {date: 1940-08-21, time: '16:15', target: Lee-on-Solent, height_ft: 10000, bombers: {He 111: 5}}
- {date: 1940-08-21, time: '16:35', target: Brize Norton, height_ft: 10000, bombers: {Do 17: 5}}
- {date: 1940-08-21, time: '17:30', target: Hawkinge, height_ft: 10000, bombers: {Ju 88: 1}}
- {date: 1940-08-22, time: '09:35', target: Canterbury, feint: true, height_ft: 22000, free_hunt: {Bf 109: 60}}
- {date: 1940-08-22, time: '11:50', target: Dover, height_ft: 15000, bombers: {Do 17: 26, He 111: 25, Ju 88: 25}, escort: {Bf 110: 57, Bf 109: 80}, free_hunt: {Bf 109: 91}}
- {date: 1940-08-22, time: '12:00', target: Dover convoy, height_ft: 15000, bombers: {Ju 88: 8}, escort: {Bf 109: 22}, basis: known}
- {date: 1940-08-22, time: '13:50', target: Canterbury, height_ft: 22000, free_hunt: {Bf 109: 31, Bf 110: 30}}
- {date: 1940-08-22, time: '17:50', target: Manston, height_ft: 15000, bombers: {He 111: 8}, escort: {Bf 109: 22}, basis: known}
- {date: 1940-08-23, time: '06:30', target: Debden, height_ft: 10000, bombers: {Ju 88: 6}}
- {date: 1940-08-23, time: '06:50', target: Warmwell, height_ft: 10000, bombers: {Do 17: 6}}
- {date: 1940-08-23, time: '07:10', target: St Eval, height_ft: 10000, bombers: {Ju 88: 1}}
- {date: 1940-08-23, time: '08:25', target: Eastchurch, height_ft: 10000, bombers: {Do 17: 1}}
- {date: 1940-08-23, time: '08:40', target: Brize Norton, height_ft: 10000, bombers: {Ju 88: 1}}
- {date: 1940-08-23, time: '09:05', target: Southampton docks, height_ft: 10000, bombers: {He 111: 4}}
- {date: 1940-08-23, time: '09:35', target: Avonmouth, height_ft: 10000, bombers: {Ju 88: 4}}
- {date: 1940-08-23, time: '10:45', target: Falmouth, height_ft: 10000, bombers: {He 111: 2}}
- {date: 1940-08-23, time: '11:50', target: Hawkinge, height_ft: 10000, bombers: {Do 17: 2}}
- {date: 1940-08-23, time: '12:05', target: Rochford, height_ft: 10000, bombers: {Do 17: 5}}
- {date: 1940-08-23, time: '12:30', target: Hendon, height_ft: 10000, bombers: {He 111: 5}}
- {date: 1940-08-23, time: '13:25', target: Exeter, height_ft: 15000, bombers: {He 111: 11}, basis: known}
- {date: 1940-08-23, time: '13:45', target: Coltishall, height_ft: 10000, bombers: {Ju 88: 1}}
- {date: 1940-08-23, time: '14:15', target: Worthy Down, height_ft: 10000, bombers: {Ju 88: 1}}
- {date: 1940-08-23, time: '14:50', target: Dover, height_ft: 10000, bombers: {Ju 88: 1}}
- {date: 1940-08-23, time: '15:20', target: Chatham, height_ft: 10000, bombers: {Ju 88: 3}}
- {date: 1940-08-23, time: '15:45', target: Southampton works, height_ft: 10000, bombers: {He 111: 3}}
- {date: 1940-08-23, time: '15:55', target: Swindon works, height_ft: 10000, bombers: {Do 17: 3}}
- {date: 1940-08-23, time: '16:55', target: Thames Haven, height_ft: 10000, bombers: {Ju 88: 3}}
- {date: 1940-08-24, time: '07:30', target: Hornchurch, height_ft: 15000, bombers: {He 111: 31}, escort: {Bf 109: 56}, free_hunt: {Bf 109: 37}}
- {date: 1940-08-24, time: '07:45', target: Dover, height_ft: 12000, bombers: {Ju 88: 40}, escort: {Bf 109: 40}, free_hunt: {Bf 109: 26}, basis: known}
- {date: 1940-08-24, time: '07:50', target: Maidstone, feint: true, height_ft: 22000, free_hunt: {Bf 109: 67}}
- {date: 1940-08-24, time: '09:30', target: Maidstone, height_ft: 22000, free_hunt: {Bf 109: 67}}
- {date: 1940-08-24, time: '11:50', target: Manston, height_ft: 15000, bombers: {He 111: 32}, escort: {Bf 110: 32, Bf 109: 26}, free_hunt: {Bf 109: 38}, basis: known}
- {date: 1940-08-24, time: '12:10', target: Canterbury, feint: true, height_ft: 22000, free_hunt: {Bf 110: 34, Bf 109: 34}}
- {date: 1940-08-24, time: '13:50', target: Canterbury, height_ft: 22000, free_hunt: {Bf 110: 34, Bf 109: 34}}
- {date: 1940-08-24, time: '14:15', target: North Weald, height_ft: 15000, bombers: {Do 17: 32}, escort: {Bf 110: 32, Bf 109: 26}, free_hunt: {Bf 109: 38}, basis: known}
- {date: 1940-08-24, time: '14:50', target: Isle of Wight, feint: true, height_ft: 22000, free_hunt: {Bf 109: 67}}
- {date: 1940-08-24, time: '15:30', target: Portsmouth, height_ft: 15000, bombers: {Ju 88: 50}, escort: {Bf 110: 30}, free_hunt: {Bf 110: 20}, basis: known}
- {date: 1940-08-24, time: '16:30', target: Isle of Wight, height_ft: 22000, free_hunt: {Bf 109: 67}}
- {date: 1940-08-25, time: '09:35', target: Canterbury, feint: true, height_ft: 22000, free_hunt: {Bf 110: 29, Bf 109: 56}}
- {date: 1940-08-25, time: '13:25', target: Lyme Bay, height_ft: 22000, free_hunt: {Bf 110: 29, Bf 109: 56}}
- {date: 1940-08-25, time: '15:35', target: Warmwell, height_ft: 15000, bombers: {Do 17: 28, He 111: 28}, escort: {Bf 110: 58, Bf 109: 43}, free_hunt: {Bf 109: 67}}
- {date: 1940-08-25, time: '16:00', target: Portland, height_ft: 15000, bombers: {Ju 88: 17}, escort: {Bf 110: 26, Bf 109: 5}, free_hunt: {Bf 109: 21}, basis: known}
- {date: 1940-08-25, time: '16:10', target: Warmwell, height_ft: 15000, bombers: {Ju 88: 15}, escort: {Bf 110: 22, Bf 109: 5}, free_hunt: {Bf 109: 18}, basis: known}
- {date: 1940-08-25, time: '16:10', target: Weymouth, height_ft: 15000, bombers: {Ju 88: 18}, escort: {Bf 109: 32}, free_hunt: {Bf 109: 21}, basis: known}
- {date: 1940-08-25, time: '18:20', target: Dover, height_ft: 15000, bombers: {He 111: 25}, escort: {Bf 109: 45}, free_hunt: {Bf 109: 30}, basis: known}
- {date: 1940-08-26, time: '07:50', target: Maidstone, feint: true, height_ft: 22000, free_hunt: {Bf 110: 32, Bf 109: 32}}
- {date: 1940-08-26, time: '08:15', target: Biggin Hill, height_ft: 15000, bombers: {Ju 88: 18}, escort: {Bf 109: 32}, free_hunt: {Bf 109: 22}}
- {date: 1940-08-26, time: '09:35', target: Ashford, height_ft: 22000, free_hunt: {Bf 109: 64}}
- {date: 1940-08-26, time: '10:50', target: Biggin Hill, height_ft: 15000, bombers: {He 111: 16}, escort: {Bf 109: 25}, basis: known}
- {date: 1940-08-26, time: '10:55', target: Folkestone, height_ft: 15000, bombers: {He 111: 18}, escort: {Bf 109: 30}, basis: known}
- {date: 1940-08-26, time: '10:55', target: Kenley, height_ft: 15000, bombers: {Do 17: 16}, escort: {Bf 109: 25}, basis: known}
- {date: 1940-08-26, time: '12:10', target: Isle of Wight, feint: true, height_ft: 22000, free_hunt: {Bf 109: 64}}
- {date: 1940-08-26, time: '12:20', target: Hornchurch, height_ft: 15000, bombers: {Do 17: 26}, escort: {Bf 110: 26, Bf 109: 21}, free_hunt: {Bf 109: 31}, basis: known}
- {date: 1940-08-26, time: '12:25', target: North Weald, height_ft: 15000, bombers: {Do 17: 26}, escort: {Bf 110: 26, Bf 109: 21}, free_hunt: {Bf 109: 31}, basis: known}
- {date: 1940-08-26, time: '12:30', target: Debden, height_ft: 15000, bombers: {Do 17: 26}, escort: {Bf 110: 26, Bf 109: 21}, free_hunt: {Bf 109: 31}, basis: known}
- {date: 1940-08-26, time: '13:45', target: Maidstone, height_ft: 22000, free_hunt: {Bf 109: 32, Bf 110: 32}}
- {date: 1940-08-26, time: '14:55', target: Ashford, feint: true, height_ft: 22000, free_hunt: {Bf 109: 64}}
- {date: 1940-08-26, time: '15:00', target: Portsmouth, height_ft: 15000, bombers: {He 111: 50}, escort: {Bf 110: 33, Bf 109: 27}, free_hunt: {Bf 109: 40}, basis: known}
- {date: 1940-08-26, time: '16:30', target: Thames Estuary, height_ft: 22000, free_hunt: {Bf 109: 64}}
- {date: 1940-08-28, time: '07:45', target: Eastchurch, height_ft: 15000, bombers: {He 111: 17}, escort: {Bf 109: 36}, free_hunt: {Bf 109: 24}, basis: known}
- {date: 1940-08-28, time: '07:55', target: Rochford, height_ft: 15000, bombers: {Do 17: 16}, escort: {Bf 109: 36}, free_hunt: {Bf 109: 24}, basis: known}
- {date: 1940-08-28, time: '09:35', target: Thames Estuary, feint: true, height_ft: 22000, free_hunt: {Bf 109: 64}}
- {date: 1940-08-28, time: '11:50', target: Rochford, height_ft: 15000, bombers: {Ju 88: 8}, escort: {Bf 110: 22}, basis: known}
- {date: 1940-08-28, time: '13:45', target: Thames Estuary, height_ft: 22000, free_hunt: {Bf 109: 33, Bf 110: 32}}
- {date: 1940-08-28, time: '16:15', target: Eastchurch, height_ft: 15000, bombers: {He 111: 37}, escort: {Bf 110: 27, Bf 109: 40}, free_hunt: {Bf 109: 44}}
- {date: 1940-08-28, time: '16:15', target: Rochford, height_ft: 15000, bombers: {Ju 88: 36}, escort: {Bf 109: 65}, free_hunt: {Bf 109: 43}}
- {date: 1940-08-29, time: '14:40', target: Maidstone, height_ft: 22000, free_hunt: {Bf 109: 76}, basis: known}
- {date: 1940-08-29, time: '14:50', target: Canterbury, height_ft: 22000, free_hunt: {Bf 110: 26, Bf 109: 50}, basis: known}
- {date: 1940-08-29, time: '15:00', target: Thames Estuary, height_ft: 22000, free_hunt: {Bf 109: 76}, basis: known}
- {date: 1940-08-29, time: '15:05', target: Maidstone, height_ft: 22000, free_hunt: {Bf 110: 26, Bf 109: 50}, basis: known}
- {date: 1940-08-29, time: '15:20', target: Canterbury, height_ft: 22000, free_hunt: {Bf 109: 76}, basis: known}
- {date: 1940-08-29, time: '15:25', target: Thames Estuary, height_ft: 22000, free_hunt: {Bf 109: 51, Bf 110: 25}, basis: known}
- {date: 1940-08-29, time: '15:40', target: Maidstone, height_ft: 22000, free_hunt: {Bf 109: 76}, basis: known}
- {date: 1940-08-29, time: '15:45', target: Canterbury, height_ft: 22000, free_hunt: {Bf 109: 51, Bf 110: 25}, basis: known}
- {date: 1940-08-29, time: '16:00', target: Thames Estuary, height_ft: 22000, free_hunt: {Bf 109: 76}, basis: known}
- {date: 1940-08-30, time: '06:45', target: Detling, height_ft: 15000, bombers: {Do 17: 24}, escort: {Bf 109: 43}, free_hunt: {Bf 109: 29}}
- {date: 1940-08-30, time: '07:00', target: Thames convoy, height_ft: 15000, bombers: {Do 17: 25}, escort: {Bf 110: 45}, free_hunt: {Bf 110: 30}, basis: known}
- {date: 1940-08-30, time: '08:00', target: Maidstone, feint: true, height_ft: 22000, free_hunt: {Bf 109: 74}}
- {date: 1940-08-30, time: '08:45', target: Isle of Wight, feint: true, height_ft: 22000, free_hunt: {Bf 110: 74}}
- {date: 1940-08-30, time: '09:30', target: Maidstone, height_ft: 22000, free_hunt: {Bf 110: 37, Bf 109: 37}}
- {date: 1940-08-30, time: '09:45', target: Biggin Hill, height_ft: 14000, bombers: {He 111: 35}, escort: {Bf 109: 27}, free_hunt: {Bf 109: 18}, basis: known}
- {date: 1940-08-30, time: '09:45', target: Kenley, height_ft: 14000, bombers: {He 111: 35}, escort: {Bf 109: 27}, free_hunt: {Bf 109: 18}, basis: known}
- {date: 1940-08-30, time: '11:50', target: Tangmere, height_ft: 15000, bombers: {Do 17: 24}, escort: {Bf 110: 43}, free_hunt: {Bf 110: 29}, basis: known}
- {date: 1940-08-30, time: '12:05', target: Kenley, height_ft: 15000, bombers: {Ju 88: 24}, escort: {Bf 109: 43}, free_hunt: {Bf 109: 29}, basis: known}
- {date: 1940-08-30, time: '12:10', target: Biggin Hill, height_ft: 15000, bombers: {Ju 88: 25}, escort: {Bf 109: 45}, free_hunt: {Bf 109: 30}, basis: known}
- {date: 1940-08-30, time: '12:15', target: Thames Estuary, feint: true, height_ft: 22000, free_hunt: {Bf 109: 75}}
- {date: 1940-08-30, time: '13:50', target: Thames Estuary, height_ft: 22000, free_hunt: {Bf 109: 75}}
- {date: 1940-08-30, time: '15:00', target: Luton works, height_ft: 15000, bombers: {Ju 88: 20}, escort: {Bf 109: 36}, free_hunt: {Bf 109: 24}, basis: known}
- {date: 1940-08-30, time: '15:15', target: Biggin Hill, height_ft: 15000, bombers: {He 111: 24}, escort: {Bf 109: 43}, free_hunt: {Bf 109: 29}, basis: known}
- {date: 1940-08-30, time: '16:10', target: Isle of Wight, height_ft: 22000, free_hunt: {Bf 109: 26, Bf 110: 48}}
- {date: 1940-08-31, time: '07:05', target: Duxford, height_ft: 15000, bombers: {He 111: 46}, escort: {Bf 110: 20}, basis: known}
- {date: 1940-08-31, time: '07:10', target: Debden, height_ft: 15000, bombers: {He 111: 24, Do 17: 23}, escort: {Bf 110: 20}, basis: known}
- {date: 1940-08-31, time: '07:10', target: North Weald, height_ft: 15000, bombers: {He 111: 24, Do 17: 23}, escort: {Bf 110: 20}, basis: known}
- {date: 1940-08-31, time: '07:40', target: Dover, height_ft: 25000, free_hunt: {Bf 109: 30}, basis: known}
- {date: 1940-08-31, time: '07:55', target: Maidstone, feint: true, height_ft: 22000, free_hunt: {Bf 109: 58, Bf 110: 29}}
- {date: 1940-08-31, time: '08:10', target: Detling, height_ft: 15000, bombers: {Ju 88: 12}, escort: {Bf 109: 22}, free_hunt: {Bf 109: 15}, basis: known}
- {date: 1940-08-31, time: '08:15', target: Eastchurch, height_ft: 15000, bombers: {Ju 88: 13}, escort: {Bf 109: 23}, free_hunt: {Bf 109: 15}, basis: known}
- {date: 1940-08-31, time: '09:35', target: Maidstone, height_ft: 22000, free_hunt: {Bf 109: 87}}
- {date: 1940-08-31, time: '10:35', target: Canterbury, feint: true, height_ft: 22000, free_hunt: {Bf 109: 58, Bf 110: 29}}
- {date: 1940-08-31, time: '11:05', target: Hornchurch, height_ft: 15000, bombers: {Ju 88: 8}, escort: {Bf 109: 25}, basis: known}
- {date: 1940-08-31, time: '11:10', target: Biggin Hill, height_ft: 15000, bombers: {Ju 88: 8}, escort: {Bf 109: 25}, basis: known}
- {date: 1940-08-31, time: '11:10', target: Croydon, height_ft: 15000, bombers: {Ju 88: 9}, escort: {Bf 109: 25}, basis: known}
- {date: 1940-08-31, time: '12:15', target: Canterbury, height_ft: 22000, free_hunt: {Bf 109: 87}}
- {date: 1940-08-31, time: '13:50', target: Canterbury, height_ft: 22000, free_hunt: {Bf 110: 29, Bf 109: 58}}
- {date: 1940-08-31, time: '14:50', target: Thames Estuary, feint: true, height_ft: 22000, free_hunt: {Bf 109: 87}}
- {date: 1940-08-31, time: '16:20', target: Thames Estuary, height_ft: 22000, free_hunt: {Bf 109: 58, Bf 110: 29}}
- {date: 1940-08-31, time: '16:25', target: Hornchurch, height_ft: 15000, bombers: {Ju 88: 36}, escort: {Bf 109: 65}, free_hunt: {Bf 109: 43}, basis: known}
- {date: 1940-08-31, time: '16:35', target: Biggin Hill, height_ft: 15000, bombers: {Do 17: 35}, escort: {Bf 109: 63}, free_hunt: {Bf 109: 42}, basis: known}
- {date: 1940-08-31, time: '17:25', target: Maidstone, feint: true, height_ft: 22000, free_hunt: {Bf 109: 87}}
- {date: 1940-09-01, time: '08:30', target: Eastchurch, height_ft: 15000, bombers: {He 111: 17}, escort: {Bf 109: 31}, free_hunt: {Bf 109: 20}}
- {date: 1940-09-01, time: '08:40', target: Detling, height_ft: 15000, bombers: {Ju 88: 17}, escort: {Bf 109: 31}, free_hunt: {Bf 109: 20}}
- {date: 1940-09-01, time: '09:40', target: Canterbury, feint: true, height_ft: 22000, free_hunt: {Bf 109: 76}}
- {date: 1940-09-01, time: '10:00', target: Kenley, height_ft: 15000, bombers: {Ju 88: 5}, escort: {Bf 109: 15}, basis: known}
- {date: 1940-09-01, time: '10:00', target: North Weald, height_ft: 15000, bombers: {Ju 88: 5}, escort: {Bf 109: 14}, basis: known}
- {date: 1940-09-01, time: '10:05', target: Biggin Hill, height_ft: 15000, bombers: {He 111: 5}, escort: {Bf 109: 15}, basis: known}
- {date: 1940-09-01, time: '10:05', target: Hornchurch, height_ft: 15000, bombers: {He 111: 5}, escort: {Bf 110: 14}, basis: known}
- {date: 1940-09-01, time: '10:10', target: Tilbury, height_ft: 15000, bombers: {Do 17: 5}, escort: {Bf 109: 17}, basis: known}
- {date: 1940-09-01, time: '12:50', target: Kenley, height_ft: 15000, bombers: {Ju 88: 19}, escort: {Bf 110: 28, Bf 109: 6}, free_hunt: {Bf 109: 22}, basis: known}
- {date: 1940-09-01, time: '12:55', target: Biggin Hill, height_ft: 15000, bombers: {He 111: 19}, escort: {Bf 109: 34}, free_hunt: {Bf 109: 22}, basis: known}
- {date: 1940-09-01, time: '13:45', target: Maidstone, height_ft: 22000, free_hunt: {Bf 110: 26, Bf 109: 50}}
- {date: 1940-09-01, time: '14:55', target: Dunkirk (Kent), height_ft: 15000, bombers: {Do 17: 18}, escort: {Bf 109: 31}, free_hunt: {Bf 109: 21}, basis: known}
- {date: 1940-09-02, time: '06:20', target: Eastchurch, height_ft: 15000, bombers: {Ju 88: 9}, escort: {Bf 109: 27}}
- {date: 1940-09-02, time: '06:25', target: North Weald, height_ft: 15000, bombers: {Ju 88: 10}, escort: {Bf 109: 15}, basis: known}
- {date: 1940-09-02, time: '06:30', target: Biggin Hill, height_ft: 15000, bombers: {He 111: 10}, escort: {Bf 110: 15}, basis: known}
- {date: 1940-09-02, time: '06:30', target: Eastchurch, height_ft: 15000, bombers: {He 111: 10}, escort: {Bf 109: 15}, basis: known}
- {date: 1940-09-02, time: '06:35', target: Rochford, height_ft: 15000, bombers: {Do 17: 10}, escort: {Bf 109: 15}, basis: known}
- {date: 1940-09-02, time: '09:35', target: Maidstone, height_ft: 22000, free_hunt: {Bf 109: 37, Bf 110: 37}}
- {date: 1940-09-02, time: '11:45', target: Debden, height_ft: 15000, bombers: {He 111: 31}, escort: {Bf 110: 31, Bf 109: 25}, free_hunt: {Bf 109: 37}, basis: known}
- {date: 1940-09-02, time: '11:50', target: Eastchurch, height_ft: 15000, bombers: {Ju 88: 32}, escort: {Bf 109: 56}, free_hunt: {Bf 109: 38}, basis: known}
- {date: 1940-09-02, time: '12:10', target: Maidstone, feint: true, height_ft: 22000, free_hunt: {Bf 109: 74}}
- {date: 1940-09-02, time: '13:50', target: Thames Estuary, height_ft: 22000, free_hunt: {Bf 109: 74}}
- {date: 1940-09-02, time: '14:30', target: Detling, height_ft: 15000, bombers: {Do 17: 32, He 111: 31}, escort: {Bf 110: 31, Bf 109: 81}, free_hunt: {Bf 109: 75}, basis: known}
- {date: 1940-09-02, time: '16:25', target: Thames Estuary, feint: true, height_ft: 22000, free_hunt: {Bf 109: 74}}
- {date: 1940-09-03, time: '08:35', target: Dover, height_ft: 15000, bombers: {He 111: 5}, escort: {Bf 109: 15}, basis: known}
- {date: 1940-09-03, time: '09:15', target: Hornchurch, height_ft: 15000, bombers: {He 111: 25}, escort: {Bf 109: 45}, free_hunt: {Bf 109: 30}}
- {date: 1940-09-03, time: '09:20', target: Debden, height_ft: 15000, bombers: {Ju 88: 25}, escort: {Bf 109: 45}, free_hunt: {Bf 109: 30}}
- {date: 1940-09-03, time: '09:30', target: Eastchurch, height_ft: 15000, bombers: {Ju 88: 20}, escort: {Bf 109: 36}, free_hunt: {Bf 109: 24}, basis: known}
- {date: 1940-09-03, time: '09:35', target: North Weald, height_ft: 15000, bombers: {Do 17: 30}, escort: {Bf 110: 30}, free_hunt: {Bf 110: 20}, basis: known}
- {date: 1940-09-03, time: '09:35', target: Thames Estuary, feint: true, height_ft: 22000, free_hunt: {Bf 109: 59, Bf 110: 29}}
- {date: 1940-09-03, time: '13:50', target: Canterbury, height_ft: 22000, free_hunt: {Bf 109: 89}}
- {date: 1940-09-04, time: '08:25', target: Biggin Hill, height_ft: 15000, bombers: {Ju 88: 7}, escort: {Bf 109: 22}, basis: known}
- {date: 1940-09-04, time: '08:25', target: Debden, height_ft: 15000, bombers: {He 111: 7}, escort: {Bf 110: 22}, basis: known}
- {date: 1940-09-04, time: '08:30', target: Eastchurch, height_ft: 15000, bombers: {He 111: 8}, escort: {Bf 109: 23}, basis: known}
- {date: 1940-09-04, time: '08:30', target: Hornchurch, height_ft: 15000, bombers: {Ju 88: 8}, escort: {Bf 109: 23}, basis: known}
- {date: 1940-09-04, time: '08:35', target: Lympne, height_ft: 15000, bombers: {Do 17: 22}, escort: {Bf 109: 40}, free_hunt: {Bf 109: 26}}
- {date: 1940-09-04, time: '08:35', target: North Weald, height_ft: 15000, bombers: {Do 17: 8}, escort: {Bf 109: 22}, basis: known}
- {date: 1940-09-04, time: '09:40', target: Maidstone, feint: true, height_ft: 22000, free_hunt: {Bf 109: 87}}
- {date: 1940-09-04, time: '12:10', target: Brooklands works, height_ft: 15000, bombers: {He 111: 38, Ju 88: 37}, escort: {Bf 110: 28, Bf 109: 107}, free_hunt: {Bf 109: 90}, basis: known}
- {date: 1940-09-04, time: '13:45', target: Thames Estuary, height_ft: 22000, free_hunt: {Bf 110: 29, Bf 109: 58}}
- {date: 1940-09-05, time: '08:40', target: Croydon, height_ft: 15000, bombers: {Do 17: 16}, escort: {Bf 109: 29}, free_hunt: {Bf 109: 19}}
- {date: 1940-09-05, time: '08:40', target: North Weald, height_ft: 15000, bombers: {He 111: 16}, escort: {Bf 109: 29}, free_hunt: {Bf 109: 19}}
- {date: 1940-09-05, time: '08:50', target: Biggin Hill, height_ft: 15000, bombers: {He 111: 18}, escort: {Bf 109: 31}, free_hunt: {Bf 109: 21}, basis: known}
- {date: 1940-09-05, time: '09:15', target: Eastchurch, height_ft: 15000, bombers: {Ju 88: 4}, escort: {Bf 110: 12}, basis: known}
- {date: 1940-09-05, time: '09:15', target: Harwich, height_ft: 15000, bombers: {Ju 88: 5}, escort: {Bf 109: 13}, basis: known}
- {date: 1940-09-05, time: '09:20', target: Hornchurch, height_ft: 15000, bombers: {Do 17: 4}, escort: {Bf 109: 12}, basis: known}
- {date: 1940-09-05, time: '09:40', target: Thames Estuary, feint: true, height_ft: 22000, free_hunt: {Bf 109: 51, Bf 110: 25}}
- {date: 1940-09-05, time: '10:30', target: Dover, height_ft: 22000, free_hunt: {Bf 109: 12}, basis: known}
- {date: 1940-09-05, time: '13:45', target: Maidstone, height_ft: 22000, free_hunt: {Bf 109: 75}}
- {date: 1940-09-05, time: '14:05', target: Biggin Hill, height_ft: 15000, bombers: {Ju 88: 28}, escort: {Bf 110: 28, Bf 109: 22}, free_hunt: {Bf 109: 34}, basis: known}
- {date: 1940-09-05, time: '14:10', target: Lympne, height_ft: 15000, bombers: {He 111: 16}, escort: {Bf 109: 29}, free_hunt: {Bf 109: 19}}
- {date: 1940-09-05, time: '14:15', target: Detling, height_ft: 15000, bombers: {Do 17: 16}, escort: {Bf 110: 24, Bf 109: 5}, free_hunt: {Bf 109: 19}}
- {date: 1940-09-06, time: '07:50', target: North Weald, height_ft: 15000, bombers: {Ju 88: 37}, escort: {Bf 109: 67}, free_hunt: {Bf 109: 45}, basis: known}
- {date: 1940-09-06, time: '07:55', target: Biggin Hill, height_ft: 15000, bombers: {He 111: 38}, escort: {Bf 110: 28, Bf 109: 40}, free_hunt: {Bf 109: 45}, basis: known}
- {date: 1940-09-06, time: '09:40', target: Ashford, feint: true, height_ft: 22000, free_hunt: {Bf 109: 55, Bf 110: 28}}
- {date: 1940-09-06, time: '12:15', target: Brooklands works, height_ft: 15000, bombers: {Do 17: 25}, escort: {Bf 110: 37, Bf 109: 8}, free_hunt: {Bf 109: 30}}
- {date: 1940-09-06, time: '13:45', target: Maidstone, height_ft: 22000, free_hunt: {Bf 109: 83}}
- {date: 1940-09-06, time: '16:10', target: Lympne, height_ft: 15000, bombers: {He 111: 30}, escort: {Bf 109: 54}, free_hunt: {Bf 109: 36}}
- {date: 1940-09-07, time: '14:35', target: London, height_ft: 15000, bombers: {He 111: 36, Do 17: 36}, escort: {Bf 109: 89}, free_hunt: {Bf 109: 60}}
- {date: 1940-09-07, time: '15:10', target: London docks (West India), height_ft: 16000, bombers: {He 111: 60, Do 17: 30, Ju 88: 60}, escort: {Bf 110: 62, Bf 109: 87}, free_hunt: {Bf 109: 100}, basis: known}
- {date: 1940-09-07, time: '15:20', target: London docks (Royal Docks), height_ft: 16000, bombers: {He 111: 60, Ju 88: 60, Do 17: 30}, escort: {Bf 110: 31, Bf 109: 118}, free_hunt: {Bf 109: 100}, basis: known}
- {date: 1940-09-08, time: '10:10', target: West Malling, height_ft: 15000, bombers: {He 111: 9}, escort: {Bf 109: 16}}
- {date: 1940-09-08, time: '10:15', target: Hornchurch, height_ft: 15000, bombers: {Ju 88: 9}, escort: {Bf 109: 16}}
- {date: 1940-09-08, time: '10:20', target: Detling, height_ft: 15000, bombers: {He 111: 15}, escort: {Bf 109: 26}, basis: known}
- {date: 1940-09-08, time: '10:20', target: Eastchurch, height_ft: 15000, bombers: {Ju 88: 14}, escort: {Bf 109: 26}, basis: known}
- {date: 1940-09-08, time: '18:45', target: Gravesend, height_ft: 15000, bombers: {He 111: 8}, escort: {Bf 109: 15}}
- {date: 1940-09-08, time: '18:50', target: London, height_ft: 15000, bombers: {Do 17: 9}, escort: {Bf 110: 15}, basis: known}
- {date: 1940-09-08, time: '18:55', target: Dover, height_ft: 15000, bombers: {Do 17: 10}, escort: {Bf 109: 18}}
- {date: 1940-09-09, time: '09:40', target: Maidstone, feint: true, height_ft: 24000, free_hunt: {Bf 109: 19}}
- {date: 1940-09-09, time: '13:40', target: Maidstone, height_ft: 24000, free_hunt: {Bf 110: 19}}
- {date: 1940-09-09, time: '16:00', target: Brooklands works, height_ft: 15000, bombers: {He 111: 16}, escort: {Bf 109: 24}, free_hunt: {Bf 109: 16}}
- {date: 1940-09-09, time: '16:05', target: Thames Haven, height_ft: 15000, bombers: {Do 17: 23}, escort: {Bf 109: 35}, free_hunt: {Bf 109: 23}}
- {date: 1940-09-09, time: '16:10', target: London, height_ft: 15000, bombers: {He 111: 36, Ju 88: 36}, escort: {Bf 110: 30, Bf 109: 78}, free_hunt: {Bf 109: 72}, basis: known}
- {date: 1940-09-09, time: '16:20', target: Biggin Hill, height_ft: 15000, bombers: {Do 17: 14}, escort: {Bf 109: 20}, free_hunt: {Bf 109: 14}, basis: known}
- {date: 1940-09-10, time: '06:50', target: Coltishall, height_ft: 10000, bombers: {He 111: 1}}
- {date: 1940-09-10, time: '07:40', target: Thorney Island, height_ft: 10000, bombers: {Ju 88: 1}}
- {date: 1940-09-10, time: '07:50', target: Lee-on-Solent, height_ft: 10000, bombers: {He 111: 3}}
- {date: 1940-09-10, time: '08:10', target: Brize Norton, height_ft: 10000, bombers: {Do 17: 3}}
- {date: 1940-09-10, time: '09:10', target: West Malling, height_ft: 10000, bombers: {Ju 88: 3}}
- {date: 1940-09-10, time: '09:25', target: Hornchurch, height_ft: 10000, bombers: {He 111: 3}}
- {date: 1940-09-10, time: '10:00', target: Debden, height_ft: 10000, bombers: {Ju 88: 3}}
- {date: 1940-09-10, time: '10:15', target: Northolt, height_ft: 10000, bombers: {He 111: 6}}
- {date: 1940-09-10, time: '10:35', target: Warmwell, height_ft: 10000, bombers: {Do 17: 6}}
- {date: 1940-09-10, time: '11:20', target: Colerne, height_ft: 10000, bombers: {Ju 88: 6}}
- {date: 1940-09-10, time: '11:50', target: Duxford, height_ft: 10000, bombers: {He 111: 1}}
- {date: 1940-09-10, time: '12:35', target: Detling, height_ft: 10000, bombers: {He 111: 1}}
- {date: 1940-09-10, time: '13:00', target: Lee-on-Solent, height_ft: 10000, bombers: {He 111: 1}}
- {date: 1940-09-10, time: '13:15', target: Odiham, height_ft: 10000, bombers: {He 111: 4}}
- {date: 1940-09-10, time: '14:15', target: Hawkinge, height_ft: 10000, bombers: {Ju 88: 4}}
- {date: 1940-09-10, time: '14:25', target: Kenley, height_ft: 10000, bombers: {Do 17: 2}}
- {date: 1940-09-10, time: '15:15', target: Manston, height_ft: 10000, bombers: {He 111: 2}}
- {date: 1940-09-10, time: '15:30', target: Castle Camps, height_ft: 10000, bombers: {Do 17: 2}}
- {date: 1940-09-10, time: '15:50', target: Tangmere, height_ft: 10000, bombers: {He 111: 5}}
- {date: 1940-09-10, time: '16:15', target: Filton, height_ft: 10000, bombers: {Ju 88: 5}}
- {date: 1940-09-10, time: '16:25', target: Colerne, height_ft: 10000, bombers: {Do 17: 1}}
- {date: 1940-09-11, time: '08:30', target: Portsmouth, height_ft: 15000, bombers: {He 111: 27}, escort: {Bf 110: 41}, free_hunt: {Bf 110: 27}}
- {date: 1940-09-11, time: '08:40', target: Southampton works, height_ft: 15000, bombers: {Ju 88: 23}, escort: {Bf 110: 26}, free_hunt: {Bf 110: 18}}
- {date: 1940-09-11, time: '13:45', target: Maidstone, height_ft: 24000, free_hunt: {Bf 109: 44}}
- {date: 1940-09-11, time: '14:10', target: London, height_ft: 15000, bombers: {He 111: 29, Ju 88: 29, Do 17: 28}, escort: {Bf 110: 31, Bf 109: 97}, free_hunt: {Bf 109: 86}, basis: known}
- {date: 1940-09-11, time: '15:45', target: London, height_ft: 15000, bombers: {He 111: 61, Do 17: 31, Ju 88: 30}, escort: {Bf 110: 61, Bf 109: 122}, free_hunt: {Bf 109: 122}}
- {date: 1940-09-11, time: '16:00', target: Isle of Wight, feint: true, height_ft: 24000, free_hunt: {Bf 109: 26, Bf 110: 18}}
- {date: 1940-09-12, time: '06:35', target: Hucclecote works, height_ft: 10000, bombers: {He 111: 1}}
- {date: 1940-09-12, time: '07:45', target: Hawkinge, height_ft: 10000, bombers: {Ju 88: 1}}
- {date: 1940-09-12, time: '07:55', target: Hornchurch, height_ft: 10000, bombers: {He 111: 3}}
- {date: 1940-09-12, time: '08:30', target: Hendon, height_ft: 10000, bombers: {Do 17: 3}}
- {date: 1940-09-12, time: '08:55', target: Colerne, height_ft: 10000, bombers: {Ju 88: 3}}
- {date: 1940-09-12, time: '09:20', target: Coltishall, height_ft: 10000, bombers: {He 111: 3}}
- {date: 1940-09-12, time: '10:05', target: Lee-on-Solent, height_ft: 10000, bombers: {Ju 88: 3}}
- {date: 1940-09-12, time: '10:40', target: Dover, height_ft: 10000, bombers: {He 111: 6}}
- {date: 1940-09-12, time: '11:05', target: Tilbury, height_ft: 10000, bombers: {Do 17: 6}}
- {date: 1940-09-12, time: '11:35', target: Southampton works, height_ft: 10000, bombers: {Ju 88: 6}}
- {date: 1940-09-12, time: '11:35', target: Swindon works, height_ft: 10000, bombers: {He 111: 1}}
- {date: 1940-09-12, time: '12:35', target: Thames Haven, height_ft: 10000, bombers: {He 111: 1}}
- {date: 1940-09-12, time: '13:05', target: Croydon, height_ft: 10000, bombers: {He 111: 1}}
- {date: 1940-09-12, time: '13:25', target: Debden, height_ft: 10000, bombers: {He 111: 4}}
- {date: 1940-09-12, time: '13:25', target: St Eval, height_ft: 10000, bombers: {Do 17: 2}}
- {date: 1940-09-12, time: '13:55', target: Warmwell, height_ft: 10000, bombers: {Ju 88: 4}}
- {date: 1940-09-12, time: '15:05', target: Eastchurch, height_ft: 10000, bombers: {He 111: 2}}
- {date: 1940-09-12, time: '15:10', target: Brize Norton, height_ft: 10000, bombers: {Do 17: 2}}
- {date: 1940-09-12, time: '15:45', target: Southampton docks, height_ft: 10000, bombers: {He 111: 5}}
- {date: 1940-09-12, time: '16:10', target: Avonmouth, height_ft: 10000, bombers: {Ju 88: 5}}
- {date: 1940-09-12, time: '16:55', target: Rochester works, height_ft: 10000, bombers: {Do 17: 1}}
- {date: 1940-09-13, time: '06:50', target: Middle Wallop, height_ft: 10000, bombers: {He 111: 1}}
- {date: 1940-09-13, time: '07:35', target: London, height_ft: 10000, bombers: {Ju 88: 1}}
- {date: 1940-09-13, time: '07:40', target: Collyweston, height_ft: 10000, bombers: {He 111: 3}}
- {date: 1940-09-13, time: '08:25', target: Odiham, height_ft: 10000, bombers: {Do 17: 3}}
- {date: 1940-09-13, time: '09:05', target: London, height_ft: 10000, bombers: {Ju 88: 3}}
- {date: 1940-09-13, time: '09:35', target: Harwich, height_ft: 10000, bombers: {He 111: 3}}
- {date: 1940-09-13, time: '10:05', target: Croydon works, height_ft: 10000, bombers: {Ju 88: 3}}
- {date: 1940-09-13, time: '10:20', target: Kingston works, height_ft: 10000, bombers: {He 111: 6}}
- {date: 1940-09-13, time: '11:00', target: Biggin Hill, height_ft: 10000, bombers: {Do 17: 6}}
- {date: 1940-09-13, time: '11:35', target: London, height_ft: 10000, bombers: {Ju 88: 6}}
- {date: 1940-09-13, time: '11:50', target: Castle Camps, height_ft: 10000, bombers: {He 111: 1}}
- {date: 1940-09-13, time: '12:25', target: Exeter, height_ft: 10000, bombers: {He 111: 1}}
- {date: 1940-09-13, time: '13:00', target: London, height_ft: 10000, bombers: {He 111: 1}}
- {date: 1940-09-13, time: '13:20', target: Ford, height_ft: 10000, bombers: {He 111: 4}}
- {date: 1940-09-13, time: '14:05', target: Portsmouth, height_ft: 10000, bombers: {Ju 88: 4}}
- {date: 1940-09-13, time: '14:20', target: London docks (West India), height_ft: 10000, bombers: {Do 17: 2}}
- {date: 1940-09-13, time: '14:30', target: Swansea, height_ft: 10000, bombers: {He 111: 2}}
- {date: 1940-09-13, time: '15:30', target: London, height_ft: 10000, bombers: {Do 17: 2}}
- {date: 1940-09-13, time: '16:10', target: Ramsgate, height_ft: 10000, bombers: {He 111: 5}}
- {date: 1940-09-13, time: '16:30', target: Kenley, height_ft: 10000, bombers: {Ju 88: 5}}
- {date: 1940-09-13, time: '16:50', target: North Weald, height_ft: 10000, bombers: {Do 17: 1}}
- {date: 1940-09-14, time: '09:45', target: Maidstone, feint: true, height_ft: 24000, free_hunt: {Bf 109: 17}}
- {date: 1940-09-14, time: '13:45', target: Maidstone, height_ft: 24000, free_hunt: {Bf 109: 17}}
- {date: 1940-09-14, time: '14:20', target: London, height_ft: 15000, bombers: {Do 17: 32}, escort: {Bf 110: 26, Bf 109: 22}, free_hunt: {Bf 109: 32}}
- {date: 1940-09-14, time: '14:35', target: London, height_ft: 15000, bombers: {He 111: 43}, escort: {Bf 110: 26, Bf 109: 38}, free_hunt: {Bf 109: 43}, basis: known}
- {date: 1940-09-14, time: '17:20', target: London, height_ft: 15000, bombers: {Ju 88: 29}, escort: {Bf 109: 43}, free_hunt: {Bf 109: 28}, basis: known}
- {date: 1940-09-15, time: '09:45', target: Maidstone, feint: true, height_ft: 24000, free_hunt: {Bf 109: 28}}
- {date: 1940-09-15, time: '09:55', target: London, height_ft: 15000, bombers: {He 111: 67, Ju 88: 33, Do 17: 33}, escort: {Bf 110: 61, Bf 109: 138}, free_hunt: {Bf 109: 133}}
- {date: 1940-09-15, time: '10:35', target: London, height_ft: 15000, bombers: {Do 17: 25}, escort: {Bf 109: 57}, free_hunt: {Bf 109: 38}, basis: known}
- {date: 1940-09-15, time: '13:10', target: London, height_ft: 15000, bombers: {He 111: 36, Ju 88: 36}, escort: {Bf 110: 30, Bf 109: 77}, free_hunt: {Bf 109: 71}, basis: known}
- {date: 1940-09-15, time: '13:40', target: Maidstone, height_ft: 24000, free_hunt: {Bf 109: 27}}
- {date: 1940-09-16, time: '06:25', target: London, height_ft: 15000, bombers: {He 111: 25, Ju 88: 24}, escort: {Bf 109: 73}, free_hunt: {Bf 109: 49}}
- {date: 1940-09-16, time: '06:45', target: London, feint: true, height_ft: 15000, bombers: {He 111: 34, Ju 88: 33, Do 17: 33}, escort: {Bf 110: 31, Bf 109: 119}, free_hunt: {Bf 109: 100}, basis: known}
- {date: 1940-09-16, time: '09:45', target: Maidstone, height_ft: 24000, free_hunt: {Bf 110: 25}}
- {date: 1940-09-16, time: '13:30', target: Dover, feint: true, height_ft: 15000, bombers: {He 111: 9}, escort: {Bf 110: 21}, basis: known}
- {date: 1940-09-16, time: '16:10', target: Canterbury, feint: true, height_ft: 24000, free_hunt: {Bf 109: 25}}
- {date: 1940-09-17, time: '09:55', target: Canterbury, height_ft: 24000, free_hunt: {Bf 109: 87}}
- {date: 1940-09-17, time: '13:40', target: Maidstone, height_ft: 24000, free_hunt: {Bf 109: 59, Bf 110: 29}}
- {date: 1940-09-17, time: '15:10', target: Canterbury, height_ft: 24000, free_hunt: {Bf 109: 75}, basis: known}
- {date: 1940-09-17, time: '15:15', target: Canterbury, height_ft: 24000, free_hunt: {Bf 109: 38, Bf 110: 37}, basis: known}
- {date: 1940-09-17, time: '15:30', target: Canterbury, height_ft: 24000, free_hunt: {Bf 109: 75}, basis: known}
- {date: 1940-09-17, time: '15:40', target: Canterbury, height_ft: 24000, free_hunt: {Bf 109: 75}, basis: known}
