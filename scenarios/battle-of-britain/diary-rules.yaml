# How a diary becomes raids; docs/guides/diary.md gives the rules. No figure belongs to a single day, and none
# was chosen by looking at losses. "From the diary" means the median of diary.csv's rows that give one.

counted_share: 0.6               # from the diary: counted / sorties

activities:                      # the major attacks' and sweeps' sorties are from the diary; the rest is assumed
  reconnaissance: {sorties: 60, reconnaissance_share: 1}
  small_raids: {sorties: 150, reconnaissance_share: 0.4, patrol_share: 0.5}
  fighter_sweeps: {sorties: 720, reconnaissance_share: 0.05}
  one_major_attack: {sorties: 586, reconnaissance_share: 0.05, attacks_at: [0.6], patrol_share: 0.5}
  two_major_attacks: {sorties: 740, reconnaissance_share: 0.05, attacks_at: [0.35, 0.7], patrol_share: 0.5}
  three_or_more_major_attacks: {sorties: 1059, reconnaissance_share: 0.05, attacks_at: [0.25, 0.52, 0.78], patrol_share: 0.5}

# From the diary: sorties against the figure above. No poor day gives sorties, so those come from `counted`.
weather_effort: {fine: 1.12, cloudy: 0.96, poor: 0.69}

phases:                          # the dates and shares are recalled, roughly; heights and effort are assumed
  1940-07-10:                    # the Channel convoys, fought by a part of the force
    # The bombers' share makes a day's attacks as large as its count: counted_share / (1 + fighters_per_bomber).
    {effort: 0.35, bomber_share: 0.24, dive_share: 0.6, fighters_per_bomber: 1.5, close_escort_share: 0.5, sweep_ft: 20000, usual_targets: convoy,
     always_diversions: true}
  1940-08-08:                    # the full assault
    {bomber_share: 0.3, dive_share: 0.35, fighters_per_bomber: 1.5, close_escort_share: 0.5, sweep_ft: 22000, usual_targets: airfield}
  1940-08-19:                    # Göring orders fewer bombers and closer escort
    {bomber_share: 0.18, dive_share: 0.35, fighters_per_bomber: 3, close_escort_share: 0.6, sweep_ft: 22000, usual_targets: airfield}
  1940-09-07:                    # London; the diary gives bombers as 0.25 and 0.35 of the sorties
    {bomber_share: 0.25, dive_share: 0.35, fighters_per_bomber: 2.5, close_escort_share: 0.6, sweep_ft: 24000, usual_targets: city}
  1940-10-01:                    # few bombers by day; a third of the fighters are fitted to carry bombs
    {effort: 0.6, bomber_share: 0.1, dive_share: 0.35, fighters_per_bomber: 4, close_escort_share: 0.5, sweep_ft: 27000, usual_targets: city,
     fighter_bomber_share: 0.33}

targets:                         # the sizes are assumed, the usual targets recalled
  airfield:
    most_bombers: 60
    usual: [Biggin Hill, Hornchurch, Eastchurch, Kenley, Detling, North Weald, Manston, Rochford, West Malling, Hawkinge, Croydon, Lympne]
  radar: {most_bombers: 20, usual: [Dover (Swingate), Ventnor, Rye, Poling, Pevensey, Dunkirk (Kent)]}
  works: {most_bombers: 50, usual: [Brooklands works, Rochester works, Langley works, Kingston works]}
  port: {most_bombers: 70, usual: [Tilbury, Dover, Thames Haven, Chatham, Portsmouth, Portland]}
  convoy: {most_bombers: 60, usual: [Dover convoy, Portland convoy, Thames convoy, Wight convoy]}
  city: {most_bombers: 320, usual: [London]}
  headquarters: {most_bombers: 30}

aliases:                         # other words for places on the map
  Kent: Maidstone
  East Kent: Canterbury
  Sussex: Horsham
  Surrey: Guildford
  Essex: Chelmsford
  Hampshire: Winchester
  Dorset: Bournemouth
  Devon: Exeter
  Channel: Dover convoy
  English Channel: Dover convoy
  Straits of Dover: Dover convoy
  Strait of Dover: Dover convoy
  Dover Straits: Dover convoy
  Thames: Thames Estuary
  Sheppey: Eastchurch
  Southend: Rochford
  East End: London docks (West India)
  South London: London
  Woolston: Southampton works
  Weybridge: Brooklands works
  Tyneside: Newcastle
  Tyne: Newcastle
  Teesside: Middlesbrough
  Merseyside: Liverpool
  Humber: Hull
  Yorkshire: Hull
  Midlands: Birmingham
  East Anglia: Norwich
  Norfolk: Norwich
  Suffolk: Harwich
  Wales: Cardiff
  South Wales: Cardiff
  Scotland: Glasgow
  south coast: Portsmouth
  east coast: Harwich

sweep_places: [Maidstone, Canterbury, Thames Estuary, Ashford, Dungeness, Isle of Wight, Lyme Bay]  # assumed

northern_fleet: "5"              # recalled: it flew from Norway and Denmark against the north
northern_from_lat: 53.7          # assumed: the Humber

ready_share: 0.85                # assumed: the staff counts on this share of the serviceable aircraft
reach_share: 0.9                 # assumed: the rest of a fighter's reach is kept for a fight
fighter_cycle_min: 130           # assumed: from one sortie to the next
bomber_cycle_min: 360            # assumed
lot_aircraft: 30                 # recalled: a Gruppe
least_bombers: 9                 # recalled: a Staffel, the least sent to a target in a major attack
wave_min: 90                     # assumed: known raids closer than this are one attack
stagger_min: 10                  # assumed: between the raids of one attack

level_ft: 15000                  # sourced: the known raids flew at 12,000 to 18,000 ft
dive_ft: 13000                   # assumed: near the 14,000 ft of the attack on Tangmere (sourced)
low_ft: 500                      # assumed
dive_inland_miles: 25            # assumed: from the middle of the nearest open-sea hex

diversions_from_sorties: 300     # assumed: on a smaller day every fighter goes with an attack
sweep_aircraft: 90               # recalled: a Geschwader
small_raid_aircraft: [1, 3, 2, 6, 1, 4, 3, 5]  # assumed
most_small_raids: 36             # assumed
small_raid_ft: 10000             # assumed: in or near the cloud
small_raid_miles: 170            # assumed: from the nearest German field
small_raid_named_share: 0.25     # assumed: the rest scatter, since a diary names few of their targets
spread_from: 0.12                # assumed: sweeps and small raids arrive between these shares of the daylight
spread_to: 0.88                  # assumed
