"""The server behind `airwar play --web`: who may reach it, and that nothing is lost or done twice."""

import json
import signal
import threading
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest
from click.testing import CliRunner

from airwar.cli.main import main
from airwar.cli.play import prompt
from airwar.cli.play.land_table import LandTable
from airwar.cli.play.server import MAX_REQUEST_BYTES, application
from airwar.core.errors import InputError
from airwar.core.journal import Journal
from airwar.land.local import LocalGame
from airwar.land.sitting import CountedDice, Sitting
from airwar.land.tactical.game import GAME
from tests.cli.serving import HOME, Tab, land_game, served, tab_on
from tests.land.tactical.table import Table
from tests.land.tactical.test_fog import GROUND, PROBES, RED


class Tally:
    """The least game that can be served: it counts its actions."""

    count = 0

    def page(self):
        return "secret page"

    def state(self):
        return {"secret": self.count}

    def ask(self, question):
        return "secret answer"

    def act(self, action):
        if action.get("do") == "cheat":
            raise InputError("R1: no cheating.")
        time.sleep(0.01)  # long enough for a second request to overlap
        self.count += 1


@pytest.fixture
def tab():
    return Tab(application(Tally(), "token"))


ROUTES = [("GET", ""), ("GET", "state"), ("POST", "ask"), ("POST", "act")]
MESSAGE = {"version": 0, "body": {}}


def assert_refused(tab, reply):
    assert reply.status_code == 403
    assert "secret" not in reply.text
    assert "token" not in reply.text
    assert tab.refresh().json["state"] == {"secret": 0}


@pytest.mark.parametrize(("method", "route"), ROUTES)
def test_its_own_page_is_served(tab, method, route):
    reply = tab.send(f"/token/{route}", method, json=MESSAGE)
    assert "secret" in reply.text
    assert reply.headers["Cache-Control"] == "no-store"
    assert reply.headers["Content-Security-Policy"] == "frame-ancestors 'none'"
    assert reply.headers["Referrer-Policy"] == "same-origin"
    assert "Access-Control-Allow-Origin" not in reply.headers


@pytest.mark.parametrize(("method", "route"), ROUTES)
@pytest.mark.parametrize("start", ["/", "/toke/", "/tokens/", "/TOKEN/", "/é/"])
def test_the_token_is_needed(tab, method, route, start):
    assert_refused(tab, tab.send(start + route, method, json=MESSAGE))


@pytest.mark.parametrize(("method", "route"), ROUTES)
@pytest.mark.parametrize("host", ["other.invalid:4000", "127.0.0.1.other.invalid:4000", "127.0.0.1"])
def test_another_host_is_refused(tab, method, route, host):
    assert_refused(tab, tab.send(f"/token/{route}", method, {"Host": host, "Origin": HOME}, json=MESSAGE))


@pytest.mark.parametrize(("method", "route"), ROUTES)
@pytest.mark.parametrize("origin", ["http://other.invalid", "http://127.0.0.1:4001", "null"])
def test_another_origin_is_refused(tab, method, route, origin):
    assert_refused(tab, tab.send(f"/token/{route}", method, {"Origin": origin}, json=MESSAGE))


def test_an_action_needs_an_origin_and_a_page_does_not(tab):
    assert_refused(tab, tab.send("/token/act", "POST", {}, json=MESSAGE))
    assert tab.send("/token/", "GET", {}).text == "secret page"


def test_a_double_click_acts_once(tab):
    tabs, together = [Tab(tab.app), Tab(tab.app)], threading.Barrier(2)

    def click(one):
        together.wait()
        return one.act("count").status_code

    with ThreadPoolExecutor(2) as pool:
        assert sorted(pool.map(click, tabs)) == [200, 409]
    assert [one.state for one in tabs] == [{"secret": 1}] * 2


def test_a_second_tab_that_is_behind_does_nothing_and_catches_up(tab):
    behind = Tab(tab.app)
    tab.act("count")
    assert "moved on" in behind.act("count").json["error"]
    assert behind.state == {"secret": 1}
    assert behind.act("count").json["state"] == {"secret": 2}


def test_a_refusal_comes_with_the_state(tab):
    reply = tab.act("cheat")
    assert (reply.status_code, reply.json["error"], tab.state) == (422, "R1: no cheating.", {"secret": 0})


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "malformed"),
        (b"\xff", "malformed"),
        (b'{"version": 0, "body": []}', "malformed"),
        (b'{"version": 0, "body": {"a": ' + b"[" * 50_000, "malformed"),
        (b" " * (MAX_REQUEST_BYTES + 1), "at most 100,000 bytes"),
    ],
    ids=["empty", "not text", "wrong type", "deep", "long"],
)
def test_a_bad_request_gets_a_message(tab, data, message):
    reply = tab.send("/token/act", "POST", data=data)
    assert reply.status_code in (400, 413)
    assert message in reply.json["error"]


