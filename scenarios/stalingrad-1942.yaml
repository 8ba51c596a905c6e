format: 1
kind: operational
title: Stalingrad 1942
description: >-
  The second summer in Russia, from May 1942 to May 1943. The Axis must take enough industry, oil and
  railways to stop Soviet replacements. The map and the orders of battle are reconstructed.

calendar:
  turns: 13
  start: 1942-05-01
  step: month
  basis: sourced
  source: Connolly, "Starting Stalingrad in 1942", The General 12/4

first: axis
sides:
  axis:
    title: Axis
    stacking: 3
    supply: >-  # Helsinki, Konigsberg, Warsaw, Bucharest, then the west edge
      0511 1604 2304 4208
      1601 1801 2001 2201 2401 2601 2801 3201 3401 3601 3801
    basis: assumed
  soviet:
    title: Soviet Union
    stacking: 3
    supply: >-  # Moscow, Leningrad, Stalingrad, Baku, Sevastopol, Kerch, then the east edge
      1624 0616 3233 4944 4219 4123
      0145 0345 0545 0745 0945 1145 1345 1545 1745 1945 2145 2345 2545 2745 2945 3145 3345
    basis: assumed

map: {file: stalingrad/map.yaml}
terrain: {file: stalingrad/terrain.yaml}
places: {file: stalingrad/places-1942.csv}
units: {file: stalingrad/units-1942.csv}

rules:
  automatic_victory: {enabled: false}  # an option
  railways: {hexes_per_turn: {axis: 10, soviet: 10}, basis: assumed}
  sea_movement: {units_per_turn: {axis: 1, soviet: 1}, basis: assumed}
  weather: {file: stalingrad/weather.yaml}
  isolation: {turns: 2, basis: assumed}
  replacements:
    sides:
      axis:
        factors_per_turn: {1: 4}
        times: 1  # an option: 2 doubles the rate
        cities: [Warsaw, Konigsberg, Bucharest, Riga, Minsk, Kiev, Smolensk, Orel, Kharkov, Stalino]
        basis: sourced
        source: Connolly, "Starting Stalingrad in 1942", The General 12/4
        note: The cities are assumed.
      soviet:
        factors_per_turn: {1: 24}
        most_per_city: 12
        cities: [Moscow, Leningrad, Stalingrad, Gorki, Kuibyshev, Kazan, Saratov, Astrakhan, Yaroslavl, Kalinin,
          Vologda, Tula, Voronezh, Penza, Rostov, Krasnodar, Grozny, Batum, Tiflis, Baku]
        basis: sourced
        source: Connolly, "Starting Stalingrad in 1942", The General 12/4
        note: The rate, the limit and each objective's loss are sourced. The hexes are ours.
        objectives:
          Moscow: {less: 8, places: [Moscow]}
          Stalingrad: {less: 6, places: [Stalingrad]}
          Gorki: {less: 6, places: [Gorki]}
          Kuibyshev: {less: 4, places: [Kuibyshev]}
          Caucasus oil: {less: 4, places: [Maikop, Apsheronsk, Labinsk]}
          Grozny: {less: 3, places: [Grozny]}
          Batum: {less: 3, places: [Batum]}
          Leningrad: {less: 1, places: [Leningrad]}
          Rostov: {less: 1, places: [Rostov]}
          Volga cut:
            less: 3
            needed: 1
            note: The right bank from Gorki to the delta, leaving out hexes beside the cities above.
            hexes: >-
              1533 1433 1334 1434 1335 1435 1536 1436 1537 1637 1737 1836 1937 2037 2137 2237 2337 2436
              2336 2435 2535 2634 2735 2834 2934 3034 3235 3336 3436 3537 3437 3538 3638
          Siberian railway cut:
            less: 2
            needed: 1
            note: From Penza eastward.
            hexes: 2133 2134 2135 2136 2137 2037 2038 2039 2040 1941 1942 1842 1843 1744
          Murmansk railway cut:
            less: 1
            needed: 1
            note: By 1942 its trains came south through Vologda, as the Finns held Petrozavodsk (recalled).
            hexes: 1226 1126 1026 0926 0826 0726 0626 0526 0426 0326 0226 0126
          East edge:
            less: 1
            needed: 3
            repeats: true
            hexes: >-
              0145 0245 0345 0445 0545 0645 0745 0845 0945 1045 1145 1245 1345 1445 1545 1645 1745
              1845 1945 2045 2145 2245 2345 2445 2545 2645 2745 2845 2945 3045 3145 3245 3345

victory:
  no_replacements:
    axis: {turns: 2}
  otherwise: soviet
  basis: sourced
  source: Connolly, "Starting Stalingrad in 1942", The General 12/4
