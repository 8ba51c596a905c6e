"""How many sorties a diary's day had, and of what kinds."""

from typing import NamedTuple

from airwar.air.command.plans.diary import MAX_SORTIES, Entry
from airwar.air.command.plans.gazetteer import diary_rules
from airwar.air.scenario import AirScenario
from airwar.air.scenario.diary import Activity, ActivityRule, DiaryRules, Phase
from airwar.core.scenario import in_force


class Effort(NamedTuple):
    activity: Activity
    rule: ActivityRule
    phase: Phase
    sorties: int
    basis: str
    reconnaissance: int
    bombers: int | None
    """Only if the diary gives them."""

    @property
    def raiders(self) -> int:
        return self.sorties - self.reconnaissance


def effort_of(scenario: AirScenario, entry: Entry, has_targets: bool) -> Effort:
    rules = diary_rules(scenario)
    phase = in_force(rules.phases, entry.date, rules.phases[min(rules.phases)])
    stated, basis = entry.sorties, entry.sorties_basis or "diary"
    counted = None if entry.counted is None else round(entry.counted / rules.counted_share)
    if stated is None and counted is not None and not (entry.counted_is_partial and entry.activity):
        stated, basis = counted, "from counted"
    if stated is None and entry.bomber_sorties and not entry.activity and phase.bomber_share:
        stated, basis = round(entry.bomber_sorties / phase.bomber_share), "from bomber_sorties"
    activity = entry.activity or _likeliest(rules, stated, has_targets or bool(entry.bomber_sorties))
    rule = rules.activities[activity]
    if stated is None:
        weather = rules.weather_effort.get(entry.weather, 1) if entry.weather else 1
        scale = phase.effort if activity not in ("reconnaissance", "small_raids") else 1
        stated, basis = round(rule.sorties * weather * scale), "from activity"
        if counted and counted > stated:
            stated, basis = counted, "from counted"
    bombers = entry.bomber_sorties or 0
    sorties = max(min(stated, MAX_SORTIES), bombers + (entry.reconnaissance_sorties or 0))
    reconnaissance = entry.reconnaissance_sorties
    if reconnaissance is None:
        reconnaissance = min(round(sorties * rule.reconnaissance_share), sorties - bombers)
        if activity != "reconnaissance":
            reconnaissance = min(reconnaissance, scenario.background.reconnaissance_sorties)
    return Effort(activity, rule, phase, sorties, basis, reconnaissance, entry.bomber_sorties)


def _likeliest(rules: DiaryRules, sorties: int | None, bombed: bool) -> Activity:
    """For a blank `activity`: the one whose usual sorties are nearest. Named targets mean a major attack."""
    if sorties is None:
        return "one_major_attack" if bombed else "reconnaissance"
    usual = rules.activities
    choices = [name for name in usual if usual[name].attacks_at or not (bombed or name == "fighter_sweeps")]
    return min(choices or usual, key=lambda name: abs(usual[name].sorties - sorties))
