"""A game by post, and every way in which a letter could be made to cheat."""

import json
from collections import Counter

import pytest

from airwar.core.errors import InputError, Origin
from airwar.core.journal import Journal
from airwar.land.post.ledger import Ledger, Open, Order, Share
from airwar.land.post.letters import Private
from airwar.land.post.postal import PostalGame
from airwar.land.post.seals import digest
from tests.land.duel import GAME, SCENARIO

HERE = Origin("letter.json")


def begun(scenario=SCENARIO):
    """Both have joined, and it is blue's move."""
    red = PostalGame.new(GAME, scenario, "red")
    red.give("move 0102")
    red.give("end")
    return red, PostalGame.join(GAME, scenario, red.letter(), HERE)


def send(sender, receiver):
    receiver.read(sender.letter(), HERE)


def rolls(postal):
    return [event["roll"] for event in postal.sitting.journal.events if event["kind"] == "fire"]


def with_entries(letter, entries):
    return letter.model_copy(update={"entries": entries})


def test_both_ends_finish_with_one_journal_that_replays():
    red, blue = begun()
    blue.give("plot 0203")
    blue.give("fire")
    blue.give("end")
    ours, theirs = blue, red
    while not (red.over and blue.over):
        send(ours, theirs)
        ours, theirs = theirs, ours
        if ours.asking:
            ours.give("plot 0204")
            ours.give("end")
    events, again = red.sitting.journal.events, Journal()
    assert events == blue.sitting.journal.events
    assert "sealed" not in json.dumps(events)
    GAME.simulate(SCENARIO, 0, again, GAME.replayers(events))
    assert again.events == events
    assert len(rolls(red)) == 4


def test_the_attacker_learns_the_roll_only_after_the_order_is_sent():
    red, blue = begun()
    blue.give("fire")
    with pytest.raises(InputError, match="waits for dice"):
        blue.undo()
    send(blue, red)
    assert (rolls(blue), len(rolls(red)), blue.asking) == ([], 1, None)
    send(red, blue)
    assert rolls(blue) == rolls(red)


def test_either_secret_alone_leaves_every_face_possible():
    for fixed in ("red", "blue"):
        faces = Counter()
        for trial in range(120):
            ends = [
                PostalGame(GAME, SCENARIO, s, digest(s if s == fixed else trial)) for s in ("red", "blue")
            ]
            red, blue = ends
            red._adopt([red._joining()])
            blue._adopt([])
            red.give("fire")
            send(red, blue)
            send(blue, red)
            faces.update(rolls(red))
        assert sorted(faces) == [1, 2, 3, 4, 5, 6]
        assert max(faces.values()) < 36


def test_the_first_letter_holds_no_share_to_suit_a_secret_to():
    red = PostalGame.new(GAME, SCENARIO, "red")
    red.give("fire")
    assert [entry.do for entry in red.letter().entries] == ["join", "order"]


def test_a_letter_holds_no_secret_salt_later_share_or_sealed_target():
    _, blue = begun()
    blue.give("plot 0205")
    blue.give("fire")
    text, private = blue.letter().model_dump_json(), Private(**blue.document())
    [envelope] = private.envelopes.values()
    for hidden in (private.secret, envelope.salt, "plot 0205", blue._share(1)):
        assert hidden not in text


def test_a_sealed_order_stays_shut_until_it_falls_due():
    red, blue = begun()
    blue.give("plot 0205")
    blue.give("end")
    send(blue, red)
    red.give("end")
    send(red, blue)
    assert "plot 0205" not in json.dumps(red.document())
    send(blue, red)
    assert [e["hex"] for e in red.sitting.journal.events if e["kind"] == "fire"] == ["0205"]


def test_a_sealed_order_cannot_be_opened_as_another():
    red, blue = begun()
    blue.give("plot 0205")
    blue.give("end")
    send(blue, red)
    red.give("end")
    send(red, blue)
    letter = blue.letter()
    swapped = [e.model_copy(update={"order": "plot 0102"}) if e.do == "open" else e for e in letter.entries]
    with pytest.raises(InputError, match="not an order that blue sealed"):
        red.read(with_entries(letter, swapped), HERE)
    kept_shut = [*(e for e in letter.entries if e.do != "open"), Order(by="blue", order="end")]
    with pytest.raises(InputError, match="never opened"):
        red.read(with_entries(letter, kept_shut), HERE)


