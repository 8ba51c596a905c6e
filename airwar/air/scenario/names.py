"""Names that must stand elsewhere in the scenario."""

from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, ValidationError, ValidationInfo

from airwar.air.scenario.sides import Sides
from airwar.core.errors import quote, suggest
from airwar.core.schema import AnyCase, ref

SITES = ("airfields", "radar.stations", "places")
TargetKind = Literal["airfield", "radar", "works", "port", "convoy", "city", "headquarters"]
KINDS: tuple[str, ...] = get_args(TargetKind)
ANY_BOMBER, ANY_FIGHTER, ENGINES = "bombers", "fighters", "engines"


def _side(name: str, info: ValidationInfo) -> str:
    if info.context is None:
        return name
    try:
        given = info.context.get("sides") or info.context["data"].get("sides", {})
        sides = info.context["sides"] = Sides.model_validate(given)
    except ValidationError:  # which is reported where the sides stand
        return name
    if name not in (known := (sides.defender.name, sides.attacker.name)):
        raise ValueError(f"{quote(name)} is not allowed. {suggest(name, known)}")
    return name


Side = Annotated[str, AnyCase, AfterValidator(_side)]
Sky = Annotated[Literal["fine", "cloudy", "poor"], AnyCase]
AirfieldName = Annotated[str, ref("airfield", "airfields")]
PlaceName = Annotated[str, ref("place", "places")]
RoomName = Annotated[str, ref("place", "places", "airfields")]
SiteName = Annotated[str, ref("place", *SITES)]
Target = Annotated[str, ref("place or kind", *SITES, also=KINDS)]
TypeName = Annotated[str, ref("aircraft type", "types")]
UnitName = Annotated[str, ref("unit", "units")]
GroupName = Annotated[str, ref("group", "control.groups")]
ForceName = Annotated[str, ref("type or unit", "types", "units", also=(ANY_BOMBER, ANY_FIGHTER))]
Product = Annotated[str, ref("product", "types", also=(ENGINES,))]
