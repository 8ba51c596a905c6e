# Each figure is marked sourced (docs/background/data.md has the credits), recalled, assumed or fitted.
# A figure that is listed under `parameters` is drawn from the fit by each seed, unless you set it.
# docs/background/model.md shows where each enters. Any can be changed with --set, as in --set guns.scale=2.
format: 1
kind: air
title: The Battle of Britain
description: The five weeks from 13 August 1940, on the real map, with the raids that flew.
start: 1940-08-13
end: 1940-09-17
players: {raf: dowding, luftwaffe: plan}

map: {file: battle-of-britain/map.yaml}
airfields: {file: battle-of-britain/airfields.csv}
places: {file: battle-of-britain/places.csv}
types: {file: battle-of-britain/types.yaml}
units: {file: battle-of-britain/units.csv}
moves: {file: battle-of-britain/moves.yaml}
plan: {file: battle-of-britain/plan.yaml}
diary_rules: {file: battle-of-britain/diary-rules.yaml}
record: {file: battle-of-britain/record.csv}
board_game: {file: zocchi-1968/tables.yaml}

fuel:                            # fuel is counted in minutes of cruise
  endurance_scale: 1             # assumed: as the types give it
  climb_burn: 1.3                # assumed: between cruise and combat
  weave_burn: 1.1                # assumed: fighters keeping station on slower bombers
  combat_burn: 1.55              # recalled: a Bf 109 burns 320-400 litres an hour against 220-290
  reserve_min: 7                 # assumed
  spread_min: 7                  # assumed: how far one aircraft's fuel may differ from its leader's

flying:
  form_up_min: 10                # assumed
  low_ft: 2000                   # assumed: the height of a low attack, and of a dive's release
  low_miles: 10                  # assumed: the stretch round the target that is flown low
  escort_above_ft: 2000          # assumed
  hunt_above_ft: 7000            # assumed: 15 September's raids stood from 15,000 to 26,000 ft (sourced)
  hunt_aside_miles: 12           # assumed: the next hex
  ferry_share: 0.2               # assumed: the most of its range a fighter spends reaching the rendezvous
  bomb_endurance_min: 10         # sourced: rule A15, one turn
  least_aircraft: 4              # recalled: a Schwarm
  thin_air_ft: 20000             # assumed: the types' rates of climb are means up to about here
  thin_air_climb_share: 0.5      # recalled: by Park's figures, a squadron took 13 minutes to 20,000 ft and 27 to 30,000

ground:
  landing_min_per_aircraft: 0.2  # assumed: grass fields took a section abreast
  aircraft_per_runway: 40        # assumed: a base that refuels more stands for several fields
  refuel_min: 20                 # sourced: rule A11
  diverted_refuel_min: 60        # assumed
  bomber_turnaround_min: 180     # assumed
  closed_at_damage: 0.7          # assumed
  capacity_lost_when_wrecked: 0.75  # assumed
  refuge_damage: 0.3             # assumed: a field so damaged is badly hit, and takes in no other squadron
  give_up_after_attacks: 3       # assumed: so many bad hits, and a field that is no sector station is given up
  give_up_days: 14               # assumed: the hits are counted over as many days

radar:
  range_scale: 1                 # assumed: as the kinds give it
  strength_error: 0.1            # sourced: rule A4
  height_error_ft: 3000          # assumed
  build_up_min: 15               # recalled: raids were watched gathering over the Pas de Calais
  build_up_min_per_100: 1        # assumed: more for each 100 aircraft that are gathering
  most_build_up_min: 30          # assumed
  sweep_build_up_min: 10         # assumed: fighters on their own have no bombers to wait for
  observer_every_miles: 25       # assumed: how often the controller thinks again about a raid inland
  kinds:
    CH:
      range_miles_by_height_ft: {500: 0, 1000: 25, 2000: 35, 5000: 50, 13000: 83, 15000: 90}  # recalled; 90 is rule A4's
    CHL:
      range_miles_by_height_ft: {200: 0, 500: 25, 2000: 50}  # recalled
  stations: {file: battle-of-britain/radar.csv}

