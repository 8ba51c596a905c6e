"""A person in mid-week: at the plotting table, choosing losses, and moving between prompt and browser."""

import gzip
import json
import math
from collections import Counter
from itertools import product
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from airwar import games
from airwar.air.campaign.stops import Answer, Stop, Toll
from airwar.air.command.commanders import DEFENDERS
from airwar.air.world.orders import Deployment, Scramble
from airwar.cli.main import main
from airwar.cli.play import briefing, server
from airwar.core.files.jsonfile import json_text
from airwar.core.journal import read_journal
from tests.air.game.board import Sends, raid
from tests.cli.air_game import ESCORTED, TWO_AT_ONCE, write_scenario
from tests.cli.serving import Tab

FIXTURE = Path(__file__).parents[1] / "fixtures" / "air-saved-game-2.json.gz"
MIDLANDS = ("Hurricanes 4", "Spitfires 9")


class FirstReady:
    """Sends the first of two squadrons that is still on the ground at each new raid."""

    def respond(self, table, plot):
        ready = sorted(s for s in table.squadrons(plot.point, 2000) if s.unit in MIDLANDS)
        return [Scramble(s.unit, s.aircraft) for s in ready[:1] if plot.report == 1]


class Forgetful(Sends):
    """He would answer otherwise if he were asked twice."""

    def __init__(self):
        super().__init__(*MIDLANDS)
        self.asked = set()

    def respond(self, table, plot):
        again = plot in self.asked
        self.asked.add(plot)
        return [] if again else super().respond(table, plot)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(DEFENDERS, "dowding", FirstReady)


def airwar(*arguments, typed=""):
    return CliRunner().invoke(main, arguments, input=typed, catch_exceptions=False)


def new_game(side="raf", *raids, **more):
    scenario = write_scenario(Path("small.yaml"), list(raids or TWO_AT_ONCE), **more)
    return scenario, "--side", side, "--save", "game.json", "--force"


class AirTab(Tab):
    def do(self, do, **fields):
        seen = {"week": self.state["week"], "edition": (self.state["desk"] or {}).get("edition", 0)}
        return self._take(self.post("act", {"do": do, **seen, **fields}))

    def write(self, **orders):
        return self.do("write", orders={"week": self.state["week"], **orders})

    def answer(self, **changes):
        return self.do("answer", answer=self.state["stop"]["suggested"] | changes)


@pytest.fixture
def tab_on(monkeypatch):
    def opened(*arguments):
        tables = []
        monkeypatch.setattr(server, "serve", tables.append)
        result = airwar("play", *arguments, "--web", "--out", "done", "--force")
        assert tables, result.stderr
        return AirTab(server.application(tables[0], "token"))

    return opened


def events(kind):
    return [event for event in read_journal(Path("done")).events if event["kind"] == kind]


def verifies():
    return airwar("replay", "done", "--verify").exit_code == 0


def lost_in_fights(side, key="type"):
    return Counter(e[key] for e in events("loss") if e["side"] == side and e["cause"] == "fighter")


def test_raids_of_one_moment_make_one_stop_and_one_held_back_can_be_met_later(tab_on):
    tab = tab_on(*new_game())
    tab.do("fly", pace="advice")
    stop = tab.state["stop"]
    assert [(send["plot"], send["unit"]) for send in stop["suggested"]["send"]] == [*enumerate(MIDLANDS, 1)]
    assert [s["busy"] for s in stop["squadrons"] if s["unit"] in MIDLANDS] == [0, 0]

    tab.answer(send=[], ignore=[2])
    assert [(h["number"], h["fighters_sent"]) for h in tab.state["stop"]["hostiles"]] == [(1, 0), (2, 0)]
    tab.answer(send=[{"plot": 1, "unit": "Hurricanes 4", "aircraft": 7}], pace="report")
    while not tab.state["stop"]["hostiles"][0]["types_met"]:
        tab.answer()
    assert set(tab.state["stop"]["hostiles"][0]["types_met"]) == {"He 111", "Bf 110"}
    assert any("Hurricanes 4 loses 4" in text for text in tab.state["scene"]["texts"])

    tab.answer(pace="never")
    assert [(e["unit"], e["aircraft"]) for e in events("takeoff") if e["side"] == "raf"] == [(MIDLANDS[0], 7)]
    assert tab.state["verdict"] and verifies()


