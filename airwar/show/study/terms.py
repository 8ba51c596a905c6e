"""What one study calls its sides and figures, and how it writes their values."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from airwar.core.limits import is_share
from airwar.core.words import capital
from airwar.show.sides import Sides
from airwar.show.study import glossary
from airwar.show.study.blocks import Data
from airwar.show.study.wording import number, percent, points


class Term(NamedTuple):
    label: str
    unit: str = ""
    meaning: str = ""


class Terms:
    def __init__(self, summary: Data, figures: Collection[str] = (), when: str = "at the end") -> None:
        """The `figures` show which rules were played, and the sides of a study that doesn't name them."""
        named = summary.get("sides") or dict.fromkeys(_sides_in(figures), "")
        self.titles = {side: title or _plain(side) for side, title in named.items()}
        self.first, self.second = self.titles
        self.losses = [f"{side}_losses" for side in self.titles]
        self.on_land = any(name.endswith("_units") or name == "turns" for name in figures)
        self.by_thresholds = not {"lowest_endurance", "lowest_opposition", "headroom"}.isdisjoint(figures)
        entries = glossary.LAND if self.on_land else glossary.AIR
        if self.by_thresholds or "sustained_low" in figures:
            entries = entries | (glossary.BY_THRESHOLDS if self.by_thresholds else glossary.BY_STRENGTH_ALONE)
        words = {"one": self.titles[self.first], "two": self.titles[self.second], "when": when}
        words |= {"the_one": self.side(self.first), "the_two": self.side(self.second)}
        self._known = {
            key.format(one=self.first, two=self.second, side=side): Term(
                *(text.format(**words, side=title) for text in entry)
            )
            for key, entry in entries.items()
            for side, title in self.titles.items()
        }

    def title(self, side: str) -> str:
        return self.titles.get(side) or _plain(side)

    def side(self, side: str) -> str:
        """For a sentence with a singular verb: "the RAF", but "Germany", and "the Allied side"."""
        title = self.title(side)
        if not self.on_land:
            return f"the {title}"
        return f"the {side.capitalize()} side" if title.endswith("s") else title

    def term(self, figure: str) -> Term:
        if figure.startswith("lost_") and figure not in self._known:
            kind = figure.removeprefix("lost_").replace("_", " ").title()
            return Term(f"{kind} losses", "aircraft", "Aircraft of that type destroyed.")
        return self._known.get(figure) or Term(_plain(figure))

    def label(self, figure: str) -> str:
        return self.term(figure).label

    def words(self, figure: str) -> str:
        """The label, for the middle of a sentence."""
        label = self.label(figure)
        return label if label.startswith(tuple(self.titles.values())) else label[:1].lower() + label[1:]

    def heading(self, figure: str) -> str:
        label, unit, _ = self.term(figure)
        return f"{label} ({unit})" if unit and unit not in label.lower() else label

    def value(self, figure: str, value: float) -> str:
        return percent(value) if is_share(figure) else number(value)

    def amount(self, figure: str, value: float) -> str:
        """With its unit, in the singular for just one."""
        count, unit = number(value), self.term(figure).unit
        singular = unit.replace(" losses ", " loss ") if " per " in unit else unit.removesuffix("s")
        return f"{count} {singular if count == '1' else unit}"

    def change(self, figure: str, value: float) -> str:
        return points(value) if is_share(figure) else number(value, "+")

    def in_order(self, figures: Iterable[str], asked: Collection[str] = ()) -> list[str]:
        """Headroom nearly repeats the margin, so it is left out unless it was `asked` for."""
        places = {name: place for place, name in enumerate(self._known)}
        shown = (name for name in dict.fromkeys(figures) if name != "headroom" or name in asked)
        return sorted(shown, key=lambda name: places.get(name, len(places)))

    def main(self, figures: Collection[str]) -> list[str]:
        """The few by which scenarios are set side by side."""
        one = self.first
        names = (f"{one}_wins", "margin", "exchange_rate", "interceptions", *self.losses)
        pilots = (f"{one}_pilot_casualties", f"{one}_operational_pilots")
        return [name for name in (*names, "lost_bombers", *pilots) if name in figures]

    def meanings(self, figures: Iterable[str]) -> dict[str, str]:
        """Figures that mean the same, as each side's do, share an entry."""
        labels: dict[str, list[str]] = {}
        for label, _, meaning in map(self.term, figures):
            if meaning:
                labels.setdefault(meaning, []).append(label)
        return {", ".join(dict.fromkeys(names)): meaning for meaning, names in labels.items()}


def _sides_in(figures: Collection[str]) -> list[str]:
    for ending in ("_wins", "_units", "_losses"):
        sides = [name.removesuffix(ending) for name in figures if name.endswith(ending)]
        if len(sides := [side for side in sides if not side.endswith("_ground")]) == 2:
            return sides
    return list(Sides().titles)


def _plain(name: str) -> str:
    """A name that nothing defines. A study from before sides had titles is of 1940."""
    titles = Sides().titles
    return capital(" ".join(titles.get(word, word) for word in name.split("_")))
