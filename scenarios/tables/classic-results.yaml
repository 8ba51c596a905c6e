# The results table of every operational game that gives no `results` of its own.
# AE attacker eliminated, AB attacker back 2, EX exchange, DB defender back 2, DE defender eliminated.
basis: recalled
note: The classic table as commonly reproduced, not checked against a printed one. One reproduction has AB at 1-1 on a 3.
columns: [1-6, 1-5, 1-4, 1-3, 1-2, 1-1, 2-1, 3-1, 4-1, 5-1, 6-1]
rows:
  1:     [AE,  AE,  AB,  AB,  DB,  DE,  DE,  DE,  DE,  DE,  DE]
  2:     [AE,  AE,  AE,  AB,  EX,  EX,  EX,  EX,  EX,  DB,  DB]
  3:     [AB,  AB,  AB,  AB,  AB,  DB,  DB,  DB,  DE,  DE,  DE]
  4:     [AE,  AB,  AB,  AB,  AB,  AB,  AB,  DB,  DB,  DB,  DE]
  5:     [AE,  AE,  AE,  AE,  AE,  AE,  EX,  EX,  DB,  DE,  DE]
  6:     [AE,  AE,  AE,  AE,  AE,  AE,  AE,  DE,  DE,  DE,  DE]
