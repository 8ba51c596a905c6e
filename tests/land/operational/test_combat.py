"""L3 to L7, with the worked values."""

import random
from itertools import combinations, product

import pytest

from airwar.core.hexes import parse_hex
from airwar.land.operational.combat import odds_of
from airwar.land.operational.engagements import contacts, share_out
from airwar.land.operational.losses import losses
from airwar.land.operational.odds import AUTOMATIC, WORST, classic_table, least_attack, odds, odds_name
from airwar.land.operational.pieces import Attack, in_order
from tests.land.operational.sandbox import RIVER, Sandbox

BEHIND_RIVER = {"chart": {"rivers": {"Nemunas": RIVER}}}


def test_l3_every_neighbour_must_be_attacked_and_every_unit_must_attack():
    game = Sandbox({"A": "4-4 0605", "B": "4-4 0605"}, {"X": "1-4 0606", "Y": "1-4 0506"}, rolls=[1, 1])
    game.play("end").refuses("end", "L3: every unit next to the enemy must attack")
    game.play("attack A B on X").refuses("end", "L3: Y, next to A, must be attacked")
    game.refuses("attack B on Y", "L3: B already fights")
    game.play("cancel; attack A on X").refuses("end", "L3.*so must B")
    game.play("attack B on Y; end")
    assert set(game.losses) == {"X", "Y"}


def test_l3_an_attacker_must_be_next_to_every_defender():
    game = Sandbox({"A": "4-4 0605"}, {"X": "1-4 0606", "Y": "1-4 0608"}).play("end")
    game.refuses("attack A on X Y", "L3: A is not next to Y")


def test_a_7_10_4_behind_a_river_defends_at_20_and_a_sure_win_takes_60_and_risks_20():
    blue = {f"B{n}": f"10-4 {place}" for n, place in enumerate(["0605", "0506", "0706"] * 2)}
    game = Sandbox(blue, {"Guards": "7-10-4 0606"}, rolls=[2], **BEHIND_RIVER).play("end; assign; end")
    assert [game.battle[key] for key in ("attack", "defence", "odds", "result")] == [60, 20, "3-1", "EX"]
    assert sum(loss["strength"] for loss in game.events("loss") if loss["side"] == "blue") == 20


@pytest.mark.parametrize("roll", range(1, 7))
def test_stacked_with_a_2_3_6_it_is_beaten_for_a_risk_of_4(roll):
    blue = {"Soak": "4-4 0706", "A": "21-4 0605", "B": "21-4 0506"}
    game = Sandbox(blue, {"Guards": "7-10-4 0606", "Light": "2-3-6 0606"}, rolls=[roll], **BEHIND_RIVER)
    game.play("end; attack Soak on Guards; attack A B on 0606; end")
    assert [(b["attack"], b["odds"]) for b in game.events("battle")] == [(4, "1-5"), (42, "7-1")]
    assert {"Light"} <= set(game.losses) <= {"Light", "Soak"}


@pytest.mark.parametrize(("factors", "rolls"), [(21, []), (20, [1])])
def test_21_factors_eliminate_a_2_3_6_in_the_open_without_a_roll(factors, rolls):
    game = Sandbox({"A": f"{factors}-4 0605"}, {"Light": "2-3-6 0606"}, rolls=rolls).play("end; assign; end")
    assert (game.battle["roll"] is None, game.losses) == (not rolls, {"Light": "combat"})


def test_4_against_26_is_1_7_and_refused_but_8_against_26_is_1_4():
    red = {"Guards": "7-10-4 0606", "Light": "2-3-6 0606"}
    game = Sandbox({"A": "4-4 0605", "B": "4-4 0605"}, red, rolls=[1], **BEHIND_RIVER).play("end")
    game.refuses("attack A on 0606", "L4: 4 against 26 is 1-7")
    assert game.play("attack 0605 on 0606; end").battle["odds"] == "1-4"


@pytest.mark.parametrize(
    ("attack", "defence", "name"),
    [
        (29, 10, "2-1"),
        (10, 11, "1-2"),
        (10, 10, "1-1"),
        (1, 6, "1-6"),
        (99, 1, "7-1"),
        (1, 0, "7-1"),
        (0, 0, "0-1"),
    ],
)
def test_l4_odds_are_rounded_for_the_defender(attack, defence, name):
    assert odds_name(odds(attack, defence)) == name


def test_the_least_attack_for_a_column_is_the_least():
    for defence in range(1, 40):
        for step in range(WORST, AUTOMATIC + 1):
            least = least_attack(step, defence)
            assert odds(least, defence) >= step > odds(least - 1, defence)


def test_l4_a_unit_with_no_legal_attack_must_leave_if_it_can():
    game = Sandbox({"A": "1-4 0605"}, {"Guards": "7-10-4 0606"})
    game.refuses("end", "L4: no legal attack is open to A")
    assert "end" not in game.match.legal("blue")
    assert game.play("move A 0603; end").losses == {}


