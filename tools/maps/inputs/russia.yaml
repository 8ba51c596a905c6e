# The eastern front. Every position is [latitude, longitude], recalled and unchecked, unless it says
# `traced`: such a river follows Natural Earth between its two ends. A course may name a city instead.
# A city on a river is put a few miles back from it, on its own bank.
folder: stalingrad
grid: {rows: 50, columns: 45, lat: 52, lon: 35, hex_miles: 34, west_miles: 690, north_miles: 705}
bounds: [10, 37, 66, 66]
neutral: [Sweden, Turkey, Iran, Åland]
# Natural Earth shows today's lakes. These points lie in reservoirs filled during or after the war.
reservoirs: [[58.45, 38.4], [49.3, 32.7]]
land: [[46.1, 33.7], [45.35, 36.3], [60.35, 29.9], [45.1, 35.3]]  # Perekop, Kerch, the isthmuses
sea: [[58.7, 27.5], [59.95, 28.9], [46.1, 34.7], [45.25, 36.95]]  # Peipus, Kronstadt Bay, the Sivash, Kerch Strait
cities:
  Moscow: [55.8, 37.62]
  Leningrad: [59.88, 30.35]
  Stalingrad: [48.75, 44.35]
  Gorki: [56.2, 43.9]
  Kuibyshev: [53.15, 50.35]
  Kazan: [55.85, 49.25]
  Saratov: [51.6, 45.85]
  Astrakhan: [46.4, 48.2]
  Yaroslavl: [57.55, 39.75]
  Kalinin: [56.7, 35.9]
  Vologda: [59.2, 39.85]
  Petrozavodsk: [61.8, 34.2]
  Tula: [54.15, 37.6]
  Orel: [52.97, 36.07]
  Kursk: [51.73, 36.19]
  Voronezh: [51.67, 39.3]
  Penza: [53.2, 45.0]
  Smolensk: [54.65, 32.05]
  Bryansk: [53.25, 34.3]
  Vitebsk: [55.12, 30.25]
  Pskov: [57.8, 28.45]
  Minsk: [53.9, 27.56]
  Gomel: [52.43, 31.0]
  Brest: [52.1, 23.85]
  Kaunas: [54.95, 24.05]
  Riga: [57.0, 24.3]
  Tallinn: [59.35, 24.8]
  Lwow: [49.84, 24.03]
  Kiev: [50.45, 30.3]
  Odessa: [46.55, 30.65]
  Kharkov: [50.0, 36.23]
  Dnepropetrovsk: [48.35, 34.85]
  Stalino: [48.0, 37.8]
  Sevastopol: [44.65, 33.7]
  Rostov: [47.35, 39.7]
  Krasnodar: [45.12, 39.0]
  Grozny: [43.3, 45.7]
  Batum: [41.65, 41.75]
  Tiflis: [41.72, 44.8]
  Baku: [40.45, 49.6]
  Helsinki: [60.3, 24.95]
  Konigsberg: [54.7, 20.6]
  Warsaw: [52.2, 20.9]
  Cracow: [50.1, 19.95]
  Bucharest: [44.43, 26.1]
places:
  Maikop: [44.6, 40.1]
  Apsheronsk: [44.4, 39.55]
  Labinsk: [44.63, 40.75]
terrain:
  marsh:
    - [[52.5, 24.9], [52.9, 26.6], [52.8, 28.6], [52.3, 29.9], [51.3, 29.9], [51.2, 27.5], [51.4, 25.0]]  # Pripet
    - [[59.7, 31.5], [59.6, 32.6], [58.8, 32.3], [58.8, 31.0]]  # Volkhov
    - [[46.6, 47.6], [46.8, 49.0], [46.0, 49.2], [45.6, 47.6]]  # Volga delta
  mountain:
    - [[49.7, 18.6], [49.7, 21.8], [49.0, 23.9], [48.1, 25.4], [46.9, 26.5], [45.6, 26.8], [45.2, 25.5], [45.1, 23.2],
       [44.6, 22.0], [45.4, 22.0], [45.8, 23.5], [45.8, 25.4], [46.9, 25.0], [47.7, 23.9], [48.8, 22.2], [48.6, 19.0]]  # Carpathians
    - [[44.7, 38.3], [44.2, 40.2], [43.7, 42.6], [42.95, 44.6], [42.9, 46.9], [41.6, 48.4], [40.8, 49.0], [41.3, 47.0],
       [42.1, 45.2], [42.5, 43.0], [43.2, 41.2], [43.8, 39.6]]  # Caucasus
    - [[41.9, 42.3], [41.8, 44.0], [40.9, 45.4], [40.0, 47.0], [39.0, 46.5], [40.9, 42.3]]  # Lesser Caucasus
    - [[44.4, 33.9], [44.9, 34.2], [45.0, 35.0], [44.7, 35.0]]  # Crimea
    - [[43.9, 22.2], [43.1, 23.8], [43.0, 27.0], [42.6, 27.0], [42.4, 23.5], [41.3, 25.5], [40.5, 19.5], [44.0, 18.0]]  # Balkans
