# The experiments behind `airwar claims`. All their figures are assumed. A setup is the scenario with some
# values `set` and some `players` changed; an effect is a figure `of` one setup, or `minus` that of another.
# The margin is the airframe works left standing, or minus the weeks, counting the last, that the Germans
# had in hand.
setups:
  usual: {players: {raf: depth, luftwaffe: north-first}}
  forward: {players: {raf: forward, luftwaffe: north-first}}
  fighter contest:
    players: {raf: forward}
    set:
      types.Bf 109.attack: 0.42
      types.Bf 110.attack: 0.42
      control.doctrine.fighters_per_raider: 1
      control.doctrine.sweep_share: 1
      flying.ferry_share: 0.35
    raids:
      - {time: "10:00", target: London, fleet: 2, free_hunt: {fighters: 150}}
      - {time: "14:00", target: Southampton, fleet: 3, free_hunt: {fighters: 100}}
  Bf 110s first:
    players: {raf: priority, luftwaffe: north-first}
    set: {control.doctrine.priority: [Bf 110]}
  Ju 88s first:
    players: {raf: priority, luftwaffe: north-first}
    set: {control.doctrine.priority: [Ju 88]}
  north late:
    players: {raf: depth, luftwaffe: north-first}
    set: {board_game.staff.north_from_week: 3}
  lone dashes:
    days: 1
    tracks: true
    set: {control.doctrine.most_squadrons: 0}
    raids:
      - {time: "10:00", target: Crewe, free_hunt: {JG 26: 10}}
      - {time: "10:00", target: Stockport, free_hunt: {JG 26: 10}}
      - {time: "10:00", target: Crewe, free_hunt: {JG 52: 10}}
      - {time: "10:00", target: Crewe, free_hunt: {JG 3: 10}}
  no dash:
    players: {raf: depth, luftwaffe: north-first}
    set: {board_game.staff.dash_aircraft: 0}
  bare pivot:
    days: 1
    players: &grounded {raf: dowding}
    set: {control.doctrine.most_squadrons: 0, guns.policy: listed}
    raids: &strafers [{time: "10:00", target: Tangmere, bombers: {Bf 109: 200}}]
  500 guns:
    days: 1
    players: *grounded
    set: &guns {control.doctrine.most_squadrons: 0, guns.policy: listed, guns.sites.Tangmere.light: 500}
    raids: *strafers
  500 guns swamped:
    days: 1
    players: *grounded
    set: *guns
    raids: [{time: "10:00", target: Tangmere, bombers: {Bf 109: 400}}]
  probes:
    players: {raf: depth, luftwaffe: north-first}
    set: {guns.policy: by-value}
  no probes:
    players: {raf: depth, luftwaffe: north-first}
    set: {guns.policy: by-value, board_game.staff.probe_aircraft: 0}
  200 Bf 110s:
    days: 1
    players: *grounded
    set: {control.doctrine.most_squadrons: 0, guns.policy: listed}
    raids: [{time: "10:00", target: Rochester, bombers: {ZG 26: 100, ZG 2: 100}}]
  works: {players: {raf: depth, luftwaffe: works}, set: {board_game.staff.opening_weeks: 2}}
  ports: {players: {raf: depth, luftwaffe: ports}, set: {board_game.staff.opening_weeks: 2}}
  airfields: {players: {raf: depth, luftwaffe: airfields}, set: {board_game.staff.opening_weeks: 2}}
  divided: {players: {raf: depth, luftwaffe: divided}, set: {board_game.staff.opening_weeks: 2}}

