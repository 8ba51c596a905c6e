import gzip
import tracemalloc

import pytest
from msgspec.structs import fields

from airwar import games
from airwar.core.journal import FILE_NAME
from airwar.events import air
from airwar.show.air import figures
from tests.show.air import sample
from tests.show.air.sample import HOSTILE, RAID, SWEEP, airwar, printed


@pytest.fixture
def run(tmp_path):
    return sample.write(tmp_path / "run")


def test_a_raid_is_told_in_order_from_form_up_to_landing(run):
    assert airwar("replay", run, "--raid", RAID).stdout.splitlines() == [
        f"Raid {RAID}: Kenley, 1940-08-13",
        "12:00  A level bombing raid on Kenley begins: 9 bombers, to fly at 10,000 ft.",
        "12:00  KG 76 (9 Do 17s) takes off from Calais to attack.",
        "12:10  The raid has formed up over Calais, and sets course for Kenley at 180 mph.",
        "12:15  First plot. The RAF believes there are about 10 aircraft near Kenley at 12,000 ft, "
        "heading west (Dover CH, 4 minutes old).",
        "12:15  The controller scrambles 64 Squadron (3).",
        "12:18  64 Squadron (3 Spitfires) takes off from Kenley to intercept.",
        "12:25  64 Squadron misses the raid near Kenley: cloud hid it.",
        "12:30  64 Squadron (3 engaged) fights the bombers, 9 Do 17s of KG 76, near Kenley. "
        "The RAF has height and surprise.",
        "12:30  KG 76 loses 2 Do 17s to fighters near Kenley. Crews: 1 killed, 1 captured.",
        "12:30  64 Squadron loses 1 Spitfire to the bombers' return fire near Kenley. Crew saved.",
        "12:30  KG 76 has 1 Do 17 damaged by fighters.",
        "12:35  The guns at Kenley (4 heavy) fire, and hit nothing.",
        "12:40  6 aircraft bomb Kenley: 6.0 tonnes, 2.5 on target. It is now 30% damaged.",
        "12:40  Kenley is out of action.",
        "12:40  64 Squadron loses 1 Spitfire to bombing on the ground near Kenley.",
        "12:40  KG 76 turns back: its fuel is down to the reserve.",
        "13:10  64 Squadron lands 2 aircraft at Kenley with fuel for 30 minutes.",
        "13:20  KG 76 lands 6 undamaged aircraft at Calais with fuel for 120 minutes.",
        "13:20  The raid is over: it bombed. German crews claim 4 destroyed. "
        "The RAF lost 1 in the air and 1 on the ground; the Luftwaffe lost 2.",
    ]


def test_aircraft_that_fell_to_another_raid_are_accounted_for(run):
    lines = sample.lines_of(run)
    next(line for line in lines if line.get("cause") == "return_fire")["raid"] = None
    sample.rewrite(run, lines)
    assert (
        "30 minutes. It had 1 lost or damaged away from this raid."
        in airwar("replay", run, "--raid", RAID).stdout
    )


def test_a_raid_as_json_counts_its_losses_and_is_the_same_twice(run):
    told = printed("replay", run, "--raid", RAID.upper())
    assert (told["raid"], told["raf_losses"], told["luftwaffe_losses"]) == (RAID, 1, 2)
    assert [event["time"] for event in told["events"] if event["kind"] == "loss"] == [*["12:30"] * 3, "12:40"]
    assert printed("replay", run, "--raid", RAID) == told


@pytest.mark.parametrize(
    ("flags", "raids"),
    [
        ([], [RAID, SWEEP]),
        (["--date", "14 Aug 1940"], [SWEEP]),
        (["--target", "kenley"], [RAID]),
        (["--target", "Calais"], []),
        (["--unit", "64"], [RAID]),
        (["--unit", "64 Squadron", "--date", "1940-08-14"], []),
    ],
)
def test_the_list_is_filtered(run, flags, raids):
    assert [row["raid"] for row in printed("replay", run, "--list", *flags)["raids"]] == raids


def test_losses_outside_raids_are_listed_by_day(run):
    for day, lost in (("1940-08-13", 1), ("1940-08-14", 0)):
        assert printed("replay", run, "--date", day)["background"]["luftwaffe_losses"] == lost


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--raid", "0813-1200-kenly"], f"Did you mean '{RAID}'"),
        (["--target", "Kenly"], "Did you mean 'Kenley'"),
        (["--unit", "65 Squadron"], "Did you mean '64 Squadron'"),
        (["--date", "1940-09-01"], "from 1940-08-13 to 1940-08-14"),
        (["--date", "Tuesday"], "is not a date"),
        (["--turn", "1"], "this is an air campaign"),
        (["--run", "1"], "not a batch"),
        (["--refly", "5"], "needs a raid"),
        (["--raid", RAID, "--set", "a=1"], "--refly N"),
        (["--raid", RAID, "--list"], "names one raid"),
        (["--verify", "--list"], "the whole run"),
    ],
)
def test_bad_flags_are_named(run, flags, message):
    result = airwar("replay", run, *flags)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


@pytest.mark.parametrize("name", HOSTILE)
def test_names_stay_text_in_the_terminal(tmp_path, name):
    run = sample.write(tmp_path, name)
    for flags in (["--list"], ["--raid", RAID]):
        output = airwar("replay", run, *flags).stdout
        assert not {"\x1b", "\x9b"} & set(output)
        assert (name if name.isprintable() else "x\\x1b[2J\\x9b\\n-1") in output