@pytest.mark.parametrize(
    ("side", "before", "after"),
    [("raf", "17 of 17 airframe", "16 of 17 airframe"), ("luftwaffe", "0 of 17 cities", "1 of 17 cities")],
)
def test_each_side_is_told_the_score(tab_on, side, before, after):
    tab = tab_on(*new_game(side, raid("Coventry", bombers={"He 111": 200}), days=14))
    assert before in tab.state["desk"]["score"]
    tab.do("fly")
    assert after in tab.state["desk"]["score"] and after in tab.state["debrief"]["notes"][0]


def test_the_doctrine_takes_the_rest_of_a_day_and_then_hands_back(tab_on):
    raids = raid(time="09:00"), raid(time="16:00", bombers={"KG 1": 9}), raid(day=1, bombers={"KG 2": 9})
    tab = tab_on(*new_game("raf", *raids, days=2))
    tab.do("fly", pace="raid")
    tab.answer(send=[], leave_day=True)
    assert [hostile["number"] for hostile in tab.state["stop"]["hostiles"]] == [3]
    tab.answer(send=[])
    assert [event["plot"] for event in events("scramble")] == [2] and verifies()


def test_a_game_moves_between_browser_and_prompt_in_mid_week(tab_on):
    tab = tab_on(*new_game())
    tab.write(guns={"Derby": {"heavy": 11}})
    assert "Derby: {heavy: 11}" in Path("game-week-1.yaml").read_text()
    typed = "watch\nsend 1 5 of hurricanes 4\nsend 2\ngo report\n"
    assert "5 of Hurricanes 4" in airwar("play", "game.json", typed=typed).stdout
    assert "played on elsewhere" in tab.do("fly").json["error"]

    tab = tab_on("game.json")
    assert tab.state["stop"]["hostiles"][0]["fighters_sent"] == 5
    tab.answer(send=[{"plot": 2, "unit": "Spitfires 9", "aircraft": 6}])
    assert tab_on("game.json").state == tab.state  # as after a killed server
    airwar("play", "game.json", "--out", "done", typed="fly\n")
    assert [e["aircraft"] for e in events("takeoff") if e["side"] == "raf"] == [5, 6]
    assert events("guns_placed")[0]["sites"] == {"Derby": [11, 0]} and verifies()


def test_a_plot_that_is_ignored_at_the_prompt_is_not_met():
    typed = "ignore 1\nwatch\nintelligence\ndraft\nignore 9\nignore 1\nfly\n"
    result = airwar("play", *new_game(), "--out", "done", typed=typed)
    for refusal in ("the week has not begun", "the week has begun", "begin with a plot's number"):
        assert refusal in result.stderr
    assert "on patrol" in result.stdout
    assert [event["plot"] for event in events("scramble")] == [2] and verifies()


def test_a_refused_or_repeated_action_changes_nothing(tab_on):
    tab = tab_on(*new_game())
    orders = Path("game-week-1.yaml")
    before = orders.read_text()
    assert "the pool has" in tab.write(guns={"Derby": {"heavy": 99_999}}).json["error"]
    assert "Did you mean" in tab.write(losses=["Bf 11"]).json["error"] and orders.read_text() == before
    orders.write_text("week: 1\nguns: {Nowhere: {heavy: 1}}\n")
    tab.send("/token/")  # another tab is reloaded
    assert "had been edited" in tab.write().json["error"] and "yaml:2" in tab.state["desk"]["errors"][0]
    assert tab.do("fly").status_code == 422
    tab.do("draft")
    tab.do("fly", pace="report")

    saved, other = Path("game.json").read_bytes(), AirTab(tab.app)
    one = {"plot": 1, "unit": "Hurricanes 4", "aircraft": 20}
    for answer, words in [
        ({"send": [one, one | {"plot": 2}]}, "40 are sent"),
        ({"send": [one | {"plot": 9}]}, "no hostile 9"),
        ({"send": [one | {"unit": "JG 26"}]}, "unknown squadron"),
        ({"send": [one | {"rally": "Calais"}]}, "no British field"),
        ({"send": [one | {"from_patrol": True}]}, "0 on patrol"),
        ({"lose": {"He 111": 1}}, "another moment"),
        ({"t": 5}, "another moment"),
        ({"pace": []}, "pace"),
    ]:
        assert words in tab.answer(**answer).json["error"]
    assert tab.do("fly").status_code == 422 and other.answer().status_code == 409
    assert Path("game.json").read_bytes() == saved and tab.answer().status_code == 200


