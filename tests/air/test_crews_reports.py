"""What a raid's crews say of it."""

from tests.air.small import BLOODLESS, UNOPPOSED, AllFrom, begun, finish, fly, lost, only, raid, total, unit

DEADLY = {"combat.destroyed_share": 1, "combat.bomber_lethality": 1}


def test_losses_to_guns_are_told_from_losses_to_fighters():
    guns = {"guns.sites": {"Biggin Hill": {"heavy": 400}}, "combat.destroyed_share": 1}
    battle = begun(raid("Biggin Hill"), settings=guns)
    journal = finish(battle)
    (report,) = battle.book.reports
    assert report.lost_to_guns == lost(journal, "luftwaffe", cause="guns") > 0
    assert report.lost_to_fighters == lost(journal, "luftwaffe", cause="fighter") > 0


def test_a_raid_of_which_no_bomber_is_left_was_wiped_out_and_not_turned_back():
    units = only(A=unit("Hurricane", "Biggin Hill"), K=unit("Do 17", "Cambrai", 1, 1))
    settings = units | DEADLY | {"control.half_seen_aircraft": 0, "types.Do 17.vulnerability": 100}
    order = raid(bombers={"Do 17": 1})
    assert fly(order, settings=settings).raids.column("outcome") == ["wiped_out"]
    assert fly(order, settings=settings | UNOPPOSED).raids.column("outcome") == ["bombed"]


def test_a_scramble_that_could_not_get_there_and_back_stays_on_the_ground():
    units = only(A=unit("Hurricane", "Digby"), K=unit("Do 17", "Cambrai", 30, 30))
    settings = units | {"types.Hurricane.endurance_min": 45}
    result = fly(raid(), settings=settings, players={"raf": AllFrom("Digby")})
    reasons = [event["reason"] for event in result.events if event.get("code") == "stood_down"]
    assert result.summary["raf_sorties"] == 0 and "beyond its range" in reasons[0]


def test_the_defenders_accidents_are_not_claimed():
    result = fly(raid(), settings=BLOODLESS | {"background.accidents_per_sortie": 0.5})
    assert lost(result, "raf", cause="accident") > 3 and total(result, "raid_over", "claims") == 0