def test_a_journal_cut_short_is_told_to_its_last_whole_event(run, monkeypatch):
    monkeypatch.setattr(figures, "every", lambda *arguments: {})  # drawing is slow
    text = gzip.decompress((run / FILE_NAME).read_bytes())
    (run / FILE_NAME).write_bytes(gzip.compress(text[: text.index(b'"kind":"guns"')]))
    result = airwar("replay", run, "--raid", RAID)
    assert result.exit_code == 0
    assert "cut short" in result.stderr
    assert "So far: The RAF lost 1 in the air; the Luftwaffe lost 2." in result.stdout
    for command in (["report"], ["export", "--format", "acmi"], ["export", "--format", "geojson"]):
        assert airwar(*command, run).exit_code == 0
    assert "cut short" in (run / "report.html").read_text()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda packed: b"date,raf_losses\n", "not an airwar journal"),
        (
            lambda packed: gzip.compress(gzip.decompress(packed).replace(b'"format":1', b'"format":2')),
            "newer",
        ),
        (lambda packed: gzip.compress(b" " * 40_000_000, 1), "decompression bomb"),
    ],
)
def test_each_kind_of_wrong_file_has_its_own_error(run, content, message):
    (run / FILE_NAME).write_bytes(content((run / FILE_NAME).read_bytes()))
    for flag in ("--list", "--verify"):
        result = airwar("replay", run, flag)
        assert result.exit_code == 2
        assert message in result.stderr


def test_kinds_fields_and_codes_from_later_rules_are_passed_over(run):
    lines = sample.lines_of(run)
    lines.insert(5, {"t": 720, "kind": "jamming", "raid": RAID, "unit": [1]})
    next(line for line in lines if line["kind"] == "loss").update(cause="barrage_balloon", cable_ft=4000)
    sample.rewrite(run, lines)
    result = airwar("replay", run, "--raid", RAID)
    assert "barrage balloon" in result.stdout
    assert "changed after it was written" in result.stderr
    events = printed("replay", run, "--raid", RAID)["events"]
    assert {"time": "12:00", **lines[5], "text": ""} in events
    assert [event["cable_ft"] for event in events if "cable_ft" in event] == [4000]


@pytest.fixture(scope="module")
def a_day():
    return games.run(games.load("battle-of-britain", {"end": "1940-08-13"}))


def test_every_code_may_be_one_from_later_rules(a_day, tmp_path):
    a_day.save(run := tmp_path / "run")
    lines, changed = sample.lines_of(run), set()
    for line in lines[1:-1]:
        for field in fields(air.KINDS[line["kind"]]):
            if "Literal" in str(field.type) and line.get(field.name):
                line[field.name] = "new_code"
                changed.add(field.name)
    assert {"what", "duty", "phase", "attack", "outcome", "cause", "crew"} <= changed
    sample.rewrite(run, lines)
    raid = max(a_day.raids, key=lambda row: row["luftwaffe_losses"])["raid"]
    commands = [["replay", "--list"], ["replay", "--raid", raid], ["report"], ["view"]]
    for name, *flags in commands + [["export", "--format", form] for form in ("csv", "acmi", "geojson")]:
        assert airwar(name, run, *flags).exit_code == 0


@pytest.mark.parametrize(
    ("kind", "edit", "message"),
    [
        ("loss", {"side": "navy"}, "there is no side 'navy'"),
        ("fight", {"raf": "three"}, "$.raf"),
        ("begin", {"sides": {"defender": "luftwaffe", "attacker": "raf"}}, "its sides are not the header's"),
    ],
)
def test_a_fault_in_a_side_is_told_by_the_journals_own_names(run, kind, edit, message):
    lines = sample.lines_of(run)
    next(line for line in lines if line["kind"] == kind).update(edit)
    sample.rewrite(run, lines)
    assert message in airwar("replay", run).stderr


@pytest.mark.parametrize("command", [["replay"], ["report"], ["export", "--format", "csv"]])
def test_a_damaged_event_is_located(run, command):
    lines = sample.lines_of(run)
    number = next(n for n, line in enumerate(lines, 1) if line["kind"] == "bombs")
    lines[number - 1]["tonnes"] = "six"
    sample.rewrite(run, lines)
    result = airwar(*command, run)
    assert result.exit_code == 2
    assert f"{FILE_NAME}:{number}: this 'bombs' line is damaged" in result.stderr
    assert "tonnes" in result.stderr


@pytest.mark.parametrize(
    "command", [["replay"], ["replay", "--raid", RAID], ["export", "--format", "csv", "--date", "1940-08-13"]]
)
def test_a_list_a_raid_or_a_day_does_not_hold_the_rest_of_the_journal(run, command):
    airwar(*command, run)  # so that imports are not counted
    lines = sample.lines_of(run)
    late = next(line for line in lines if line["kind"] == "miss") | {"t": 2880, "raid": SWEEP}
    sample.rewrite(run, [*lines[:-1], *[late | {"reason": "x" * 10_000}] * 1000])
    (run / "events-1940-08-13.csv").unlink(missing_ok=True)
    tracemalloc.start()
    try:
        result = airwar(*command, run)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert result.exit_code == 0 and f"first {len(lines) + 998:,} whole events" in result.stderr
    assert peak < 2_000_000
