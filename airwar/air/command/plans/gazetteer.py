"""The defender's sites of a scenario, and the words that a diary may use for them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, cached_property
from itertools import pairwise
from typing import NamedTuple

from airwar.air.scenario import AirScenario
from airwar.air.scenario.diary import DiaryRules
from airwar.air.world.rulebook import Rulebook
from airwar.air.world.theatre import theatre_of
from airwar.core.errors import InputError, quote, suggest

LANDMARK = "landmark"
_CLASS_WORDS = {
    "airfield": "airfields airfield aerodromes aerodrome",
    "radar": "radar radars rdf",
    "works": "works factories factory industry",
    "port": "ports port docks dockyard harbours harbour",
    "convoy": "convoys convoy shipping ships",
    "city": "cities city",
}
_KINDS = {word: kind for kind, words in _CLASS_WORDS.items() for word in words.split()}
_FILLER = {"raf", "the", "off", "at", "near", "in", "of", "station", "stations", "sector", "aircraft"}
_SEPARATORS = re.compile(r"(?:[,/|&+]|\band\b)(?![^(]*\))", re.IGNORECASE)


class Target(NamedTuple):
    """A site, or with no `site` any of its kind."""

    kind: str
    site: str | None = None


def diary_rules(scenario: AirScenario) -> DiaryRules:
    if scenario.diary_rules is None:
        raise InputError(f"{scenario.name} has no diary_rules, which a diary needs. Add them, or use a plan.")
    return scenario.diary_rules


class Gazetteer:
    def __init__(self, scenario: AirScenario) -> None:
        self.scenario, fields, theatre = scenario, scenario.airfields, theatre_of(scenario)
        self.overlay, self.positions, self.points = theatre.overlay, theatre.positions, theatre.points
        self.kinds: dict[str, str] = {name: place.kind for name, place in scenario.places.items()}
        self.kinds |= {name: "airfield" for name, field in fields.items() if scenario.defends(field)}
        self.kinds |= dict.fromkeys(scenario.radar.stations, "radar")
        self.miles_by = cache(lambda *path: sum(self.miles(*leg) for leg in pairwise(path)))
        self.rules = Rulebook(scenario)
        aliases = scenario.diary_rules.aliases.items() if scenario.diary_rules else ()
        self._by_words = {_words(alias): name for alias, name in aliases if name in self.kinds}
        self._by_words |= {_words(name): name for name in self.kinds}

    def read(self, text: str) -> list[Target]:
        """The targets in one piece of a diary's cell. A ValueError names the nearest match."""
        if name := self._by_words.get(_words(text)):
            return [Target(self.kinds[name], name)]
        return [self._target(part.strip()) for part in _SEPARATORS.split(text) if _words(part)]

    def of_kind(self, kind: str) -> list[str]:
        return [name for name, its in self.kinds.items() if its == kind]

    def nearest(self, name: str, among: Iterable[str]) -> str | None:
        return min(among, key=lambda other: self.miles(name, other), default=None)

    def miles(self, one: str, other: str) -> float:
        return abs(self.points[one] - self.points[other])

    def bombable(self, name: str) -> str:
        """The site itself, or for a landmark the nearest airfield, port, works or city."""
        if self.kinds[name] != LANDMARK:
            return name
        sites = (site for site, kind in self.kinds.items() if kind in ("airfield", "port", "works", "city"))
        return self.nearest(name, sites) or name

    def coastal(self, name: str) -> bool:
        point, miles = self.points[name], diary_rules(self.scenario).dive_inland_miles
        return any(
            self.scenario.map.terrain.get(place) == "sea"
            and abs(self.overlay.centre_of(place) - point) <= miles
            for place in self.overlay.hex_at(point).within(min(int(miles / self.overlay.hex_miles) + 1, 30))
        )

    @cached_property
    def exposed(self) -> list[str]:
        """The sites near enough to an attacker's field to draw small raids."""
        fields = [name for name, field in self.scenario.airfields.items() if not self.scenario.defends(field)]
        limit = diary_rules(self.scenario).small_raid_miles
        return [name for name in self.kinds if any(self.miles(name, field) <= limit for field in fields)]

    def _target(self, text: str) -> Target:
        for words in (_words(text), _words(re.sub(r"\([^()]*\)", " ", text))):
            if name := self._site(words):
                return Target(self.kinds[name], name)
            kinds = [_KINDS[word] for word in words if word in _KINDS]
            rest = tuple(word for word in words if word not in _KINDS)
            if kinds and not rest and self.of_kind(kinds[0]):
                return Target(kinds[0])
            beside = self._site(rest)
            if kinds and beside and (name := self.nearest(beside, self.of_kind(kinds[0]))):
                return Target(kinds[0], name)
        classes = [words.split()[0] for kind, words in _CLASS_WORDS.items() if self.of_kind(kind)]
        mend = f"{suggest(text, [*self.kinds, *classes])} A new place goes under `places` in a scenario."
        raise ValueError(f"unknown target {quote(text)}. {mend}")

    def _site(self, words: tuple[str, ...]) -> str | None:
        """The site of that name, or else the first whose name begins so: Brooklands for its works."""
        if not words or (len(words) == 1 and words[0] in _KINDS):
            return None
        begun = (name for its, name in self._by_words.items() if its[: len(words)] == words)
        return self._by_words.get(words) or next(begun, None)


def _words(text: str) -> tuple[str, ...]:
    plain = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return tuple(word for word in re.findall(r"\w+", plain.casefold()) if word not in _FILLER)