def test_l4_a_unit_that_can_neither_attack_nor_leave_is_eliminated():
    game = Sandbox({"A": "1-4 0605"}, {"X": "7-10-4 0606", "Y": "7-10-4 0604"}).play("end; end")
    assert (game.losses, game.events("battle")) == ({"A": "no legal attack"}, [])


def test_assign_finds_the_one_legal_way_to_share_out_attacks():
    blue = {"Weak": "1-4 0605", "Strong": "2-4 0605"}
    game = Sandbox(blue, {"Big": "1-12-4 0606", "Small": "1-6-4 0606"}, rolls=[3, 3]).play("end; assign; end")
    pairs = {(*battle["attackers"], *battle["defenders"]) for battle in game.events("battle")}
    assert pairs in ({("Strong", "Big"), ("Weak", "Small")}, {("Strong", "Weak", "Big", "Small")})
    assert game.losses == {}


def test_zero_attack_can_only_join_others_and_zero_defence_falls_without_a_roll():
    game = Sandbox({"Nil": "0-3-4 0605", "A": "1-4 0605"}, {"X": "3-0-4 0606"}).play("end")
    game.refuses("attack Nil on X", "L4: 0 against 0")
    assert game.play("attack Nil A on X; end").losses == {"X": "combat"}


def test_l4_automatic_victory_opens_the_way_during_movement():
    blue, red = {"A": "21-4 0604", "B": "4-6 0603", "C": "9-4 0604"}, {"Light": "2-3-6 0606"}
    Sandbox(blue, red).refuses("overrun A on Light", "not an order in this game")
    game = Sandbox(blue, red, rules={"automatic_victory": {}}).play("move A 0605; move C 0506")
    game.refuses("overrun C on Light", "L4: automatic victory takes 7-1")
    game.refuses("move B 0608", "L2")
    assert game.play("overrun A on Light; move B 0608").losses == {"Light": "combat"}


def test_an_automatic_victory_leaves_no_neighbour_unattacked():
    blue, red = {"A": "21-4 0605", "B": "4-4 0404"}, {"X": "2-3-6 0606", "Y": "2-3-6 0506"}
    game = Sandbox(blue, red, rules={"automatic_victory": {}})
    game.refuses("overrun A on X", "L3: Y")
    game.play("move B 0505; overrun A on X; end").refuses("attack A on Y", "L3: A has already fought")


def test_l5_5_1_costs_the_attacker_nothing_and_3_1_and_4_1_take_the_hex_at_a_risk():
    def possible(step):
        return {result for result, chance in classic_table().spread(step).items() if chance}

    assert possible(2) == possible(3) == {"EX", "DB", "DE"}
    assert possible(4) == possible(5) == {"DB", "DE"}


@pytest.mark.parametrize(
    ("attack", "defence", "lost"),
    [
        ([4, 7, 4], [7], ((1,), (0,))),
        ([4, 4, 9], [7], ((0, 1), (0,))),
        ([4, 4], [8], ((0, 1), (0,))),
        ([5], [8, 6], ((0,), (1,))),
    ],
)
def test_l5_in_an_exchange_the_weaker_loses_all_and_the_other_at_least_as_much(attack, defence, lost):
    assert losses("EX", attack, defence) == lost


@pytest.mark.parametrize(
    ("roll", "result", "dead", "moved"),
    [(1, "DE", "X", ""), (2, "EX", "A X", ""), (3, "DB", "", "X"), (4, "AB", "", "A"), (5, "AE", "A", "")],
)
def test_l5_each_result(roll, result, dead, moved):
    game = Sandbox({"A": "4-4 0605"}, {"X": "4-4 0606"}, rolls=[roll]).play("end; attack A on X; end")
    assert (game.battle["result"], sorted(game.losses)) == (result, dead.split())
    assert [move["unit"] for move in game.events("move")] == moved.split()
    for move in game.events("move"):
        assert parse_hex(move["path"][0]).distance(parse_hex(move["path"][-1])) == 2


@pytest.mark.parametrize(
    ("setting", "second", "defence"),
    [
        ({}, "0506", 4),
        ({"places": {"Kiev": {"hex": "0606"}}}, "0506", 8),
        ({"places": {"Oasis": {"hex": "0606", "city": False}}}, "0506", 4),
        ({"ground": {"m": "0606"}}, "0506", 8),
        (BEHIND_RIVER, "0506", 8),
        (BEHIND_RIVER, "0507", 4),
        (BEHIND_RIVER | {"ground": {"m": "0606"}}, "0506", 8),
    ],
)
def test_l6_doubling(setting, second, defence):
    game = Sandbox({"A": "4-4 0605", "B": f"4-4 {second}"}, {"X": "4-4 0606"}, rolls=[1], **setting)
    assert game.play("end; assign; end").battle["defence"] == defence