rivers:
  Volga: {traced: [[57.2, 32.9], [45.8, 47.7]]}
  Kama: {traced: [[58.0, 56.0], [55.2, 49.3]]}
  Don: {traced: [[54.0, 38.3], [47.1, 39.3]], course: [[47.0, 38.6]]}
  Dnieper: {traced: [[55.8, 33.7], [46.55, 32.4]], course: [[46.4, 31.4]]}
  Dvina: {traced: [[56.9, 32.4], [57.05, 24.05]], course: [[57.4, 23.6]]}
  Dniester: {traced: [[49.3, 22.9], [46.1, 30.4]], course: [[45.8, 30.9]]}
  Vistula: {traced: [[49.9, 18.9], [54.3, 18.9]], course: [[54.7, 19.0]]}
  Danube: {traced: [[47.8, 18.0], [45.2, 29.6]], course: [[45.2, 30.2]]}
  Ural: {traced: [[51.5, 54.0], [47.0, 51.8]]}
  Sukhona: {traced: [[59.5, 39.8], [62.5, 43.5]]}
  Svir: {course: [[61.2, 35.8], [60.95, 34.3], [60.7, 33.5], [60.55, 32.3]]}
  Neva: {course: [[60.2, 31.4], [59.85, 30.8], [60.0, 30.3], [60.0, 29.3]]}
  Volkhov and Lovat: {course: [[56.2, 30.5], [57.15, 31.15], [58.2, 31.4], [58.55, 31.3], [59.45, 32.0], [60.4, 32.3]]}
  Narva and Velikaya: {course: [[56.6, 28.7], [57.35, 28.3], [57.85, 28.2], [58.7, 27.5], [59.35, 28.2], [59.8, 27.9]]}
  Niemen: {course: [[53.5, 26.7], [53.85, 25.7], [53.4, 24.5], [53.7, 23.8], [54.4, 24.05], [54.88, 23.85], [55.08, 22.8], [55.1, 21.9], [55.35, 20.7]]}
  Bug: {course: [[50.0, 24.6], [50.5, 24.25], [51.15, 23.8], [52.07, 23.6], [52.4, 22.7], [52.7, 22.1], [52.5, 21.05], [52.42, 20.6]]}
  San: {course: [[49.3, 22.5], [49.8, 22.8], [50.3, 22.5], [50.75, 21.8]]}
  Berezina: {course: [[54.8, 28.2], [54.2, 28.5], [53.15, 29.25], [52.55, 30.3]]}
  Pripet: {course: [[51.85, 25.3], [52.1, 26.2], [52.1, 27.8], [52.05, 29.25], [51.2, 30.5]]}
  Desna: {course: [[54.3, 33.3], [53.3, 34.45], [52.0, 33.3], [51.4, 32.6], [51.45, 31.3], [50.6, 30.5]]}
  Prut: {course: [[48.5, 25.0], [48.25, 26.7], [47.8, 27.2], [47.0, 28.0], [46.3, 28.15], [45.4, 28.2]]}
  Southern Bug: {course: [[49.4, 27.2], [49.25, 28.5], [48.6, 29.3], [48.05, 30.85], [47.55, 31.35], [46.95, 31.95], [46.4, 31.8]]}
  Donets: {course: [[50.7, 36.7], [49.85, 36.75], [49.2, 37.25], [48.9, 38.4], [48.6, 39.5], [48.2, 40.8], [47.55, 40.9]]}
  Oka: {course: [[53.2, 36.3], [54.5, 36.2], [54.85, 37.5], [55.05, 38.85], [54.65, 39.85], [54.35, 40.7], [54.95, 41.4], [55.55, 42.1], [56.2, 43.4], [56.4, 43.95]]}
  Kuban: {course: [[43.9, 41.9], [44.65, 41.95], [45.05, 41.1], [45.4, 40.55], [45.0, 39.0], [45.1, 38.0], [45.6, 37.2]]}
  Terek: {course: [[43.1, 44.5], [43.65, 44.1], [43.75, 44.7], [43.5, 46.2], [43.85, 46.7], [43.7, 47.9]]}
