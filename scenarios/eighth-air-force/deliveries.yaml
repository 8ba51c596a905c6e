# A bomb group's strength rose from 35 to about 60 (recalled). The two steps and their dates are assumed.
Bomb groups rise to 48:
  date: 1943-11-01
  aircraft: 13
  crews: 13
  basis: assumed
  units: [
    401 BG, 445 BG, 446 BG, 448 BG, 447 BG, 457 BG, 466 BG, 482 BG, 93 BG, 389 BG, 44 BG, 96 BG, 388 BG,
    390 BG, 94 BG, 385 BG, 95 BG, 100 BG, 91 BG, 92 BG, 303 BG, 305 BG, 306 BG, 351 BG, 379 BG, 381 BG,
    384 BG, 392 BG, 452 BG, 453 BG, 458 BG]
Bomb groups rise to 60:
  date: 1944-01-01
  aircraft: 12
  crews: 12
  basis: assumed
  units: [
    401 BG, 445 BG, 446 BG, 448 BG, 447 BG, 457 BG, 466 BG, 482 BG, 93 BG, 389 BG, 44 BG, 96 BG, 388 BG,
    390 BG, 94 BG, 385 BG, 95 BG, 100 BG, 91 BG, 92 BG, 303 BG, 305 BG, 306 BG, 351 BG, 379 BG, 381 BG,
    384 BG, 392 BG, 452 BG, 453 BG, 458 BG]
