"""Names that must stand elsewhere in the scenario."""

from typing import Annotated, Literal

from airwar.core.schema import AnyCase, ref

SITES = ("airfields", "radar.stations", "places")
KINDS = ("airfield", "radar", "works", "port", "convoy", "city", "headquarters")
ANY_BOMBER, ANY_FIGHTER, ENGINES = "bombers", "fighters", "engines"

Side = Annotated[Literal["raf", "luftwaffe"], AnyCase]
Sky = Annotated[Literal["fine", "cloudy", "poor"], AnyCase]
AirfieldName = Annotated[str, ref("airfield", "airfields")]
PlaceName = Annotated[str, ref("place", "places")]
SiteName = Annotated[str, ref("place", *SITES)]
Target = Annotated[str, ref("place or kind", *SITES, also=KINDS)]
TypeName = Annotated[str, ref("aircraft type", "types")]
UnitName = Annotated[str, ref("unit", "units")]
GroupName = Annotated[str, ref("group", "control.groups")]
ForceName = Annotated[str, ref("type or unit", "types", "units", also=(ANY_BOMBER, ANY_FIGHTER))]
Product = Annotated[str, ref("product", "types", also=(ENGINES,))]
