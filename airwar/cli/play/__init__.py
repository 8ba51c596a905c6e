"""The prompts behind `airwar play`.

An air game is handed to `air.play`, with these keyword arguments:

- `scenario`: a checked scenario for a new game, or None when resuming;
- `resume`: the path of a saved game whose JSON has `"game": "air"`, or None for a new game;
- `side`: as typed, or None;
- `opponent`: a commander's name, `module:Class`, "human", or None for the scenario's own;
- `seed`: of a new game;
- `save`: where to keep the game, or None (then `resume` itself, or a fresh path under outputs/);
- `out`: the folder for the finished run, or None for a fresh one under outputs/;
- `force`: whether `save` and `out` may replace what is there.
"""