control:
  groups:                        # recalled
    "10": {headquarters: Box, helped_by: ["11"]}
    "11": {headquarters: Uxbridge, helped_by: ["10", "12"]}
    "12": {headquarters: Watnall, helped_by: ["11", "13"]}
    "13": {headquarters: Kenton Bar, helped_by: ["12"]}
  radar_to_filter_min: 1         # assumed split of the whole chain's 4 minutes (sourced)
  filter_to_group_min: 2         # assumed, as above
  group_to_sector_min: 1         # assumed, as above
  observers_to_group_min: 1      # sourced: 40 seconds at most, rounded up
  standby_room_min: 6            # assumed: the extra delay through a bombed room's stand-in
  readiness_min: 4               # assumed: between cockpit readiness (2) and readiness (5), both sourced
  available_min: 20              # assumed: "available" allowed up to 30 (sourced)
  warned_by_first_plot: true     # recalled: squadrons were brought to readiness as a raid built up
  readiness_share: 0.7           # assumed
  contact_chance: 0.7            # assumed
  half_seen_aircraft: 9          # assumed: a Staffel, which can hide in cloud, is half as easy to find
  wide_aircraft: 100             # assumed: a raid of so many is about as wide as a plot's error, some miles
  untracked_contact: 0.5         # assumed: when the last report on a raid failed to come
  standby_contact: 0.45          # assumed: under a bombed operations room. Before the war 30 to 50% of sorties met the enemy, against 90% (sourced)
  sighted_min: 10                # assumed: pilots called out a raid's place, and shell bursts marked it
  vectors: 2                     # assumed
  search_min: 5                  # assumed
  wing_assembly_min: 10          # assumed
  offshore_miles: 5              # assumed: 10 miles' glide (recalled), less the half hex by which the map's coast lies out to sea
  chase_share: 0.8               # assumed: about what an engine would stand for a quarter of an hour
  patrol_sorties_per_day: 280    # sourced: the RAF flew 288 sorties on 17 August, when no raid came
  patrol_aircraft: 6             # assumed: one flight
  patrol_min: 50                 # assumed
  patrol_height_ft: 12000        # assumed
  patrol_miles: 25               # assumed: the furthest from its field
  doctrine:
    fighters_per_raider: 0.7     # assumed
    first_wave_share: 0.7        # assumed: the rest wait until the raid is seen at the coast
    least_aircraft: 6            # assumed: one flight
    most_squadrons: 21           # recalled: 11 Group had about that many up at once in September
    sweep_mph: 240               # assumed: a faster plot is taken for fighters
    sweep_share: 0.5             # assumed: how much of the usual answer a sweep gets
    reach_miles: 130             # assumed: enough to bring 12 Group's southern squadrons to Kent
    look_ahead_miles: 15         # assumed: how far past the plot, or the coast, squadrons are sought
    squadron_aircraft: 12        # recalled
    section_aircraft: 3          # recalled
    flight_aircraft: 6           # recalled: half a squadron
    forward_miles: 40            # assumed: about the depth of a sector
    wing_squadrons: 5            # recalled: the Duxford wing at its largest; read by big-wing
    depth_miles: 60              # assumed: depth and priority refuse battle this near a German fighter field
    priority: [Bf 110, Ju 88]    # sourced: the 1968 playtesters' advice; read by priority
    other_types_share: 0.5       # assumed: how much of the usual answer priority gives to other raids
    replace_share: 0.7           # assumed: of those that have left a raid that is still coming on
    blind_patrol_scale: 2        # assumed: with no radar, three times the patrols; a source gives that as the least

