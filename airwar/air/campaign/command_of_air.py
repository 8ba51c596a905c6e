"""History's verdict: whether the attacker gained command of the air, and still had a force to use it.

docs/background/model.md gives the reasons for each threshold.
"""

from datetime import date
from typing import NamedTuple

from airwar.air.scenario.settings import Victory
from airwar.air.scenario.sides import Sides
from airwar.events.air import Judged, Measure, Verdict


class Day(NamedTuple):
    date: date
    strength: int
    endurance: float
    bombers: int
    """In daylight raids, unless the weather was unfit to judge by."""
    opposed_by: int
    """Defending fighters that engaged those raids."""


class Finding(NamedTuple):
    margin: float
    """The defender's distance from a threshold, as a percentage of it."""
    date: date
    measure: Measure
    value: float


def judge(days: list[Day], rule: Victory, sides: Sides) -> Verdict:
    """The defender's worst day decides. On a day when the attacker is spent, nothing counts against him."""
    found, lows, oppositions, contested, reprieves = [], [], [], [], []
    opens = rule.judged_from if rule.judged_from and rule.judged_from <= days[-1].date else date.min
    for end, (day, share) in enumerate(zip(days, judged(days, rule).opposition, strict=True), 1):
        if day.date < opens:
            continue
        standing = []
        if end >= rule.days:
            lows.append(low := max(other.strength for other in days[end - rule.days : end]))
            standing.append(Finding(_percent(low, rule.threshold_fighters), day.date, "strength", low))
        if share is not None:
            oppositions.append(share)
            margin = _percent(share, rule.threshold_opposition)
            standing.append(Finding(margin, day.date, "opposition", share))
        margin = -_percent(day.endurance, rule.threshold_endurance)
        spent = Finding(margin, day.date, "endurance", day.endurance)
        if standing:
            found.append(max(min(standing), spent) if spent.margin > 0 else min(standing))
            contested += [] if spent.margin > 0 else [min(standing).margin]
            reprieves += [spent] if spent.margin > 0 > min(standing).margin else []
    lowest = min(day.strength for day in days)
    beaten_on = [finding for finding in found if finding.margin < 0]
    if found:
        worst = min(found)
        margin = min(round(worst.margin, 1), -0.1) if beaten_on else round(worst.margin, 1)
        words = _told(worst, rule, min(rule.opposition_days, len(days)), sides)
        if not oppositions:
            words += " Too few bombers came by day for its opposition to be judged."
        if reprieves and not beaten_on and worst.measure != "endurance":
            words += f" It did fall below a threshold, but {_told(reprieves[0], rule, 0, sides)}"
        if beaten_on and beaten_on[0].date != worst.date:
            words += f" It was first beaten on {_date(beaten_on[0].date)}."
    else:
        margin = round(max(0.0, _percent(lowest, rule.threshold_fighters)), 1)
        worst = Finding(margin, days[-1].date, "strength", lowest)
        words = (
            f"the campaign is shorter than the {rule.days} days that it takes to be beaten. Its lowest "
            f"fighting strength was {lowest}, against a threshold of {rule.threshold_fighters}."
        )
    winner = sides.attacker if beaten_on else sides.defender
    opening = sides.verdicts.beaten if beaten_on else sides.verdicts.holds
    return Verdict(
        winner.name,
        f"{sides.worded(opening)}: {words}",
        margin,
        min(lows, default=max(day.strength for day in days)),
        rule.threshold_fighters,
        lowest,
        worst.measure,
        worst.date,
        round(min(oppositions), 3) if oppositions else None,
        round(min(day.endurance for day in days), 3),
        round(min(contested), 2) if contested else None,
    )


def judged(days: list[Day], rule: Victory) -> Judged:
    """For each day, the opposition over the days up to it. A campaign shorter than those is judged whole."""
    window, ends = min(rule.opposition_days, len(days)), range(1, len(days) + 1)
    shares = [opposition(days[end - window : end], rule) if end >= window else None for end in ends]
    return Judged([day.bombers >= rule.raiding_bombers for day in days], shares)


def opposition(days: list[Day], rule: Victory) -> float | None:
    """None unless enough bombers came, on enough of these days, to judge by."""
    came = sum(day.bombers for day in days)
    in_force = sum(day.bombers >= rule.raiding_bombers for day in days)
    if came < rule.raiding_total or in_force < rule.raiding_days:
        return None
    matched, needed = rule.matching((day.bombers, day.opposed_by) for day in days)
    return matched / needed


def _percent(value: float, threshold: float) -> float:
    """A threshold of 0 switches a measure off, and leaves it too far away ever to decide."""
    return 100 * (value - threshold) / threshold if threshold else 1000.0


def _told(finding: Finding, rule: Victory, window: int, sides: Sides) -> str:
    when, value = _date(finding.date), finding.value
    thresholds = {"strength": rule.threshold_fighters, "opposition": rule.threshold_opposition}
    if not thresholds.get(finding.measure, 1):
        return "no threshold is set by which it could be beaten."
    if finding.measure == "endurance":
        return (
            f"the {sides.attacker.title} was too worn to use any advantage. On {when} it had {value:.0%} of "
            f"its fighter or bomber crews left, and needed {rule.threshold_endurance:.0%}."
        )
    if finding.measure == "opposition":
        matched = f"{value:.1%}" if abs(value - rule.threshold_opposition) < 0.01 else f"{value:.0%}"
        detail = (
            f"In the {window} days to {when}, it matched {matched} of the daylight bombers that count "
            f"with a fighter in action, and needed {rule.threshold_opposition:.0%}. Up to "
            f"{rule.most_bombers} bombers a day count{left_out(rule)}."
        )
    else:
        detail = (
            f"In the {rule.days} days to {when}, it had at most {value:.0f} fighters with an operational "
            f"pilot and a field to fly from, and needed {rule.threshold_fighters}."
        )
    what = "fighting strength" if finding.measure == "strength" else "opposition to the bombers"
    told = f"its {what} failed" if finding.margin < 0 else f"its narrowest margin was in its {what}"
    return f"{told}. {detail}"


def left_out(rule: Victory) -> str:
    cases = [f"in {' or '.join(rule.unjudged_weather)} weather"] if rule.unjudged_weather else []
    if rule.unjudged_miles:
        cases.append(f"whose target is within {rule.unjudged_miles:g} miles of their own fighter fields")
    return "".join(f", and none {case}" if case == cases[-1] else f", none {case}" for case in cases)


def _date(day: date) -> str:
    return f"{day.day} {day:%B}"
