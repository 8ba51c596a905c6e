# Dated transfers and withdrawals. Squadrons relieved because they were worn out are not listed, as a rule:
# the model rotates those itself.
74 to Wittering: {date: 1940-08-14, units: [74 Squadron], to: Wittering, basis: recalled}
145 to Drem: {date: 1940-08-14, units: [145 Squadron], to: Drem, basis: recalled}
602 to Westhampnett: {date: 1940-08-14, units: [602 Squadron], to: Westhampnett, basis: recalled}
234 to Middle Wallop: {date: 1940-08-14, units: [234 Squadron], to: Middle Wallop, basis: recalled}
238 to St Eval: {date: 1940-08-14, units: [238 Squadron], to: St Eval, basis: recalled}
249 to Boscombe Down: {date: 1940-08-14, units: [249 Squadron], to: Boscombe Down, basis: recalled}
Canadians to Northolt: {date: 1940-08-17, units: [1 RCAF Squadron], to: Northolt, basis: recalled}
264 to Hornchurch: {date: 1940-08-22, units: [264 Squadron], to: Hornchurch, basis: recalled}
600 to Hornchurch: {date: 1940-08-22, units: [600 Squadron], to: Hornchurch, basis: recalled}
Defiants leave the day battle: {date: 1940-08-29, units: [264 Squadron], to: Kirton-in-Lindsey, basis: recalled}

# These two reliefs came from fields within the Bf 109's reach, where the model would send nobody to rest.
249 to North Weald: {date: 1940-09-01, units: [249 Squadron], to: North Weald, basis: recalled}
56 to Boscombe Down: {date: 1940-09-01, units: [56 Squadron], to: Boscombe Down, basis: recalled}
66 to Kenley: {date: 1940-09-03, units: [66 Squadron], to: Kenley, basis: recalled}
616 to Coltishall: {date: 1940-09-03, units: [616 Squadron], to: Coltishall, basis: recalled}

Ju 87s withdrawn:
  date: 1940-08-19
  units: [II./StG 1, IV./LG 1, I./StG 1, III./StG 1, I./StG 2, II./StG 2, I./StG 3, I./StG 77, II./StG 77, III./StG 77]
  withdrawn: true
  in_reserve: true               # they were kept in France for the invasion
  basis: recalled

# Most of Luftflotte 3's Bf 109s went to the Pas de Calais in late August. The day and the fields are assumed.
JG 2 to Calais: {date: 1940-08-28, units: [I./JG 2, II./JG 2], to: Calais-Marck, basis: recalled}
I./JG 27 to Guines: {date: 1940-08-28, units: [I./JG 27], to: Guines, basis: recalled}
II./JG 27 to Caffiers: {date: 1940-08-28, units: [II./JG 27], to: Caffiers, basis: recalled}
III./JG 27 to Peuplingues: {date: 1940-08-28, units: [III./JG 27], to: Peuplingues, basis: recalled}
I./JG 53 to Samer: {date: 1940-08-28, units: [I./JG 53], to: Samer, basis: recalled}
II./JG 53 to Desvres: {date: 1940-08-28, units: [II./JG 53], to: Desvres, basis: recalled}
III./JG 53 to Colembert: {date: 1940-08-28, units: [III./JG 53], to: Colembert, basis: recalled}

# Luftflotte 5's bombers joined Luftflotte 2 for the attack on London. The day and the fields are assumed.
KG 26 to Holland: {date: 1940-09-01, units: [I./KG 26, III./KG 26], to: Eindhoven, basis: recalled}
KG 30 to Belgium: {date: 1940-09-01, units: [I./KG 30, III./KG 30], to: Antwerp-Deurne, basis: recalled}