def replies_to_the_raf(tab):
    """Until a squadron is on its way, which must not show where it will meet the raid."""
    seen = [tab.send("/token/").data, tab.state]
    tab.do("fly", pace="report")
    seen.append(tab.state)
    tab.answer(send=[{"plot": 1, "unit": "Hurricanes 17", "aircraft": 9}])
    assert tab.state["scene"]["flights"]
    return [*seen, tab.state]


def test_the_raf_is_not_told_a_raids_types_or_purpose_or_of_raids_to_come(tab_on):
    def world(*raids):
        return replies_to_the_raf(tab_on(*new_game("raf", *raids)))

    sweep = raid("Crewe", id="a", speed_mph=250, free_hunt={"JG 26": 50})
    other = raid("Crewe", id="a", speed_mph=250, free_hunt={"ErprGr 210": 50}, purpose="bait")
    first = world(sweep)
    assert first == world(other, raid(time="18:00"))
    assert first != world(sweep | {"speed_mph": 260})
    scene = first[-1]["scene"]
    assert max(row[0] for row in scene["flights"][0]["path"]) == scene["end"]
    assert "Crewe" not in json.dumps([scene["raids"], scene["texts"], first[-1]["stop"]])


def test_the_luftwaffe_is_not_told_of_guns_or_engine_works_that_it_has_not_met(tab_on, monkeypatch):
    def world(**deployment):
        hider = type("Hider", (Sends,), {"deploy": lambda self, week: Deployment(**deployment)})
        monkeypatch.setitem(DEFENDERS, "dowding", hider)
        Path("game-week-2.yaml").unlink(missing_ok=True)
        tab = tab_on(*new_game("luftwaffe", raid("Yeovil"), days=14))
        seen = [tab.send("/token/").data, tab.state, tab.do("fly").json]
        airwar("view", "game.json", "--force")
        return [*seen, tab.write(raids=[raid("Derby", day=7)]).json, Path("game-view.html").read_text()]

    tab = tab_on(*new_game())
    works = tab.state["desk"]["works"]
    engines = next(name for name in works if works[name]["makes"] == "engines")
    taken = {each["place"] for each in works.values() if each["makes"] == "engines"}
    elsewhere = next(city for city in ("Preston", "Chester", "Bristol") if city not in taken)
    plain = world(guns={})
    assert plain == world(guns={"Derby": {"heavy": 500}}, works={engines: elsewhere})
    assert plain != world(guns={"Yeovil": {"heavy": 500}})


def test_the_luftwaffe_cannot_count_the_squadrons_that_it_meets(tab_on, monkeypatch):
    monkeypatch.setitem(DEFENDERS, "dowding", Forgetful)
    tab = tab_on(*new_game("luftwaffe", raid(**ESCORTED)))
    scene = tab.do("fly").json["state"]["scene"]
    (flown,) = scene["raids"]
    assert (
        len(events("fight")) == 2 and [kind for _, kind, _ in flown["lines"]["luftwaffe"]].count("fight") == 1
    )
    assert not any("size" in mark for mark in scene["marks"] if mark["kind"] == "fight")