@pytest.mark.parametrize(("second", "lives"), [("0607", False), ("0507", True)])
def test_l7_a_surrounded_unit_dies_and_lives_if_one_hex_is_opened(second, lives):
    game = Sandbox({"A": "6-4 0605", "B": f"6-4 {second}"}, {"X": "4-4 0606"}, rolls=[3])
    assert game.play("end; assign; end").battle["result"] == "DB"
    assert game.losses == ({} if lives else {"X": "no retreat"})
    assert [move["path"][1] for move in game.events("move")] == ["0707"] * lives


@pytest.mark.parametrize(
    ("attacker", "defender", "sea"), [("0605", "0606", "0507 0607 0707"), ("0611", "0612", "")]
)
def test_l7_nobody_retreats_into_the_sea_or_off_the_map(attacker, defender, sea):
    game = Sandbox({"A": f"12-4 {attacker}"}, {"X": f"4-4 {defender}"}, rolls=[3], ground={"~": sea})
    assert game.play("end; assign; end").losses == {"X": "no retreat"}


def test_a_retreat_goes_on_past_a_full_hex():
    banks = " ".join(f"{row}{column:02d}" for row in ("05", "07") for column in range(1, 13))
    red = {"X": "4-4 0606"} | dict.fromkeys("PQR", "1-1 0608")
    game = Sandbox({"A": "12-4 0605"}, red, rolls=[3], ground={"~": banks}).play("end; assign; end")
    assert game.where("X") == "0609"


def test_l7_winners_may_advance_and_take_the_city():
    blue, places = {"A": "28-4 0605", "Idle": "1-1 0101"}, {"Kiev": {"hex": "0606", "owner": "red"}}
    game = Sandbox(blue, {"X": "2-4 0606"}, places=places).play("end; assign; end")
    game.refuses("advance Idle 0606", "L7")
    game.refuses("advance A 0506", "L7")
    assert game.play("advance A Kiev").events("control")[-1]["side"] == "blue"


def test_odds_on_request_are_those_of_the_battle():
    game = Sandbox({"A": "30-4 0605"}, {"X": "7-10-4 0606"}, rolls=[1], **BEHIND_RIVER)
    assert game.match.odds("blue", "attack A on 0606")[0] == "30 against 20 is 1-1."
    assert game.play("end; assign; end").battle["odds"] == "1-1"


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ("", "not an order"),
        ("mvoe A 0101", "Did you mean 'move'"),
        ("move A", "Write: move UNIT HEX"),
        ("move Z 0101", "unknown unit 'Z'"),
        ("move A 9999", "off the map"),
        ("move A Kyev", "Did you mean 'Kiev'"),
        ("end now", "words to spare"),
        ("move " + "A " * 2000, "at most 2000 characters"),
    ],
)
def test_a_malformed_order_says_how_to_mend_it(order, words):
    Sandbox({"A": "4-4 0605"}, {"X": "4-4 1212"}, places={"Kiev": {"hex": "0303"}}).refuses(order, words)


def test_an_order_that_is_written_alone_takes_no_words():
    Sandbox({"A": "4-4 0605"}, {"X": "4-4 0606"}).play("end").refuses("assign A", "to spare. Write: assign")


def any_legal_way(position, touching):
    """By trying every choice of targets for every attacker."""
    foes = {foe for near in touching.values() for foe in near}
    choices = [
        [in_order(c) for n in range(len(v)) for c in combinations(v, n + 1)] for v in touching.values()
    ]
    for picks in product(*choices):
        teams = {pick: tuple(a for a, p in zip(touching, picks, strict=True) if p == pick) for pick in picks}
        once_each = sum(map(len, teams)) == len({foe for pick in teams for foe in pick}) == len(foes)
        if once_each and all(odds_of(position, Attack(team, pick)) >= WORST for pick, team in teams.items()):
            return True
    return False


def test_assign_gives_up_a_unit_only_when_there_is_no_legal_way():
    luck, answers = random.Random(1), []
    for _ in range(150):
        hexes = luck.sample([f"0{row}0{column}" for row in (5, 6, 7) for column in (5, 6, 7)], 6)
        blue = {f"B{n}": f"{luck.randint(0, 3)}-4 {luck.choice(hexes[:3])}" for n in range(3)}
        red = {f"R{n}": f"{luck.randint(1, 12)}-4 {luck.choice(hexes[3:])}" for n in range(3)}
        position = Sandbox(blue, red).match.position
        answers.append(any_legal_way(position, contacts(position)))
        assert answers[-1] == (share_out(position)[1] == [])
    assert 30 < sum(answers) < 120
