"""What the defender and the attacker are called. Columns, keys and sentences follow these names."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, model_validator

from airwar.core.errors import quote
from airwar.core.schema import AnyCase, Model, Name
from airwar.events.air import Begin, Fight, SideNames

SEA = "sea"
_WORDS = {
    "raf": {"title": "RAF", "adjective": "British", "people": "the British", "force": "Fighter Command"},
    "luftwaffe": {"adjective": "German", "people": "the Germans"},
}
_TAKEN = {"kind", "draw", "lost", "night", "planned", "works", "truth", "at", "size", "side", "nth"}
_TAKEN |= {*Begin.__struct_fields__, *Fight.__struct_fields__}


def _usable(name: str) -> str:
    if not (name.isascii() and name.isalnum() and name[0].isalpha()) or name in _TAKEN:
        raise ValueError(f"{quote(name)} can't head a side's columns. Give one word of its own, like usaaf.")
    return name


class Belligerent(Model):
    """Words that are left out are made from the name."""

    name: Annotated[Name, AnyCase, AfterValidator(_usable)]
    ground: Name
    """The terrain, in the map's legend, that is its own."""
    title: Name
    adjective: Name
    people: Name
    force: Name
    """What begins a sentence about its fighting strength."""

    @model_validator(mode="before")
    @classmethod
    def _worded(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        words = _WORDS.get(name := str(given.get("name")).strip().lower(), {}) | given
        title = words.get("title", name.title())
        return {"title": title, "adjective": title, "people": f"the {title}", "force": f"The {title}"} | words


class Verdicts(Model):
    """How each verdict begins. {defender} and {attacker} stand for titles, {force} for the defender's."""

    holds: Name = "{force} holds"
    beaten: Name = "{force} is beaten"
    defender_wins: Name = "The {defender} wins"
    attacker_wins: Name = "The {attacker} wins"


class Sides(Model):
    defender: Belligerent
    attacker: Belligerent
    observers: Name = "Observer Corps"
    """Who reports raids over the defender's land."""
    verdicts: Verdicts = Verdicts()

    @model_validator(mode="before")
    @classmethod
    def _as_in_1940(cls, given: Any) -> Any:
        usual, grounds = SideNames(), {"defender": "britain", "attacker": "foreign"}
        for role, ground in grounds.items():
            if isinstance(given, dict) and isinstance(side := given.get(role, {}), dict):
                given = given | {role: {"name": getattr(usual, role), "ground": ground} | side}
        return given

    @model_validator(mode="after")
    def _distinct(self) -> Self:
        if self.defender.name == self.attacker.name:
            raise ValueError(f"both sides are named {quote(self.defender.name)}. Rename one.")
        if len({SEA, self.defender.ground, self.attacker.ground}) < 3:
            raise ValueError("the sides' grounds must differ from each other and from the sea. Rename one.")
        return self

    @property
    def names(self) -> SideNames:
        return SideNames(self.defender.name, self.attacker.name)

    def worded(self, verdict: str) -> str:
        """Not by `str.format`, which would let a file read attributes."""
        defender = self.defender
        words = {"defender": defender.title, "attacker": self.attacker.title, "force": defender.force}
        for key, word in words.items():
            verdict = verdict.replace(f"{{{key}}}", word)
        return verdict