def test_an_illegal_order_cannot_hide_under_a_seal():
    red, blue = begun()
    letter, salt = blue.letter(), digest("salt")
    seal = digest(salt, "move 0305")
    forged = [Order(by="blue", order=f"plot sealed {seal[:16]}", seal=seal)]
    forged += [Open(by="blue", salt=salt, order="move 0305")]
    with pytest.raises(InputError, match="does not fit"):
        red.read(with_entries(letter, letter.entries + forged), HERE)


@pytest.mark.parametrize(
    ("forged", "message"),
    [
        ([Order(by="blue", order="move 0101")], "D1"),
        ([Order(by="blue", order="fire")], "did not wait"),
        ([Order(by="blue", order="end"), Order(by="blue", order="end")], "not that side's move"),
        ([Order(by="blue", order="end"), Order(by="red", order="end")], "in your name"),
        ([Share(by="blue", share=digest(1), promise=digest(2))], "none was due"),
        (
            [
                Order(by="blue", order="fire", waits=True),
                Share(by="blue", share=digest(1), promise=digest(2)),
            ],
            "not the one that was promised",
        ),
        ([Order(by="blue", order="fire", waits=True), Order(by="blue", order="end")], "waited for dice"),
        ([Order(by="blue", order="plot sealed 1", waits=True, seal=digest(1))], "can't wait"),
    ],
)
def test_a_forged_entry_is_refused_and_changes_nothing(forged, message):
    red, blue = begun()
    letter, before = blue.letter(), red.document()
    with pytest.raises(InputError, match=message):
        red.read(with_entries(letter, letter.entries + forged), HERE)
    assert red.document() == before


def test_no_order_can_join_those_that_wait_once_a_share_is_shown():
    _, blue = begun()
    blue.give("fire")
    with pytest.raises(InputError, match="after a share"):
        Ledger(("red", "blue"), [*blue.letter().entries, Order(by="blue", order="fire", waits=True)])


def test_going_back_to_an_old_save_after_a_bad_roll_is_seen():
    red, blue = begun()
    old = Private(**json.loads(json.dumps(blue.document())))
    blue.give("fire")
    send(blue, red)
    cheat = PostalGame.resume(GAME, SCENARIO, old, HERE)
    cheat.give("end")
    with pytest.raises(InputError, match="'fire' by blue, has been altered"):
        send(cheat, red)


def test_letters_of_the_wrong_game_side_or_time_are_named():
    red, blue = begun()
    blue.give("end")
    letter = blue.letter()
    for wrong, message in [
        (begun()[1].letter(), "another game"),
        (red.letter(), "from 'red'"),
        (letter.model_copy(update={"scenario": letter.scenario | {"turns": 9}}), "scenario was altered"),
        (letter.model_copy(update={"model": "duel-2"}), "same release|keep the release"),
    ]:
        with pytest.raises(InputError, match=message):
            red.read(wrong, HERE)
    red.read(letter, HERE)
    with pytest.raises(InputError, match="read already"):
        red.read(letter, HERE)
    with pytest.raises(InputError, match="has begun"):
        PostalGame.join(GAME, SCENARIO, letter, HERE)


def test_orders_written_ahead_share_one_exchange_and_lapse_if_illegal():
    red, blue = begun()
    for order in ("fire", "move 0101", "fire", "end"):
        blue.give(order)
    with pytest.raises(InputError, match="not an order"):
        blue.give("plto 0101")
    send(blue, red)
    assert (len(rolls(red)), red.asking) == (2, "red")
    assert [(order.order, why[:2]) for order, why in red.lapsed] == [("move 0101", "D1")]


def test_undo_takes_an_order_out_of_the_letter():
    _, blue = begun()
    before = blue.document()
    blue.give("move 0305")
    blue.give("plot 0101")
    assert [blue.undo(), blue.undo()] == ["plot 0101", "move 0305"]
    assert blue.document() == before
