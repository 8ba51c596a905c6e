import pickle

import pytest

from airwar.core.errors import InputError, Origin, one_of, quote, refusing, suggest

MANY = ["Biggin Hill", "London docks (West India)", *(f"{number} Squadron" for number in range(30))]


@pytest.mark.parametrize(
    ("word", "choices", "mend"),
    [
        ("BIGIN HILL", MANY, "Did you mean 'Biggin Hill'?"),
        ("docks", MANY, "Did you mean 'London docks (West India)'?"),
        ("Timbuktu", MANY, "9 Squadron and 20 more."),
        ("sunny", ["fine", "poor"], "Choose from: fine, poor."),
        ("anything", [], "None is defined."),
    ],
)
def test_a_name_is_suggested_only_if_it_is_near(word, choices, mend):
    assert suggest(word, choices).endswith(mend)


def test_a_long_bad_value_is_cut_short():
    assert len(quote("x" * 10_000)) == 60


def test_an_error_keeps_its_place_on_the_way_back_from_a_worker():
    error = pickle.loads(pickle.dumps(InputError("too many.", Origin("plan.yaml", 3))))
    assert str(error) == "plan.yaml:3: too many."


@pytest.mark.parametrize(("typed", "meant"), [("axis", "Axis"), (" AXIS ", "Axis"), ("aXis", "aXis")])
def test_a_name_may_be_typed_in_any_case_but_its_own_spelling_comes_first(typed, meant):
    assert one_of("side", typed, ["Axis", "aXis", "Allies"]) == meant


def test_an_unknown_name_is_refused_as_it_was_typed():
    with pytest.raises(InputError, match=r"^--side: unknown side 'Alies'\. Did you mean 'Allies'\?$"):
        one_of("side", "Alies", ["Axis", "Allies"], Origin("--side"))


@pytest.mark.parametrize(
    ("message", "told"), [("", "could not convert"), ("give a number.", "give a number.")]
)
def test_a_bad_value_is_refused_under_its_flag(message, told):
    with pytest.raises(InputError, match=f"^--range: {told}"), refusing(Origin("--range"), message):
        float("many")
