# Three moves are from C. Grant, "Battle", parts XXIX and XXXI: infantry 3 inches, a tank across country 8,
# and an armoured car by road 24. Every other value is assumed: the articles give none.
rifles:
  {role: infantry, label: Rif, points: 2, defence_points: 4, move_inches: 3,
   weapons: [rifle, rocket launcher], basis: assumed}
assault troops:
  {role: infantry, label: SMG, points: 2, defence_points: 4, move_inches: 3,
   weapons: [sub-machine gun, rocket launcher], basis: assumed}
machine guns:
  {role: infantry, label: MG, points: 3, defence_points: 4, move_inches: 3,
   weapons: [heavy machine gun], basis: assumed}
observer: {role: observer, label: Obs, points: 2, defence_points: 4, move_inches: 3, basis: assumed}
lorry:
  {role: transport, label: Lor, points: 1, defence_points: 2, move_inches: 6, road_move_inches: 18,
   basis: assumed}
half-track:
  {role: transport, label: HT, points: 2, defence_points: 4, armoured: true, move_inches: 9,
   road_move_inches: 18, basis: assumed}
armoured car:
  {role: armoured-car, label: AC, points: 3, defence_points: 4, armoured: true, move_inches: 9,
   road_move_inches: 24, weapons: [light gun, heavy machine gun], basis: assumed}
tank:
  {role: tank, label: Tk, points: 6, defence_points: 10, armoured: true, move_inches: 8,
   road_move_inches: 12, weapons: [tank gun, tank shell, heavy machine gun], basis: assumed}
anti-tank gun:
  {role: anti-tank, label: AT, points: 4, defence_points: 4, move_inches: 1,
   weapons: [anti-tank gun], basis: assumed}
howitzers: {role: artillery, label: How, points: 5, defence_points: 3, weapons: [howitzer], basis: assumed}
fighter-bomber with bombs: {role: air, label: FB, points: 0, weapons: [bombs], basis: assumed}
fighter-bomber with rockets: {role: air, label: FB, points: 0, weapons: [rockets], basis: assumed}
