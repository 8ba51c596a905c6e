"""The playtesters' claims, each with its verdict, its effects and what it rests on."""

from airwar.core.limits import is_share, possible
from airwar.core.words import counted, listed
from airwar.show.study.blocks import INTERVAL, Blocks, Data, Grid, Heading, Text, explained
from airwar.show.study.terms import Terms
from airwar.show.study.tournament import mixtures
from airwar.show.study.wording import number, percent, span

_VERDICTS = {"supported": "support {}", "refuted": "refute {}", "undecided": "leave {} undecided"}
_MEANINGS = {
    "A less B": "The mean with A less the mean with B, on the same seeds.",
    "Claimed": "Where the figure must lie for the claim to hold. One with no bound is only for interest.",
}


def title(summary: Data) -> str:
    return f"The playtesters' claims in {summary['scenario']}"


def answer(summary: Data) -> list[str]:
    claims = summary["claims"]
    named = {word: [claim["claim"] for claim in claims if claim["verdict"] == word] for word in _VERDICTS}
    found = [_VERDICTS[word].format(listed(names, len(names))) for word, names in named.items() if names]
    more = ", so more --runs may settle what is undecided" if named["undecided"] else ""
    return [
        f"This tested {len(claims)} of the playtesters' claims in {summary['scenario']}, with "
        f"{counted(summary['runs'], 'game')} for each experiment.",
        f"The games {'; they '.join(found)}.",
        f"A claim is supported or refuted only if a whole 95% interval lies on one side of it{more}.",
    ]


def blocks(summary: Data, details: Data | None) -> Blocks:
    terms, claims = Terms(summary), summary["claims"]
    yield Grid(["Claim", "Verdict", "It says"], [[c["claim"], c["verdict"], c["says"]] for c in claims], 3)
    for claim in claims:
        yield Heading(f"{claim['claim']}: {claim['verdict']}")
        yield Text(claim["says"])
        rows = [_row(effect, terms) for effect in claim["effects"]]
        yield Grid(["What was measured", "Mean of the games", "95% interval", "Claimed", "Verdict"], rows)
        yield Text(f"Rests on: {claim['assumes']}", "note")
    yield from mixtures(summary["best_mix"], terms)
    yield from explained(terms.meanings(["margin"]) | _MEANINGS | INTERVAL)


def _row(effect: Data, terms: Terms) -> list[str]:
    figure = effect["figure"]
    write = percent if is_share(figure) else number
    # Release 0.1.0 said only in these words that an effect is a difference.
    ends = possible(figure, effect, effect.get("is_difference", " less " in effect["what"]))
    bounds = [f"{word} {write(effect[word])}" for word in ("above", "below") if effect[word] is not None]
    what = effect["what"] + (f" ({terms.term(figure).unit})" if figure == "margin" else "")
    return [what, write(effect["mean"]), span(ends, write), ", ".join(bounds), effect["verdict"] or ""]
