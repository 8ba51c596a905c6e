flown: true
raids:
- {date: 1940-08-13, time: "15:30", target: Middle Wallop, bombers: {Ju 88: 58}, escort: {Bf 110: 30, Bf 109: 40}, free_hunt: {Bf 109: 40}}
- {date: 1940-08-15, time: "11:00", target: Hawkinge, attack: dive, bombers: {Ju 87: 40}, escort: {Bf 109: 60}}
- {date: 1940-09-07, time: "15:40", target: London, bombers: {bombers: 300}, escort: {Bf 109: 300}, free_hunt: {Bf 109: 300}}
