# Stalingrad 1942 with Connolly's free set-up (Steps 1 and 2). His allowances and front line are on a picture
# that we lack. So each army's sector is drawn round the units of stalingrad-1942, and its allowance is assumed
# to be what starts there, plus the 2 factors that he lets an army keep in reserve.
format: 1
extends: stalingrad-1942
title: Stalingrad 1942, with a free set-up
description: >-
  The second summer in Russia, from May 1942 to May 1943. First the Axis and then the Soviets share their units
  among their armies and place them. The map, the orders of battle and the allowances are reconstructed.

rules:
  free_set_up:
    basis: sourced
    source: Connolly, "Starting Stalingrad in 1942", The General 12/4
    sides:
      axis:
        basis: sourced
        source: Connolly, "Starting Stalingrad in 1942", The General 12/4, Step 1
        note: The sectors are next to the front, whose hexes are assumed. He places the reserve after Step 2.
        linked_hexes: 2  # zones of control overlap
        covered: >-  # the whole front but Finland
          0815 0816 0916 1016 1116 1216 1317 1417 1518 1618 1619 1720 1820 1921 2021 2121 2221 2222 2323 2422
          2523 2622 2723 2822 2923 3022 3123 3223 3324 3424 3425 3525 3625 4019 4020
        armies:
          Finland: {factors: 35, most: {armour: 0}, basis: assumed, hexes: 0121 0220 0320 0321 0415 0416 0419}
          18th Army: {factors: 27, most: {armour: 0}, basis: assumed, hexes: 0815 0816 0916 1016}
          16th Army: {factors: 13, most: {armour: 1}, basis: assumed, hexes: 1116 1216 1317}
          9th Army: {factors: 29, most: {armour: 2}, basis: assumed, hexes: 1417 1518 1618 1619}
          4th Army: {factors: 32, most: {armour: 1}, basis: assumed, hexes: 1720 1820 1921}
          2nd Panzer Army: {factors: 20, most: {armour: 1}, basis: assumed, hexes: 2021 2121 2221 2222 2323}
          2nd Army: {factors: 23, most: {armour: 2}, basis: assumed, hexes: 2422 2523 2622}
          6th Army: {factors: 27, most: {armour: 1}, basis: assumed, hexes: 2723 2822 2923 3022}
          1st Panzer Army: {factors: 29, most: {armour: 1}, basis: assumed, hexes: 3123 3223 3324}
          17th Army: {factors: 18, most: {armour: 1}, basis: assumed, hexes: 3424 3425 3525 3625}
          11th Army: {factors: 18, most: {armour: 0}, basis: assumed, hexes: 4019 4020}
          Reserve: {factors: 21, most: {armour: 0}, basis: assumed}
      soviet:
        basis: sourced
        source: Connolly, "Starting Stalingrad in 1942", The General 12/4, Step 2
        note: >-
          The sectors reach two hexes back from the front, whose hexes are assumed. They also take in five hexes
          where stalingrad-1942 has units farther back. The last three are its garrisons in the rear.
        linked_hexes: 3  # zones of control touch
        garrisons:
          The Crimea: {factors: 4-6-4, hexes: 4122 4123 4219 4220}
        armies:
          Karelian Front: {factors: 8, most: {shock: 0}, basis: assumed, hexes: 0123 0124 0222 0223 0323 0423}
          7th Army: {factors: 8, most: {shock: 0}, basis: assumed, hexes: 0422 0521 0522 0523 0620 0621 0622 0721}
          Leningrad Front: {factors: 15, most: {shock: 0}, basis: assumed, hexes: 0616 0617}
          Volkhov Front: {factors: 17, most: {shock: 1}, basis: assumed,
            hexes: 0618 0619 0718 0719 0720 0818 0819 0918 0919}
          North-West Front: {factors: 17, most: {shock: 1}, basis: assumed, hexes: 1018 1019 1118 1119 1218 1219 1319}
          Kalinin Front: {factors: 31, most: {shock: 2}, basis: assumed,
            hexes: 1320 1321 1419 1420 1421 1422 1521 1522 1621 1622}
          West Front: {factors: 43, most: {shock: 0}, basis: assumed,
            hexes: 1722 1723 1822 1823 1824 1923 1924 2023 2024 2124 2125}
          Bryansk Front: {factors: 36, most: {shock: 0}, basis: assumed,
            hexes: 2224 2225 2325 2326 2424 2425 2426 2525 2526 2624 2625 2626 2725 2726 2824}
          South-West Front: {factors: 33, most: {shock: 0}, basis: assumed,
            hexes: 2825 2925 2926 3024 3025 3125 3126 3127 3225 3226 3227}
          South Front: {factors: 25, most: {shock: 0}, basis: assumed,
            hexes: 3228 3327 3328 3427 3428 3527 3528 3627 3628 3727 3728 3826 3827}
          Crimean Front: {factors: 8, most: {shock: 0}, basis: assumed, hexes: 4122 4123}
          Sevastopol: {factors: 9, most: {shock: 0}, basis: assumed, hexes: 4219 4220}
          Moscow Zone: {factors: 12, most: {shock: 0}, basis: assumed, hexes: 1524 1525 1623 1624 1625 1724 1725}
          Stalingrad Reserve: {factors: 9, most: {shock: 0}, basis: assumed, hexes: 3133 3134 3232 3233 3234 3333 3334}
          North Caucasus Front: {factors: 6, most: {shock: 0}, basis: assumed,
            hexes: 4026 4027 4126 4127 4128 4226 4227}
