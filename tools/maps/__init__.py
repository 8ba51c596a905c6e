"""Makes every built-in map from Natural Earth and the courses in inputs/. See docs/land-data.md."""
