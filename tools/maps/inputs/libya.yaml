# Cyrenaica and the Western Desert. Every position is [latitude, longitude], recalled and unchecked.
folder: afrika-korps
grid: {rows: 25, columns: 62, lat: 31.3, lon: 24.5, hex_miles: 11, west_miles: 338, north_miles: 118}
bounds: [17, 28, 32, 34]
cities:
  El Agheila: [30.22, 19.2]
  Benghazi: [32.1, 20.12]
  Derna: [32.72, 22.6]
  Tobruk: [32.06, 23.95]
  Bardia: [31.77, 25.03]
  Mersa Matruh: [31.32, 27.22]
  Alexandria: [31.15, 29.93]
places:
  Agedabia: [30.76, 20.22]
  Msus: [31.58, 21.03]
  Mechili: [32.16, 22.3]
  Barce: [32.5, 20.87]
  Gazala: [32.13, 23.36]
  Bir Hacheim: [31.6, 23.48]
  Sollum: [31.53, 25.15]
  Sidi Barrani: [31.57, 25.93]
  El Alamein: [30.8, 28.95]
  Maddalena: [30.82, 24.85]
  Jarabub: [29.8, 24.52]
terrain:
  impassable:
    - [[30.4, 28.9], [30.42, 28.2], [30.25, 27.5], [29.95, 26.9], [29.55, 26.35], [29.0, 26.3], [29.0, 27.9], [29.7, 28.3], [30.1, 28.9]]  # Qattara
    - [[29.9, 21.9], [29.85, 23.3], [29.55, 24.4], [29.0, 25.0], [29.0, 21.7]]  # the Sand Sea
lines:
  escarpment:
    - [[31.45, 20.55], [32.1, 20.45], [32.45, 20.65], [32.72, 21.3], [32.8, 21.9], [32.62, 22.7]]  # Jebel Akhdar, seaward
    - [[32.15, 20.85], [32.4, 21.4], [32.48, 22.0], [32.4, 22.6]]  # Jebel Akhdar, inland
    - [[32.03, 23.1], [31.97, 23.65]]  # Gazala to Acroma
    - [[31.87, 23.95], [31.82, 24.3], [31.8, 24.8]]  # El Adem, Sidi Rezegh and Gambut
    - [[31.6, 25.05], [31.42, 25.25], [31.15, 25.75], [31.05, 26.1]]  # Sollum, Halfaya and Sofafi
    - [[31.15, 26.7], [31.1, 27.3], [30.98, 27.8]]  # behind Matruh, to Fuka
    - [[30.65, 28.9], [30.62, 29.25]]  # Ruweisat and Alam Halfa
roads:
  Coast road: [[30.25, 18.9], El Agheila, [30.35, 19.62], Agedabia, [31.2, 20.25], [31.67, 20.08], Benghazi, [32.45, 20.55], Barce,
    [32.73, 21.75], Derna, [32.35, 23.0], Gazala, Tobruk, [31.92, 24.5], Bardia, Sollum, [31.45, 25.45], Sidi Barrani, [31.38, 26.7],
    Mersa Matruh, [31.04, 27.9], [31.0, 28.45], El Alamein, [30.85, 29.4], Alexandria]
  Tobruk by-pass: [Gazala, [31.87, 23.9], [31.92, 24.5]]
