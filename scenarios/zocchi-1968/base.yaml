# The history with its order of battle, sites, plan and fit taken away. What remains is the map, and the
# figures that a rule needs when a user switches it back to the history column.
extends: battle-of-britain
airfields: null
places: null
types: null
units: null
moves: null
plan: null
record: null
parameters: null
fitted_on: null
usual: null
search: null
posterior: {}   # whether or not the history has a fit, there is then one to remove
background: {night_targets: null}
control: {groups: null}
crews: {trained_per_week: null}
guns: {sites: null, moves: null}
production: {works: null, stores: null, german_per_week: null, output_by_date: null}
radar: {stations: null}
