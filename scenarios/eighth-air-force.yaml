# Each figure is marked sourced, recalled, assumed or fitted. docs/background/eighth-air-force.md has the credits.
# A figure with no mark is assumed, and is as in battle-of-britain.yaml, whose comments say what it means.
format: 1
kind: air
title: The Eighth Air Force
description: The American daylight raids of 12 August 1943 to 29 March 1944, on 66 mission days.
start: 1943-08-12
end: 1944-03-29
sides:
  defender: {name: luftwaffe, ground: europe, force: The German fighter force}
  attacker: {name: usaaf, ground: england, title: USAAF, adjective: American, people: the Americans}
  observers: the reporting service
players: {luftwaffe: nearest, usaaf: plan}

map: {file: eighth-air-force/map.yaml}
airfields: {file: eighth-air-force/airfields.csv}  # assumed: each German field refuels for four, since few are listed
places: {file: eighth-air-force/places.csv}
types: {file: eighth-air-force/types.yaml}
units: {file: eighth-air-force/units.csv}
moves: {file: eighth-air-force/moves.yaml}
deliveries: {file: eighth-air-force/deliveries.yaml}
plan: {file: eighth-air-force/plan.yaml}
record: {file: eighth-air-force/record.csv}

fuel:
  climb_burn: 1.3
  weave_burn: 1.1
  combat_burn: 2                 # assumed: long-range cruise is further below full power than it was in 1940
  reserve_min: 12                # assumed
  spread_min: 7

flying:
  form_up_min: 10
  low_ft: 2000
  low_miles: 10
  escort_above_ft: 2000
  hunt_above_ft: 7000
  hunt_aside_miles: 12
  ferry_share: 0.2
  bomb_endurance_min: 10
  relay_miles: 175               # sourced: a group stayed with the bombers for 150 to 200 miles
  relay_fight_min: 5             # assumed: one fight

ground:
  landing_min_per_aircraft: 0.2
  aircraft_per_runway: 40
  refuel_min: 30                 # assumed: for a whole Gruppe
  diverted_refuel_min: 45        # assumed: fields were stocked for strangers (recalled)
  bomber_turnaround_min: 180
  closed_at_damage: 0.7
  capacity_lost_when_wrecked: 0.75

radar:
  strength_error: 0.1
  height_error_ft: 3000
  build_up_min: 40               # recalled: the bombers were heard assembling for about an hour
  most_build_up_min: 60
  observer_every_miles: 35       # assumed: ten minutes of the bombers' flight
  kinds:
    radio: {range_miles_by_height_ft: {0: 300}}  # assumed: enough to hear all the bases
    coastal: {range_miles_by_height_ft: {330: 31, 3300: 50, 9800: 81, 19700: 118, 26200: 130}, follows_raids: true}  # sourced: Wassermann
    inland: {range_miles_by_height_ft: {330: 19, 3300: 37, 9800: 62, 19700: 75}, follows_raids: true}  # sourced: Freya
  stations: {file: eighth-air-force/radar.csv}

control:
  groups:                        # the divisions are sourced or recalled; each is assumed to be helped by its neighbours
    "1": {headquarters: Doberitz, helped_by: ["2", "3", "7"]}
    "2": {headquarters: Stade, helped_by: ["1", "3"]}
    "3": {headquarters: Deelen bunker, helped_by: ["1", "2", "4", "5"]}
    "4": {headquarters: Metz, helped_by: ["2", "3", "5", "7"]}
    "5": {headquarters: Jouy-en-Josas, helped_by: ["3", "4"]}
    "7": {headquarters: Schleissheim, helped_by: ["1", "2", "3", "4"]}
  radar_to_filter_min: 1
  filter_to_group_min: 2
  group_to_sector_min: 1
  observers_to_group_min: 2      # assumed
  standby_room_min: 6
  readiness_min: 4
  available_min: 20
  readiness_share: 0.9           # assumed: the warning was long
  contact_chance: 0.8            # assumed
  half_seen_aircraft: 9
  untracked_contact: 0.5
  standby_contact: 0.45
  vectors: 2
  search_min: 5
  wing_assembly_min: 10
  offshore_miles: 10
  chase_share: 0                 # assumed: its fighters cruise faster than the bombers
  patrol_sorties_per_day: 0      # assumed: none is modelled
  patrol_aircraft: 4
  patrol_min: 50
  patrol_height_ft: 12000
  patrol_miles: 25
  doctrine:
    fighters_per_raider: 0.7     # assumed
    first_wave_share: 1          # assumed: none is held back, since each waits on the ground until it must go
    least_aircraft: 12           # assumed: a Staffel
    most_squadrons: 15           # assumed
    sweep_mph: 270               # assumed: a faster plot is taken for fighters
    sweep_share: 0               # recalled: the fighters were told to leave the escorts alone
    reach_miles: 150             # assumed
    look_ahead_miles: 60         # assumed
    squadron_aircraft: 40        # recalled: a whole Gruppe went up together
    section_aircraft: 4          # recalled: a Schwarm
    wing_squadrons: 3            # recalled: a Geschwader; read by big-wing
    depth_miles: 300             # assumed: about a P-47's reach; read by depth and priority
    priority: [B-24]             # assumed; read by priority
    other_types_share: 0.5
    replace_share: 0.7
    remnant_share: 0.2           # assumed: a worn Gruppe still goes up, if it has two Schwärme
    timed_take_off: true         # assumed
    wait_for_escort_min: 30      # assumed; that they waited is recalled
    land_away: true              # recalled

