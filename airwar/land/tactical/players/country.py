"""What the map alone tells: where the enemy may hide, what he overlooks, and where to look from."""

from functools import lru_cache

from airwar.core.hexes import Hex
from airwar.land.tactical.common import Common

OUTPOST_HEXES = 3
"""Cover this near an objective may hold an enemy who watches the approach."""
HEIGHTS_HEXES = 6


def cover_near(common: Common, place: Hex, hexes: int) -> list[Hex]:
    ground = common.ground
    return [near for near in place.within(hexes) if near in ground.terrain and ground.conceals(near)]


@lru_cache(maxsize=4)
def overlooked(common: Common) -> frozenset[Hex]:
    """The open ground in sight of an objective, or of the cover near one."""
    ground, reach = common.ground, max(common.spotting.values())
    sites = [objective.hex for objective in common.objectives.values()]
    posts = (post for site in sites for post in (site, *cover_near(common, site, OUTPOST_HEXES)))
    seen = (place for post in posts for place in ground.seen_from(post, reach))
    return frozenset(place for place in seen if not ground.conceals(place))


@lru_cache(maxsize=4)
def behind_crests(common: Common) -> list[Hex]:
    """The hexes just below a crest on an objective's side. None is on a road, and those beside one lead."""
    ground = common.ground

    def above(place: Hex) -> list[Hex]:
        return [near for near in place.neighbours() if ground.level.get(near, 0) > ground.level[place]]

    slopes = (place for place in overlooked(common) if not ground.on_road(place))
    posts = (place for place in slopes if any(not above(top) for top in above(place)))
    return sorted(posts, key=lambda place: (not _beside_road(common, place), place))


def _beside_road(common: Common, place: Hex) -> bool:
    """The enemy comes by the road, so this is where to meet him without being in his way."""
    return not common.ground.on_road(place) and any(map(common.ground.on_road, place.neighbours()))


@lru_cache(maxsize=1 << 10)
def exposure(common: Common, kind: str, start: Hex, goal: Hex) -> int:
    """The overlooked hexes on the quickest way."""
    return len(overlooked(common).intersection(common.going[kind].route(start, goal) or ()))


@lru_cache(maxsize=1 << 10)
def refuge(common: Common, kind: str, start: Hex) -> Hex:
    """The nearest hex that is neither overlooked nor close to an objective."""
    ways_in = common.going[kind].graph.pred
    close = {place for objective in common.objectives.values() for place in objective.hex.within(2)}
    places = (place for place in sorted(ways_in, key=start.distance) if ways_in[place] and place not in close)
    return next((place for place in places if place not in overlooked(common)), start)


@lru_cache(maxsize=4)
def summit(common: Common) -> Hex:
    """The highest ground near the chief objective, or else near the middle of the map."""
    level = common.ground.level
    chief = max(common.objectives.values(), key=lambda objective: objective.points, default=None)
    centre = chief.hex if chief else list(level)[len(level) // 2]
    near = [place for place in centre.within(HEIGHTS_HEXES) if place in level]
    return max(near, key=lambda place: (level[place], _beside_road(common, place), -place.distance(centre)))


def lookout(common: Common, start: Hex, goal: Hex, reach: int) -> Hex:
    """The nearest hex from which the goal can be seen, and from cover if that costs little."""
    ground = common.ground
    posts = [place for place in ground.seen_from(goal, reach) if place.distance(goal) >= reach // 3]
    return min(posts, key=lambda place: start.distance(place) - 2 * ground.conceals(place), default=goal)
