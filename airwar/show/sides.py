"""What an air journal's header calls the two sides. One that names none is of 1940."""

from msgspec import Struct

from airwar.events.air import SideNames

COUNTRIES = {"raf": "gb", "luftwaffe": "de"}


class Side(Struct, frozen=True):
    name: str
    ground: str
    title: str
    adjective: str
    force: str


class Sides(Struct, frozen=True):
    defender: Side = Side("raf", "britain", "RAF", "British", "Fighter Command")
    attacker: Side = Side("luftwaffe", "foreign", "Luftwaffe", "German", "The Luftwaffe")

    @property
    def names(self) -> SideNames:
        return SideNames(self.defender.name, self.attacker.name)

    @property
    def titles(self) -> dict[str, str]:
        return {side.name: side.title for side in (self.defender, self.attacker)}

    @property
    def losses(self) -> tuple[str, str, str]:
        return self.names.losses