def test_the_luftwaffe_sees_loads_times_and_warnings_and_then_the_crews_reports(tab_on):
    tab = tab_on(*new_game("luftwaffe", days=14))
    tab.write(raids=[raid("Yeovil", bombers={"KG 53": 10}), raid("Derby", bombers={"KG 1": 5000})])
    desk = tab.state["desk"]
    sketch, ((number, words),) = desk["sketches"]["0"], desk["warnings"]
    assert sketch["tonnes"] == desk["types"]["He 111"]["bomb_kg"] / 100
    assert number == 1 and "5000 are asked for" in words
    tab.do("fly")
    assert sorted(row[1] for row in tab.state["debrief"]["rows"]) == ["Derby", "Yeovil"]
    bombs = next(t for t, kind, _ in tab.state["scene"]["raids"][1]["lines"]["luftwaffe"] if kind == "bombs")
    assert 0 <= bombs - (12 * 60 + sketch["minutes_out"]) < 10


def test_a_standing_order_of_loss_holds_without_a_question_and_from_week_to_week():
    game = new_game("raf", raid(**ESCORTED), raid(day=7, bombers={"KG 1": 30}, escort={"ZG 26": 30}), days=14)
    airwar("play", *game)
    Path("game-week-1.yaml").write_text("week: 1\nlosses: [Bf 110]\n")
    airwar("play", "game.json", typed="fly\n")
    Path("game-week-2.yaml").write_text("week: 2\n")
    airwar("play", "game.json", "--out", "done", typed="fly\n")
    assert list(lost_in_fights("luftwaffe")) == ["Bf 110"]
    assert len({loss["raid"] for loss in events("loss") if loss["type"] == "Bf 110"}) == 2 and verifies()


def test_the_raf_chooses_both_sides_losses_at_the_prompt():
    airwar("play", *new_game("raf", raid(**ESCORTED)))
    Path("game-week-1.yaml").write_text("week: 1\nask_losses: true\n")
    typed = "watch\nsend 1 Hurricanes 4, 10 of Spitfires 9\nlose He 111\ngo never\n"
    typed += (
        "lose 9 of He 111\nlose 1 of He 111, 3 of Bf 110\ngo\nlose 1 of Spitfires 9, 3 of Hurricanes 4\nfly\n"
    )
    result = airwar("play", "game.json", "--out", "done", typed=typed)
    assert "no losses to choose now" in result.stderr and "and you chose 9" in result.stderr
    assert lost_in_fights("luftwaffe") == {"He 111": 1, "Bf 110": 3}
    assert lost_in_fights("raf", "unit") == {"Spitfires 9": 1, "Hurricanes 4": 3} and verifies()


@pytest.mark.parametrize(
    ("hits", "words"), [(1, "1 of our aircraft falls in"), (2, "2 of our aircraft fall in")]
)
def test_a_fights_question_agrees_in_number(hits, words, capsys):
    stop = Stop(Answer(t=0), 0, [], [], Toll("raf", hits, {"A": 6, "B": 6}, {}))
    briefing.question(SimpleNamespace(stop=stop, side="raf", scenario=games.load()), stop.suggested)
    assert words in capsys.readouterr().out


def test_fly_at_a_fight_asks_nothing_more_though_its_pilots_have_just_reported():
    airwar("play", *new_game("raf", raid(**ESCORTED)))
    Path("game-week-1.yaml").write_text("week: 1\nask_losses: true\n")
    typed = "watch\nsend 1 Hurricanes 4, 10 of Spitfires 9\ngo report\n"
    while "lose " not in airwar("play", "game.json", typed=typed).stdout.rsplit("> ", 2)[-2]:
        typed = "go\n"
    airwar("play", "game.json", "--out", "done", typed="fly\n")
    assert events("verdict") and verifies()


