# A bomb group's strength rose from 35 to about 60 (recalled). The two steps and their dates are assumed.
Bomb groups rise to 48:
  date: 1943-11-01
  aircraft: 13
  crews: 13
  basis: assumed
  units: [
    401 Bomb Group, 445 Bomb Group, 446 Bomb Group, 448 Bomb Group, 447 Bomb Group, 457 Bomb Group,
    466 Bomb Group, 482 Bomb Group, 93 Bomb Group, 389 Bomb Group, 44 Bomb Group, 96 Bomb Group,
    388 Bomb Group, 390 Bomb Group, 94 Bomb Group, 385 Bomb Group, 95 Bomb Group, 100 Bomb Group,
    91 Bomb Group, 92 Bomb Group, 303 Bomb Group, 305 Bomb Group, 306 Bomb Group, 351 Bomb Group,
    379 Bomb Group, 381 Bomb Group, 384 Bomb Group, 392 Bomb Group, 452 Bomb Group, 453 Bomb Group,
    458 Bomb Group]
Bomb groups rise to 60:
  date: 1944-01-01
  aircraft: 12
  crews: 12
  basis: assumed
  units: [
    401 Bomb Group, 445 Bomb Group, 446 Bomb Group, 448 Bomb Group, 447 Bomb Group, 457 Bomb Group,
    466 Bomb Group, 482 Bomb Group, 93 Bomb Group, 389 Bomb Group, 44 Bomb Group, 96 Bomb Group,
    388 Bomb Group, 390 Bomb Group, 94 Bomb Group, 385 Bomb Group, 95 Bomb Group, 100 Bomb Group,
    91 Bomb Group, 92 Bomb Group, 303 Bomb Group, 305 Bomb Group, 306 Bomb Group, 351 Bomb Group,
    379 Bomb Group, 381 Bomb Group, 384 Bomb Group, 392 Bomb Group, 452 Bomb Group, 453 Bomb Group,
    458 Bomb Group]
