"""The special rules, each a small part that a scenario switches on under `rules`."""