def test_the_luftwaffe_chooses_only_as_owner_and_its_opponent_is_asked_each_thing_once(tab_on, monkeypatch):
    assert "not yours to choose" in tab_on(*new_game("luftwaffe")).write(losses=["He 111"]).json["error"]
    monkeypatch.setitem(DEFENDERS, "dowding", Forgetful)
    tab = tab_on(*new_game("luftwaffe", board_game={"losses_chosen_by": "owner"}))
    assert "not yours to choose" in tab.write(losses=["Spitfire"]).json["error"]
    tab.write(ask_losses=True, raids=[raid(**ESCORTED)])
    tab.do("fly")
    stop = tab.state["stop"]
    assert stop["toll"]["among"] == {"ZG 26": 40, "KG 53": 60} and stop["squadrons"] == stop["hostiles"] == []
    tab.answer(lose={"KG 53": 5}, ask_losses=False)
    assert lost_in_fights("luftwaffe") == {"He 111": 5} and verifies()


def test_a_saved_game_is_viewed_from_its_players_side_up_to_its_stop():
    airwar("play", *new_game(), typed="watch\ngo report\n")
    assert airwar("view", "game.json").stdout.strip() == "game-view.html"
    page = Path("game-view.html").read_text()
    assert "Hostile 2" in page and "Hurricanes 4 (30 Hurricanes) takes off" in page
    assert "KG 53" not in page and "coventry" not in page
    assert airwar("view", "game.json", "--raid", "0813-1200-coventry").exit_code == 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_saved_game_that_was_rewritten_on_one_line_is_both_viewed_and_played(encoding):
    airwar("play", *new_game())
    Path("copy.txt").write_text(json.dumps(json.loads(Path("game.json").read_text())), encoding)
    assert airwar("view", "copy.txt").stdout.strip() == "copy-view.html"
    assert "To go on: airwar play copy.txt" in airwar("play", "copy.txt").stderr


def test_an_unpacked_journal_is_not_taken_for_a_saved_game():
    airwar("play", *new_game(), typed="fly\n")
    Path("journal.jsonl").write_bytes(gzip.decompress(next(Path().rglob("journal.jsonl.gz")).read_bytes()))
    assert "this is not an airwar journal" in airwar("view", "journal.jsonl").stderr


@pytest.mark.parametrize("fits", [True, False])
def test_a_game_saved_in_format_2_goes_on_from_its_last_answer_that_fits(fits):
    document = json.loads(gzip.decompress(FIXTURE.read_bytes()))
    document["week"]["answers"][1]["t"] += 0 if fits else 1
    Path("game.json").write_text(json_text(document))
    result = airwar("play", "game.json", "--out", "done", typed="fly\n")
    assert ("answers that came after are dropped" in result.stderr) != fits
    assert [e["orders"][0]["aircraft"] for e in events("scramble")] == ([5, 6] if fits else [5])


def test_one_day_of_history_is_played_from_the_table_and_set_beside_the_record():
    typed = "watch\nsend 1 2 of 92 Squadron\ngo\nfly\n"
    result = airwar("play", "--side", "raf", "--date", "15 Sep 1940", "--out", "done", typed=typed)
    assert "too short for a verdict" in result.stdout and "The day as it was seen" in result.stdout
    assert "none in poor weather, and none whose" in briefing.verdict(games.load("battle-of-britain"))
    lost = Counter(e["side"] for e in events("loss") if e["side"] != "raf" or not e["on_ground"])
    assert f"this game cost them {lost['raf']} and {lost['luftwaffe']}." in result.stdout
    assert "15 September" in result.stdout and "In history, the RAF lost" in result.stdout
    assert [order["unit"] for order in events("scramble")[0]["orders"]] == ["92 Squadron"] and verifies()
    assert "does not apply" in airwar("play", "afrika-korps", "--date", "1941-04-01").stderr


def test_a_target_is_inside_a_raids_ring_only_if_it_is_not_warned_of(tab_on):
    tab = tab_on(*new_game("luftwaffe"))
    ways = [{"rendezvous": None}, {"rendezvous": "Wissant"}, {"rendezvous": None, "route": ["Tangmere"]}]
    told = set()
    for target, way in product(("London", "Coventry", "Derby", "Crewe"), ways):
        tab.write(raids=[raid(target, bombers={"KG 53": 10}, escort={"JG 26": 10}, **way)])
        desk, at = tab.state["desk"], {site["name"]: site["at"] for site in tab.state["scene"]["sites"]}
        (ring,) = [reach for reach in desk["sketches"]["0"]["reaches"] if reach["force"] == "escort"]
        inside = math.dist(at[ring["field"]], at[target]) <= ring["miles"] - ring["detour_miles"]
        told.add((inside, any("escort out of range" in words for _, words in desk["warnings"])))
    assert told == {(True, False), (False, True)}