combat:
  defender_lethality: 0.04       # assumed
  attacker_lethality: 0.12       # assumed
  bomber_lethality: 0.12         # assumed
  return_fire: 0.02
  destroyed_share: 0.6
  limp_miles: 1000               # assumed: for a bomber with four engines
  hunters_per_bounce: 30
  hunt_reach_miles: 30
  escort_cover: 3                # assumed
  disorder_spread: 0.4
  box_cover: 2                   # assumed
  box_aircraft: 18               # recalled: a group's combat box held 18 to 21
  straggler_exposure: 2          # assumed
  written_off_share: 0.2         # assumed
  low_cover: 0.5
  tie_down: 0.6
  most_against_one: 2
  height_edge: 1.3
  height_edge_ft: 5000
  surprise_chance: 0.3
  unwarned_surprise_chance: 0.9
  surprise_edge: 1.8
  close_escort_handicap: 1       # assumed: there is no free hunt here to be worse than
  decline_sweep_chance: 0.9      # assumed, from the order to leave the escorts alone
  fight_min: 5
  break_off_min: 2
  burst_s: 7
  break_up: 0                    # recalled: fighters never turned one of these raids back
  experience_per_fight: 0.02
  most_experience: 1.2
  overclaim: 4                   # assumed; on 17 August the gunners claimed six times the truth (sourced)

crews:
  over_land: {killed: 0.35, wounded: 0.2}   # assumed
  over_sea: {killed: 0.7, wounded: 0.1}
  accident: {killed: 0.15, wounded: 0.2}    # assumed: most write-offs were landed
  wounded_days: 42               # assumed
  new_experience: 0.6            # assumed: a new German pilot had half an American's hours (recalled)
  trained_per_week:              # assumed. The Germans get a quarter of the 63 a week (recalled); the Americans, all they need
    {Bf 109: 10, Fw 190: 6, Bf 110: 3, Me 410: 1, B-17: 100, B-24: 40, P-47: 40, P-38: 15, P-51: 20}
  training_by_date: {1944-01-01: 3}  # assumed: half of the 105 a week that kept up their numbers in 1944 (sourced)
  on_duty_share: 0.8             # assumed: few days needed more than one sortie
  most_sorties_per_day: 3        # recalled

guns:
  heavy_pool: 5807               # the sum of the sites; about 5,300 were sourced for early 1944, in Germany alone
  light_pool: 0                  # assumed: none reaches these raids
  sites: {file: eighth-air-force/guns.csv}
  heavy_reach_miles: 6
  route_share: 0.3               # assumed: routes were drawn round the known guns
  heavy_hits_per_gun: 0.03       # assumed
  heavy_best_ft: 20000           # assumed: the 88 mm gun was effective to about 26,000 ft (recalled)
  light_hits_per_gun: 0.08
  full_target_aircraft: 300      # assumed: a longer stream stays longer under fire
  aim_halved_by_guns: 400        # assumed

