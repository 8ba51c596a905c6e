"""Makes hex maps of real places, from Natural Earth."""
