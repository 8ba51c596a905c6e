"""Makes the built-in maps from Natural Earth and inputs/. See docs/background/land-data.md."""