combat:
  raf_lethality: 0.14            # assumed
  luftwaffe_lethality: 0.06      # assumed
  bomber_lethality: 0.12         # assumed
  return_fire: 0.02              # assumed
  destroyed_share: 0.6           # assumed: the rest of those hit are damaged
  limp_miles: 200                # assumed: how far a damaged aircraft can fly, on average
  hunters_per_bounce: 30         # assumed
  hunt_reach_miles: 30           # assumed
  escort_cover: 1.0              # assumed
  tied_escort: true              # recalled: the close escort was under orders to stay with the bombers
  held_up_by_sections: true      # recalled: a section of three flew and attacked together
  dive_exposure: 2               # assumed: dive-bombers are strung out and slow round their dive
  scatter_chance: 0.9            # assumed: a free hunt that has dived into a fight seldom finds its raid again
  harried_exposure: 1.5          # assumed: a formation that has been attacked once is looser
  straggler_exposure: 2          # assumed: a damaged bomber falls behind, and fighters go for it first
  disorder_spread: 0.4           # assumed: how much raids differ in how well they hold together
  low_cover: 0.5                 # assumed: an escort can't stay with bombers that dive
  tie_down: 1                    # assumed: each German picks a fighter at random, and those not picked get through
  most_against_one: 2            # assumed
  height_edge: 1.3               # assumed
  height_edge_ft: 5000           # assumed
  surprise_chance: 0.3           # assumed
  unwarned_surprise_chance: 0.9  # assumed: with no radar warning, squadrons are caught climbing
  surprise_edge: 1.8             # assumed
  close_escort_handicap: 0.75    # assumed: tied to the bombers, fighters fight slowly
  decline_sweep_chance: 0.4      # assumed: squadrons were told to leave fighters alone (recalled)
  fight_min: 5                   # assumed
  break_off_min: 2               # assumed: to get clear of a fight once the fuel limit is reached
  burst_s: 7                     # assumed: two attacks empty a Hurricane's 15 seconds (sourced)
  break_up: 1.5                  # assumed
  experience_per_fight: 0.02     # assumed
  most_experience: 1.2           # assumed
  overclaim: 3                   # recalled: German claims ran at about three times the truth
  overclaim_spread: 0.4          # assumed: how much that differs from raid to raid

crews:
  over_land: {killed: 0.4, wounded: 0.3}    # assumed, with the whole battle's 458 pilots killed and 422 aircrew wounded in view
  over_sea: {killed: 0.7, wounded: 0.1}     # assumed
  accident: {killed: 0.35, wounded: 0.2}    # assumed
  wounded_days: 28               # assumed
  new_experience: 0.6            # assumed: the skill of a novice, or of a new German crew
  trained_per_week: {file: battle-of-britain/training.yaml}
  training_scale: 1              # assumed: as the rates give it. It and the next line act on the defender only
  training_by_date: {1940-09-07: 2}  # assumed: by then the course was down to two weeks (sourced), from four (recalled)
  novice_share: 0.1              # assumed: a fresh squadron had about 20 trained pilots (sourced), and has 23 in all
  novice_days: 21                # assumed: in a quiet squadron
  front_training_share: 0.5      # assumed: a squadron in the battle has little time to teach
  on_duty_share: 0.6             # assumed: those 20 put up 12 aircraft, allowing for rest and leave
  wounded_when_damaged: 0.25     # assumed
  most_sorties_per_day: 4        # sourced: the busiest squadrons on 11 and 30 August
  tired_hours: 15                # assumed: so much flying, not yet slept off, halves a crew's skill
  rest_half_life_days: 3         # assumed
  stabilisation_from: 1940-09-08  # sourced
  front_pilots: 16               # recalled: the least for a class A squadron
  instructors: 6                 # sourced: a training squadron kept five or six

guns:
  scale: 1                       # assumed: as the pools give it
  heavy_pool: 1200               # recalled
  light_pool: 570                # recalled: 550 to 590
  policy: listed
  sites: {file: battle-of-britain/guns.csv}
  moves: {file: battle-of-britain/gun-moves.yaml}
  shift: {share: 0, sector_stations: 1, other_airfields: 0, radar: 0, works: 0}  # assumed: none is moved
  pivots: [Tangmere, Middle Wallop, Duxford, Debden, Wittering, Digby]
  heavy_reach_miles: 6           # assumed
  route_share: 0.5               # assumed: of a site's heavy guns, those that bear on a raid going by
  heavy_hits_per_gun: 0.015      # assumed
  heavy_best_ft: 15000           # assumed: above this their aim falls off
  heavy_halved_every_ft: 7000    # assumed
  light_hits_per_gun: 0.08       # assumed
  full_target_aircraft: 20       # assumed: a smaller raid gives the guns less to shoot at
  aim_halved_by_guns: 150        # assumed