bombing:
  level_accuracy: 0.25           # assumed
  dive_accuracy: 0.7
  low_accuracy: 0.55
  harried_accuracy: 0.6
  stick_aircraft: 18             # recalled: a box bombed on its leader's signal
  strafing_kg: 30
  parked_hit_per_tonne: 0.004
  targets:                       # assumed
    airfield: {tonnes_to_wreck: 100, repair_days: 7}
    works: {tonnes_to_wreck: 150, repair_days: 42}
    port: {tonnes_to_wreck: 2000, repair_days: 30}
    convoy: {tonnes_to_wreck: 20, repair_days: 1}
    city: {tonnes_to_wreck: 20000, repair_days: 365}

production:
  # Assumed: half of the German output goes to other fronts, and half of the rest to accidents and raids not flown here.
  works: {file: eighth-air-force/works.csv}
  output_by_date: {1944-01-01: 1.3}  # recalled
  engine_stock_weeks: 0          # engines are not modelled
  stores: {Bf 109: 60, Fw 190: 40, B-17: 100, B-24: 40, P-47: 60, P-38: 30, P-51: 30}  # assumed
  attacker_per_week: {B-17: 100, B-24: 40, P-47: 40, P-38: 15, P-51: 20}  # assumed: all that is needed
  repair_days: 10
  repairs_per_day: {luftwaffe: 10, usaaf: 40}  # assumed

maintenance:
  share: 0.2
  wear_share: 0                  # assumed: missions were days apart
  rotate_after_crews_lost: 0     # recalled: units were not rested
  quiet_miles: 0                 # assumed: novices learn as fast anywhere
  front_group: "3"

weather:
  kinds:                         # assumed. The plan says when a mission day was poor, so none is drawn
    fine: {chance: 0.4, contact: 1, observers: 0.97, accuracy: 1, scrub: 0, patrols: 1}
    cloudy: {chance: 0.6, contact: 0.7, observers: 0.8, accuracy: 0.5, scrub: 0.1, patrols: 1, abort: 0.05, scatter: 0.1}
    poor: {chance: 0, contact: 0.6, observers: 0.7, accuracy: 0.4, scrub: 0.6, patrols: 1, abort: 0.5, scatter: 0.3}
  clock_ahead_hours: 1           # assumed: the sources don't name their time zone
  night_contact: 0.02
  night_accuracy: 0.2

background:
  accidents_per_sortie: 0.003    # assumed
  night_accident_factor: 2
  reconnaissance_sorties: 0      # none of this flying is in the record
  reconnaissance_loss: 0
  night_sorties: 0
  night_loss: 0

victory:                         # assumed. Only the threshold of strength differs from 1940's
  threshold_fighters: 260        # two thirds of the 390 with which it starts, as 468 is of Fighter Command's 700 or so
  days: 3

fitted_on: [1943-08-12, 1944-01-30]
posterior: {file: eighth-air-force/posterior.yaml}  # fitted
usual: {file: eighth-air-force/usual.yaml}  # simulated, by airwar validate
parameters:                      # what `calibrate` fits; every range is assumed
  combat.bomber_lethality: {low: 0.03, high: 0.4, meaning: hits by each fighter in a pass at a lone bomber}
  combat.return_fire: {low: 0.003, high: 0.06, meaning: hits by a lone bomber's gunners}
  combat.defender_lethality: {low: 0.01, high: 0.2, meaning: hits by each German fighter in a dogfight}
  combat.attacker_lethality: {low: 0.03, high: 0.3, meaning: hits by each American fighter in a dogfight}
  combat.escort_cover: {low: 1, high: 15, meaning: how surely the escort gets in the way}
  combat.tie_down: {low: 0.3, high: 1.5, meaning: how much of a Gruppe a dogfight keeps from the bombers}
  combat.disorder_spread: {low: 0.1, high: 0.5, meaning: how much raids differ in how well they hold together}  # less than in 1940: each is many boxes
  control.doctrine.fighters_per_raider: {low: 0.3, high: 1.5, meaning: fighters sent for each raider plotted}
  weather.kinds.cloudy.contact: {low: 0.3, high: 1, meaning: contact in cloud against fine weather}
  weather.kinds.poor.contact: {low: 0.2, high: 1, meaning: contact in poor weather against fine}
  guns.heavy_hits_per_gun: {low: 0.005, high: 0.1, meaning: hits by each heavy gun on a large raid}
  background.accidents_per_sortie: {low: 0.001, high: 0.015, meaning: aircraft written off on landing}