claims:
  C1:
    says: The RAF does better refusing battle over the south and defending in depth.
    assumes: >-
      The German plays north-first. One standing works wins the game, so the south is worth little, and
      Bf 109s can escort only about 190 miles. The doctrine figures that both commanders share were
      chosen by trial to suit depth.
    effects:
      - {what: "RAF margin, depth less forward", figure: margin, of: usual, minus: forward, above: 0}
      - {what: "German wins, depth less forward", figure: luftwaffe_wins, of: usual, minus: forward}
  C2:
    says: The Germans can lose 1.5 fighters for each British one and still win the air.
    assumes: >-
      Two sweeps a day for five weeks, each answered in equal numbers, with German fire cut to give about that
      exchange. Winning the air is ending with more fighters. No works is bombed, so the RAF builds 146 a
      week against 68.
    effects:
      - {what: German fighters left less British, figure: fighter_lead, of: fighter contest, above: 0}
      - {what: German fighters lost for each British one, figure: fighter_exchange, of: fighter contest}
  C3:
    says: The RAF does better attacking Bf 110s first, and Ju 88s before other bombers.
    assumes: >-
      The type is guessed from a plot's speed, and other raids get half the usual answer while a wanted one
      is coming in. Bf 110s keep to the south under escort, so a third of the squadrons stay there to meet them.
    effects:
      - {what: "RAF margin, Bf 110s first less depth", figure: margin, of: Bf 110s first, minus: usual, above: 0}
      - {what: "RAF margin, Ju 88s first less depth", figure: margin, of: Ju 88s first, minus: usual, above: 0}
  C4:
    says: The Germans must wreck the northern works by the end of week 2, unescorted, or never will.
    assumes: >-
      The north is left alone for two weeks, and then attacked before anything else. Never means in under
      one game in ten.
    effects:
      - {what: "All six fall, begun in week 3", figure: north_falls, of: north late, below: 0.1}
      - {what: "All six fall, begun in week 1", figure: north_falls, of: usual}
      - {what: "German wins, week 3 less week 1", figure: luftwaffe_wins, of: north late, minus: usual}
  C5:
    says: >-
      A Bf 109 dash from Wissant, Calais or Marquise reaches the north for ten minutes at most, and cuts
      bomber losses.
    assumes: >-
      The Bf 109's nine turns were chosen to make the dash just possible (A9), so the first half is no
      finding. The dash is up to 300 fighters, timed to arrive with the bombers; without it they are free to escort.
    effects:
      - {what: Turns in which it can fight in the north, figure: north_turns, of: lone dashes, above: 0, below: 2}
      - {what: Minutes flown north of 53 degrees, figure: north_min, of: lone dashes}
      - {what: "Bombers lost per 100 sorties, dash less none", figure: bomber_loss_percent, of: usual, minus: no dash, below: 0}
  C6:
    says: 500 to 1,000 light guns on a pivot base make refuelling there safe.
    assumes: >-
      Tangmere's 58 fighters are all caught on the ground. Safe means under one lost to 200 strafers. On our
      table 500 guns destroy about 250 aircraft, so a larger attack gets through.
    effects:
      - {what: "Fighters lost, 500 guns and 200 strafers", figure: ground_losses, of: 500 guns, below: 1}
      - {what: "Fighters lost, no guns and 200 strafers", figure: ground_losses, of: bare pivot}
      - {what: "Fighters lost, 500 guns and 400 strafers", figure: ground_losses, of: 500 guns swamped}
  C7:
    says: Probing guns with one or two aircraft pays, though it can cost over 100 aircraft a week.
    assumes: >-
      Guns are placed by value, so that cities differ. Two aircraft go to each city whose guns are unknown,
      and what they find can shape only the next week's orders (A3).
    effects:
      - {what: "RAF margin, probes less none", figure: margin, of: probes, minus: no probes, below: 0}
      - {what: Aircraft lost probing in a game, figure: probe_losses, of: probes}
  C8:
    says: 200 bomb-laden Bf 110s destroy an undefended works.
    assumes: >-
      Each carries 500 kg, and the claim holds if the works falls more often than not. It rests wholly on
      our bombing table, and on works_points, which was tuned for C10.
    effects:
      - {what: The works falls, figure: any_works_falls, of: 200 Bf 110s, above: 0.5}
  C9:
    says: >-
      Concentrating all three air fleets on one of ports, works or airfields beats dividing them, and works
      is the best of the three.
    assumes: >-
      Each idea is followed for two weeks, and then all turn to the works. Only works count towards victory
      (A22), so nothing stands for the starvation that bombing the ports was meant to bring. Medium bombers
      attack only those bases whose guns are known to be few.
    effects:
      - {what: "RAF margin, works less divided", figure: margin, of: works, minus: divided, below: 0}
      - {what: "RAF margin, ports less divided", figure: margin, of: ports, minus: divided, below: 0}
      - {what: "RAF margin, airfields less divided", figure: margin, of: airfields, minus: divided, below: 0}
      - {what: "RAF margin, works less ports", figure: margin, of: works, minus: ports, below: 0}
      - {what: "RAF margin, works less airfields", figure: margin, of: works, minus: airfields, below: 0}
  C10:
    says: The tournament game is evenly matched.
    assumes: >-
      This is no finding: the tables are ours, and works_points was tuned to make it so. Best play is the
      best mixture of the built-in commanders, and a person may do better.
    effects:
      - {what: German wins under best play, figure: luftwaffe_wins, of: best play, above: 0.35, below: 0.65}