bombing:
  level_accuracy: 0.3            # assumed
  dive_accuracy: 0.7             # assumed
  low_accuracy: 0.55             # assumed
  harried_accuracy: 0.6          # assumed: after an attack by fighters
  stick_aircraft: 3              # assumed: each Kette hits or misses together
  strafing_kg: 30                # assumed: the bombs that one fighter's strafing is worth
  parked_hit_per_tonne: 0.004    # assumed, with the battle's 30 single-engined fighters lost on the ground in view
  exposed_share: 0.25            # assumed: the rest are too well dispersed for one attack to reach
  blackout_accuracy: 0.1         # assumed: at night, for anything smaller than a port
  targets:
    airfield: {tonnes_to_wreck: 20, repair_days: 7, knock_out: 0.35, out_hours: 12}    # assumed; Biggin Hill was reduced for a week (sourced)
    radar: {tonnes_to_wreck: 10, repair_days: 7, knock_out: 4, out_hours: 60}          # assumed; outages ran from 3 hours to 11 days (sourced)
    headquarters: {tonnes_to_wreck: 60, repair_days: 7, knock_out: 1, out_hours: 24}   # assumed
    works: {tonnes_to_wreck: 80, repair_days: 42}     # assumed
    port: {tonnes_to_wreck: 400, repair_days: 30}     # assumed
    convoy: {tonnes_to_wreck: 20, repair_days: 1}     # assumed: another convoy comes
    city: {tonnes_to_wreck: 20000, repair_days: 365, aim_scale: 10}  # assumed: London is hard to miss

production:
  scale: 1                       # assumed: as the works give it
  works: {file: battle-of-britain/works.csv}
  output_by_date:                # recalled: each week's Hurricanes and Spitfires, over the works' 100
    {1940-08-11: 0.74, 1940-08-18: 1.08, 1940-08-25: 0.91, 1940-09-01: 0.9, 1940-09-08: 0.94, 1940-09-15: 0.97}
  engine_stock_weeks: 2          # sourced: rule A20
  stores: {Hurricane: 160, Spitfire: 129, Defiant: 20, Blenheim: 20}  # sourced for 10 August; the last two assumed
  german_per_week: {file: battle-of-britain/german-production.yaml}
  attacker_sorties_per_week: 10000  # assumed: half as much again as the plan's busiest week. See docs/background/model.md
  repair_days: 10                # assumed
  repairs_per_day: {raf: 7, luftwaffe: 12}  # assumed; the RAF's makes 35% of the fighters issued repaired ones (recalled)

maintenance:
  share: 0.2                     # assumed; 18% of Bf 109s and 23% of Bf 110s were unserviceable (sourced)
  usual_hours: 2.3               # assumed, with the 09:00 returns in view: an aircraft's week, at which the share is as given
  wear_share: 0.5                # assumed: how much of the share is due to flying
  rotate_after_crews_lost: 8     # assumed: from 23 pilots to the 15 that can put up 9 aircraft, when Dowding relieved it (sourced)
  quiet_miles: 130               # assumed: beyond the Bf 109's reach
  rest_days: 28                  # assumed: as long as a normal tour at the least (sourced)
  relief_share: 0.8              # assumed: a relief has this much of the worn squadron's aircraft and attack
  front_group: "11"

weather:
  kinds:
    fine: {chance: 0.3, contact: 1, observers: 0.97, accuracy: 1, scrub: 0, patrols: 1}           # assumed
    cloudy: {chance: 0.4, contact: 0.85, observers: 0.8, accuracy: 0.7, scrub: 0.1, patrols: 1}   # assumed
    poor: {chance: 0.3, contact: 0.5, observers: 0.5, accuracy: 0.35, scrub: 0.6, patrols: 1}     # assumed
  clock_ahead_hours: 1           # recalled: British Summer Time
  cloud_base_ft: 1000            # assumed
  night_contact: 0.02            # assumed
  night_accuracy: 0.2            # assumed

background:
  accidents_per_sortie: 0.003    # assumed
  defender_accident_factor: 1    # assumed
  night_accident_factor: 2       # assumed
  reconnaissance_sorties: 40     # assumed: a day
  reconnaissance_loss: 0.03      # assumed
  night_sorties: 150             # assumed: a night, on average
  night_spread: 0.8              # assumed: the diary doesn't give the nights, which ran from a few dozen sorties to 400 (recalled)
  night_loss: 0.003              # assumed: to guns and night fighters
  night_by_date: {1940-07-10: 0.5, 1940-08-08: 1, 1940-09-07: 1.3}  # recalled: few in July, and about 200 over London
  night_targets:                 # assumed shares; the turn to London is sourced
    1940-07-10: {port: 5, works: 3, airfield: 2}
    1940-09-07: {London: 8, port: 1, works: 1}
  off_operations_per_aircraft: 0.0006  # assumed: a day, in training and ferrying. Only the German record counts these