def test_a_reload_changes_nothing(tmp_path):
    tab = tab_on(land_game("reverse-slope", "attacker"), tmp_path / "game.json")
    tab.act("auto")
    saved = (tmp_path / "game.json").read_bytes()
    assert tab.send("/token/").status_code == 200
    assert Tab(tab.app).state == tab.state
    assert (tmp_path / "game.json").read_bytes() == saved


def test_a_game_that_was_played_on_elsewhere_is_not_written_over(tmp_path):
    tab = tab_on(land_game("reverse-slope", "attacker"), tmp_path / "game.json")
    (tmp_path / "game.json").write_text("newer")
    assert "played on elsewhere" in tab.act("auto").json["error"]
    assert (tmp_path / "game.json").read_text() == "newer"


@pytest.mark.parametrize(
    ("name", "side", "typed"),
    [
        ("reverse-slope", "attacker", []),
        ("reverse-slope", "attacker", ["begin"]),
        ("zocchi-1968", "raf", ["fly"]),
    ],
)
def test_nor_is_it_by_a_prompt_that_was_left_open(tmp_path, monkeypatch, name, side, typed):
    def next_line(_):
        path.write_text("newer")
        return next(lines, "")

    path, lines = tmp_path / "game.json", iter(typed)
    monkeypatch.setattr(prompt, "next_line", next_line)
    result = CliRunner().invoke(main, ["play", name, "--side", side, "--save", str(path)])
    assert (result.exit_code, path.read_text()) == (2, "newer")
    assert "played on elsewhere" in result.stderr and "came down" not in result.stdout


def replies(enemy, order, path):
    """Every byte that red's browser is sent, before an order and after it."""
    table, session = Table(RED, enemy, **GROUND), LocalGame(GAME, None, 1)
    dice, journal = CountedDice(1), Journal()
    session.scenario, journal.events = table.scenario, table.journal.events
    session.sitting = Sitting(
        GAME.restore(session.scenario, table.match.save(), dice, journal), dice, journal
    )
    session.players = {"red": "human", "blue": "human"}
    tab = Tab(application(LandTable(session, path, lambda: None), "token"))
    questions = [["tank"], ["gun"], ["e1"], ["e2"], ["secret"], ["men", "secret"]] if order == "end" else []
    asked = [tab.post("ask", {"picked": picked, "hex": "0211"}) for picked in questions]
    return [reply.data for reply in (tab.refresh(), *asked, tab.give(order), tab.send("/token/"))]


@pytest.mark.parametrize("order", ["end", *PROBES[:5], "move tank 0211", "plot gun 0211", "move secret 0101"])
def test_two_worlds_that_differ_in_a_hidden_unit_give_the_same_replies(order, tmp_path):
    seen, hidden = {"seen": "lorry@0309"}, {"secret": {"type": "tank", "hex": "0211", "watch_hexes": 0}}
    assert replies(seen, order, tmp_path / "a.json") == replies(seen | hidden, order, tmp_path / "b.json")


def test_a_unit_in_sight_does_change_the_replies(tmp_path):
    one, other = ({"seen": f"lorry@{place}"} for place in ("0309", "0308"))
    assert replies(one, "end", tmp_path / "a.json") != replies(other, "end", tmp_path / "b.json")


def fetch(address, path, message=None):
    headers = {"Origin": f"http://{urlsplit(address).netloc}"}
    request = urllib.request.Request(address + path, message and json.dumps(message).encode(), headers)
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=30) as reply:
        return json.load(reply)


def test_it_listens_on_loopback_only_and_a_killed_server_loses_nothing(tmp_path):
    with served(tmp_path, "reverse-slope", "--side", "attacker", "--save", "game.json") as (process, first):
        listening = [c.laddr for c in psutil.Process(process.pid).net_connections() if c.status == "LISTEN"]
        assert listening == [("127.0.0.1", urlsplit(first).port)]
        before = fetch(first, "act", {"version": 0, "body": {"do": "auto"}})["state"]
        while not (tmp_path / "opened.txt").exists() or not (tmp_path / "opened.txt").read_text():
            time.sleep(0.01)
        door = Path(urlsplit((tmp_path / "opened.txt").read_text()).path)
        assert first in door.read_text()
        assert door.parent.stat().st_mode & 0o077 == 0
    rolled = json.loads((tmp_path / "game.json").read_text())["rolled"]
    with served(tmp_path, "game.json") as (process, second):
        assert urlsplit(second).path != urlsplit(first).path
        assert fetch(second, "state")["state"] == before
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 0
        assert "airwar play game.json --web" in process.stderr.read()
    assert json.loads((tmp_path / "game.json").read_text())["rolled"] == rolled > 0