railways:
  Warsaw to Moscow: [[52.3, 18.0], Warsaw, Brest, [53.13, 26.0], Minsk, [54.5, 30.4], Smolensk, [55.2, 34.3], Moscow]
  Warsaw to Leningrad: [Warsaw, [53.13, 23.15], [54.68, 25.28], [55.88, 26.53], Pskov, [58.74, 29.85], Leningrad]
  Konigsberg to Minsk: [[53.9, 18.4], Konigsberg, Kaunas, [54.68, 25.28], Minsk, [53.14, 29.2], Gomel, [51.2, 32.85], Kharkov]
  Baltic: [Konigsberg, [55.08, 21.9], [55.93, 23.3], Riga, [57.78, 26.03], [58.38, 26.5], Tallinn, [59.25, 28.2], [59.5, 30.1], Leningrad]
  Riga to Moscow: [Riga, [56.5, 27.33], [56.34, 30.53], [56.26, 34.33], Moscow]
  Riga to Orel: [Riga, [55.88, 26.53], [55.48, 28.8], Vitebsk, Smolensk, Bryansk, Orel, [52.62, 38.5], [52.5, 39.95], [52.72, 41.45], Saratov]
  Leningrad to Odessa: [Leningrad, [57.83, 29.97], [56.34, 30.0], Vitebsk, [54.5, 30.4], [52.9, 30.03], [50.95, 28.63], [49.9, 28.6], [49.04, 28.1], [47.75, 29.53], Odessa]
  October: [Leningrad, [59.12, 31.67], [57.88, 34.05], Kalinin, Moscow]
  Murmansk: [Leningrad, [59.75, 31.5], [59.85, 32.4], [60.7, 33.6], Petrozavodsk, [62.6, 34.0]]
  Northern: [[59.85, 32.4], [59.64, 33.5], [59.13, 37.9], Vologda, [58.38, 45.5], [58.6, 49.66], [58.0, 55.5]]
  Archangel: [Moscow, Yaroslavl, Vologda, [62.5, 40.3]]
  Gorki: [Moscow, [56.13, 40.4], Gorki, [58.3, 48.33]]
  Kazan: [Moscow, [55.57, 42.05], [55.4, 43.8], Kazan, [56.5, 55.0]]
  Siberian: [Moscow, [54.63, 39.7], [53.7, 40.07], [53.44, 41.8], Penza, [53.16, 48.47], Kuibyshev, [53.9, 54.5]]
  Moscow to Kiev: [Moscow, [54.1, 35.35], Bryansk, [51.2, 32.85], Kiev, [49.9, 28.6], [49.55, 25.6], Lwow, [50.04, 22.0], Cracow, [50.3, 18.5]]
  Moscow to the Crimea: [Moscow, Tula, Orel, Kursk, Kharkov, [48.3, 35.5], [46.85, 35.37], [46.3, 33.8], [45.6, 34.1], Sevastopol]
  Kerch: [[45.6, 34.1], [45.1, 35.3], [45.35, 36.3]]
  Moscow to Baku: [[53.7, 40.07], [52.5, 39.95], Voronezh, [50.2, 39.57], [48.92, 40.4], Rostov, [45.85, 40.12], [45.0, 41.13], [44.2, 43.13], [43.75, 44.65], Grozny, [42.9, 47.4], [42.0, 48.2], Baku]
  Transcaucasian: [Baku, [40.6, 47.15], Tiflis, [42.15, 42.7], Batum]
  Moscow to Stalingrad: [[52.5, 39.95], [51.2, 42.25], [50.06, 43.24], Stalingrad]
  Stalingrad to the Kuban: [Stalingrad, [47.63, 43.14], [46.47, 41.54], [45.85, 40.12], Krasnodar, [44.85, 37.9]]
  Kiev to Stalingrad: [Kiev, [49.07, 33.0], Dnepropetrovsk, Stalino, [48.15, 40.2], [48.35, 41.83], Stalingrad]
  Donbas: [Kharkov, [48.85, 37.6], Stalino, [47.4, 38.9], Rostov]
  Warsaw to Voronezh: [Warsaw, [51.25, 22.57], [51.2, 24.7], [51.33, 26.6], [50.95, 28.63], Kiev, [51.2, 32.85], Kursk, Voronezh]
  Polesian: [Brest, [52.12, 26.1], [52.13, 29.33], Gomel, Bryansk]
  Kharkov to Penza: [Kharkov, [50.2, 38.1], [50.98, 39.5], [51.2, 42.25], [51.55, 43.17], Penza]
  Astrakhan: [Saratov, [50.95, 46.97], [48.23, 46.72], Astrakhan]
  Rumanian: [Lwow, [48.3, 25.93], [46.57, 26.9], [45.15, 26.8], Bucharest, [45.65, 25.6], [46.77, 23.6], [47.05, 21.93], [47.3, 20.3]]
  Bessarabian: [[46.57, 26.9], [47.16, 27.6], [47.0, 28.85], Odessa, [48.05, 30.85], [48.5, 32.27], Dnepropetrovsk]
  Finnish: [Helsinki, [60.98, 25.66], [60.9, 27.2], [60.8, 28.8], [60.35, 29.9], Leningrad]
  Karelian: [[60.8, 28.8], [61.8, 30.4], [62.1, 32.35], Petrozavodsk]
