"""The journal counts fighters that strafe or bomb as bombers. A reader is told what they were."""

from msgspec.structs import replace

from airwar.events import air
from airwar.show.air import story
from airwar.show.air.campaign import Campaign, Raid

_OUTCOMES = {"bombed": "strafed", "turned_back": "broke_off", "wiped_out": "shot_down"}


def retold(campaign: Campaign) -> Campaign:
    """It is for words and pictures, and never for tables."""
    raids = {name: raid for name, raid in campaign.raids.items() if raid.order.fighter_bombers}
    if not raids:
        return campaign
    fighters = {name for name, kind in campaign.scenario.types.items() if kind.role == "fighter"}

    def retell(e: air.Record) -> air.Record:
        if (raid := raids.get(air.raid_of(e) or "")) and raid.order.strafes:
            return _of_strafers(e, raid)
        if isinstance(e, air.Fight) and e.against == "bombers" and e.enemy_type in fighters:
            return replace(e, against="fighter_bombers")
        return e

    return Campaign(campaign.header, map(retell, campaign.events))


def _of_strafers(e: air.Record, raid: Raid) -> air.Record:
    match e:
        case air.RaidOrdered():
            return replace(e, attack="strafe", bombers=0, fighter_bombers=0, fighters=e.bombers + e.fighters)
        case air.Takeoff(duty="bombers"):
            return replace(e, duty="strafe")
        case air.Fight(against="bombers"):
            return replace(e, against="strafers")
        case air.Bombs():
            return replace(e, tonnes=0)
        case air.RaidOver():
            outcome = story.ending(e, raid.events).outcome
            return replace(e, outcome=_OUTCOMES.get(outcome, outcome))
    return e
