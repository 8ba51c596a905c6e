# A base for a campaign of your own: see docs/guides/own-campaign.md. It can be extended, but not run.
# It takes the model's general numbers from battle-of-britain.yaml, whose comments explain them, and sheds
# all that belongs to 1940. Every figure here is assumed.
format: 1
extends: battle-of-britain
replace: [start, end, players, map, airfields, places, types, units, moves, plan, diary_rules, record, board_game,
  search, parameters, posterior, fitted_on, usual,
  radar.stations, control.groups, combat.raf_lethality, combat.luftwaffe_lethality,
  crews.trained_per_week, crews.training_by_date, crews.stabilisation_from,
  guns.heavy_pool, guns.light_pool, guns.sites, guns.moves, guns.pivots,
  production.works, production.output_by_date, production.stores, production.german_per_week,
  production.attacker_sorties_per_week, production.repairs_per_day,
  maintenance.front_group, background.night_by_date, background.night_targets,
  victory.threshold_fighters, victory.unjudged_miles]

sides:
  defender: {name: defence, ground: home}
  attacker: {name: enemy}
  observers: the observers
combat: {defender_lethality: 0.1, attacker_lethality: 0.1}  # neither side is favoured
control:
  patrol_sorties_per_day: 0
  doctrine: {priority: []}
maintenance: {rotate_after_crews_lost: 0}
weather: {clock_ahead_hours: 0}
background: {reconnaissance_sorties: 0, night_sorties: 0, off_operations_per_aircraft: 0}