@pytest.mark.parametrize("force", [{"free_hunt": {"JG 26": 60}}, {"free_hunt": {"ZG 26": 60}}])
def test_strafers_are_told_of_as_fighters_and_the_journal_counts_them_as_before(tab_on, force):
    strafe = raid("Tangmere", attack="low", **force)
    tab = tab_on(*new_game("luftwaffe"))
    tab.write(raids=[strafe, raid("Manston", attack="low", bombers={"ErprGr 210": 20})])
    state = tab.do("fly").json["state"]
    rows = {row[1]: row[2:5] for row in state["debrief"]["rows"]}
    assert rows == {"Tangmere": ["strafed", 0, 60], "Manston": ["bombed", 20, 0]}
    for told in (
        " ".join(state["scene"]["texts"]),
        airwar("replay", "done", "--raid", "0813-1200-tangmere").stdout,
    ):
        assert "A strafing attack on Tangmere begins: 60 fighters" in told and "over: it strafed" in told
    bombed = airwar("replay", "done", "--raid", "0813-1200-manston").stdout
    assert "begins: 20 fighter-bombers," in bombed and "strafe" not in bombed
    journalled = [(e["bombers"], e["fighter_bombers"], e.get("strafes")) for e in events("raid")]
    assert sorted(journalled) == [(20, 20, None), (60, 60, True)]
    assert {event["outcome"] for event in events("raid_over")} == {"bombed"}
    seen = tab_on(*new_game("raf", strafe)).do("fly").json["state"]["debrief"]["rows"]
    assert [(row[1], row[3]) for row in seen] == [("Tangmere", "strafed")]


def test_the_suggested_orders_take_the_guns_off_wrecked_works(tab_on):
    sure = {"columns": [1], "rows": {str(die): [1000] for die in range(1, 7)}}
    tab = tab_on(*new_game("raf", raid(), days=14, board_game={"bombing_table": sure}))
    guns = {"Coventry": {"heavy": 9, "light": 4}, "Derby": {"heavy": 20}, "Crewe": {"heavy": 10}}
    tab.write(guns=guns | {"Tangmere": {"light": 50}})
    assert tab.do("fly").json["state"]["desk"]["guns"] == {
        "Derby": {"heavy": 26, "light": 0},
        "Crewe": {"heavy": 13, "light": 0},
        "Tangmere": {"heavy": 0, "light": 54},
    }


def test_the_raf_is_told_of_wrecks_by_type_and_of_plots_as_its_own(tab_on):
    told = " ".join(tab_on(*new_game("raf", raid(**ESCORTED))).do("fly").json["state"]["scene"]["texts"])
    assert "The Luftwaffe loses" in told and "KG 53" not in told and "ZG 26" not in told
    assert "We believe there are about" in told and "RAF believes" not in told


def test_probes_are_kept_out_of_the_rafs_table_of_raids(tab_on):
    raids = [raid(target, bombers={"He 111": size}) for target, size in (("London", 20), ("Coventry", 2))]
    harmless = {"combat_table": {"columns": [10], "rows": {str(die): [0] for die in range(1, 7)}}}
    debrief = tab_on(*new_game("raf", *raids, board_game=harmless)).do("fly").json["state"]["debrief"]
    assert [row[1] for row in debrief["rows"]] == ["London"]
    assert "One or two aircraft at a time also attacked Coventry." in debrief["notes"]


def test_the_raf_is_told_how_the_doctrine_that_it_chose_decides(tab_on):
    tab = tab_on(*new_game())
    at_the_desk = tab.write(doctrine="big-wing").json["state"]["reasons"]
    assert at_the_desk[0].startswith("It gathers wings")
    assert tab.do("fly", pace="raid").json["state"]["reasons"] == at_the_desk