victory:                         # docs/background/model.md gives the reasons
  threshold_opposition: 0.5      # assumed: under it, most bombers come and go unopposed
  opposition_days: 7             # assumed
  raiding_total: 1000            # assumed: about the whole serviceable bomber force (sourced), once
  raiding_days: 3                # assumed: one or two great raids are no campaign
  raiding_bombers: 100           # assumed: more than a day of lone raiders comes to
  unjudged_weather: [poor]       # assumed: bombers that hide in cloud show nothing of who commands the air
  unjudged_miles: 40             # assumed: a raid on Dover or the forward fields is over before it can be met
  most_bombers: 200              # assumed: about what 11 Group's 18 day squadrons could put up at once, so no more need matching in a day
  threshold_fighters: 468        # assumed: Dowding's 52 squadrons (recalled), each down to the 9 aircraft at which he relieved one (sourced)
  days: 3                        # assumed: rule A22
  threshold_endurance: 0.67      # assumed: about where the Luftwaffe stood when it gave up (recalled)

offensive:                       # assumed: the orders of the commander `offensive`; docs/guides/commanders.md explains them
  targets: {main_airfields: 3, other_airfields: 2, radar: 1, works: 1, ports: 0, city: 0}
  later_targets: {main_airfields: 3, other_airfields: 1, radar: 0, works: 1, ports: 0, city: 2}
  switch_week: 4
  raid_bombers: 40
  fighters_per_bomber: 2.5
  close_escort_share: 0.5
  sweep_share: 0.15
  attacks_per_day: 2
  effort: 0.5
  days_per_week: 6
  height_ft: 15000
  reach_share: 0.75
  ferry_share: 0.5
  least_aircraft: 9              # a Staffel
  sweep_aircraft: 90             # a Geschwader
  sweep_ahead_min: 10
  bomber_cycle_min: 400
  daylight_share: 0.75
search: {file: battle-of-britain/search.yaml}

fitted_on: [1940-08-13, 1940-09-17]
posterior: {file: battle-of-britain/posterior.yaml}  # fitted: see docs/guides/calibration.md
usual: {file: battle-of-britain/usual.yaml}  # simulated with that fit
parameters:                      # what `calibrate` fits and `sensitivity` ranks; every range is assumed
  combat.raf_lethality: {low: 0.02, high: 0.2, meaning: hits by each British fighter in a dogfight}
  combat.luftwaffe_lethality: {low: 0.025, high: 0.2, meaning: hits by each German fighter in a dogfight}
  combat.bomber_lethality: {low: 0.015, high: 0.2, meaning: hits by each fighter in a pass at bombers}
  combat.return_fire: {low: 0.007, high: 0.03, meaning: hits by each bomber's gunners}  # they shot down a tenth or more of the fighters lost, and all but German fighters under three tenths (sourced)
  combat.escort_cover: {low: 0.5, high: 5, meaning: how surely the close escort gets in the way}
  combat.dive_exposure: {low: 1.2, high: 3, meaning: how much easier a dive-bomber is to hit round its dive}
  crews.wounded_when_damaged: {low: 0.05, high: 0.5, meaning: crews wounded for each aircraft damaged}
  control.contact_chance: {low: 0.4, high: 0.9, meaning: chance that a vector finds a small raid on a fine day}  # 73 to 88% of those sent then meet a large one; 64% and 79% did on two days (sourced; recalled)
  control.half_seen_aircraft: {low: 4, high: 30, meaning: the size of a raid that is half as easy to find}
  control.doctrine.fighters_per_raider: {low: 0.35, high: 1.1, meaning: fighters sent for each raider plotted}
  weather.kinds.cloudy.contact: {low: 0.6, high: 1, meaning: contact in cloud against fine weather}
  weather.kinds.poor.contact: {low: 0.2, high: 0.9, meaning: contact in poor weather against fine}
  guns.heavy_hits_per_gun: {low: 0.005, high: 0.022, meaning: hits by each heavy gun on a raid}  # the guns made one in seven of all claims (sourced), and get a fifth of the kills at the top
  background.accidents_per_sortie: {low: 0.0005, high: 0.0035, meaning: aircraft destroyed in accidents}  # the top is ten times the USAAF's rate at home, of one in 4,342 hours (sourced), over 90 minutes
  background.defender_accident_factor: {low: 0.33, high: 3, meaning: the RAF's rate of accidents against the Luftwaffe's}
  background.off_operations_per_aircraft: {low: 0.0001, high: 0.002, meaning: German aircraft destroyed off operations each day}
