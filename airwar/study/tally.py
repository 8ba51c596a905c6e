"""The running totals of a batch: who won, each figure's spread, and each day's or turn's."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from airwar import games
from airwar.core.errors import Origin, check_known
from airwar.core.limits import possible
from airwar.core.scenario import Scenario
from airwar.study.intervals import BANDS, Sample, chance
from airwar.study.running.trials import Played, is_number

WINNING = "winner"
_CURVE_POINTS = 60


class Tally:
    def __init__(self, scenario: Scenario, keep_series: bool, goals: Collection[str] = ()) -> None:
        game = games.game_of(scenario.kind)
        self.runs = 0
        self.sides = game.sides(scenario)
        self.wins = Counter(dict.fromkeys(self.sides, 0))
        self.deciders: Counter[tuple[str, str]] = Counter()
        """By the measure that decided a run, and its winner."""
        self.figures: defaultdict[str, Sample] = defaultdict(Sample)
        self.series: defaultdict[str, defaultdict[object, Sample]] = defaultdict(lambda: defaultdict(Sample))
        self.keep_series = keep_series
        self.goals = goals
        self.step = ""
        self._steps: dict[object, None] = {}
        """In order. A column's own may not be, as a step can be blank in one run and not in the next."""
        self._ceilings = game.ceilings(scenario)
        self._shortest_defeat = game.shortest_defeat(scenario)
        self._lows = Sample()
        """Of the runs that were long enough to be lost."""

    def add(self, played: Played) -> None:
        self.runs += 1
        self.wins[winner := str(played.summary["winner"])] += 1
        if measure := played.summary.get("decided_by"):
            self.deciders[str(measure), winner] += 1
        for name, amount in played.amounts(self.sides).items():
            self.figures[name].add(amount)
        length = max(map(len, played.series.values()), default=0)
        if is_number(low := played.summary.get("sustained_low")) and length >= self._shortest_defeat:
            self._lows.add(low)
        if self.keep_series:
            (self.step, steps), *columns = played.series.items()
            self._steps |= dict.fromkeys(steps)
            for name, values in columns:
                for step, value in zip(steps, values, strict=True):
                    if is_number(value):  # fractions are rounded, or each run would add a new value
                        self.series[name][step].add(value if type(value) is int else float(f"{value:.3g}"))

    def half_width(self, figure: str) -> float:
        """Of a figure's interval, or of the widest among the chances of winning."""
        if figure == WINNING:
            return max(odds["high"] - odds["low"] for odds in self.chances().values()) / 2
        check_known("figure", figure, self.figures, Origin("--precision"))
        return self.figures[figure].wary_half_width()

    def chances(self) -> dict[str, dict[str, float]]:
        return {side: chance(wins, self.runs) for side, wins in self.wins.items()}

    def summary(self) -> dict[str, object]:
        """A figure that is nearly always 0 counts a rare event. Another constant one may be so by rule."""
        figures = {
            name: possible(name, sample.describe(wary=name in self.goals or sample.usual() == 0))
            for name, sample in self.figures.items()
        }
        for name, most in self._ceilings.items():
            if figures.get(name, {}).get("high"):
                figures[name]["high"] = min(float(most), figures[name]["high"])
        for name in ("margin", "headroom") if self.deciders else ():
            if figures.get(name, {}).get("low"):  # a measure can't be more than 100% short of its threshold
                figures[name]["low"] = max(-100.0, figures[name]["low"])
        totals = {"runs": self.runs, "wins": self.chances(), "figures": figures}
        return totals | self._decided() | self._defeat()

    def fans(self) -> dict[str, dict[str, Sequence[object]]]:
        """For each column of the series, its steps and the bands at each."""
        fans: dict[str, dict[str, Sequence[object]]] = {}
        for name, samples in self.series.items():
            steps = [step for step in self._steps if step in samples]
            bands = [samples[step].bands() for step in steps]
            fans[name] = {"steps": steps, **{band: [b[band] for b in bands] for band in BANDS}}
        return fans

    def _decided(self) -> dict[str, object]:
        """For each measure that decided any run, how many of them each side won."""
        measures = sorted({measure for measure, _ in self.deciders})
        runs = {measure: {side: self.deciders[measure, side] for side in self.wins} for measure in measures}
        return {"decided_by": runs} if runs else {}

    def _defeat(self) -> dict[str, object]:
        """The chance of defeat by strength alone, at other thresholds too, since it is assumed (A22)."""
        if "sustained_low" not in self.figures or "threshold" not in self.figures:
            return {}
        lows, threshold = self.figures["sustained_low"], round(self.figures["threshold"].mean())
        first, last = min(threshold, *lows.counts), max(threshold, *lows.counts)
        step = 10 * (1 + int(last - first) // (10 * _CURVE_POINTS))
        levels = range(max(0, int(first // step - 1) * step), int(last) + 2 * step, step)
        curve = [
            {"threshold": level}
            | chance(sum(n for low, n in self._lows.counts.items() if low < level), len(lows))
            for level in sorted({threshold, *levels})
        ]
        return {"threshold": threshold, "defeat": curve}
