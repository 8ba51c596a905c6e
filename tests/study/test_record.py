from datetime import date, timedelta
from pathlib import Path

import pytest

from airwar import games
from airwar.core.errors import InputError
from airwar.core.loader import BUILT_IN
from airwar.study.fit.ensemble import Ensemble
from airwar.study.fit.record import load_record
from tests.study.toy import toy

HEAD = "date,raf_losses,luftwaffe_losses\n"


def read(text, encoding="utf-8", totals=None):
    Path("r.csv").write_bytes(text.encode(encoding))
    return load_record(toy(), "r.csv", totals)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (HEAD + "1940-08-13,13,45\n1940-08-14,,\n1940-09-01,0,\n", "utf-8"),
        (HEAD.replace("\n", "\r\n") + "9/1/1940,0.0,\r\n8/13/1940,13.0,45.0\r\n,,\r\n", "utf-8-sig"),
        ("Losses, 1940\n\nDate;RAF Losses;LUFTWAFFE_LOSSES\n13.08.1940;13;45\n01.09.1940;0;\n", "utf-16"),
    ],
)
def test_a_record_reads_the_same_however_saved_and_blanks_are_unknown(text, encoding):
    days = {"1940-08-13": {"raf_losses": 13, "luftwaffe_losses": 45}, "1940-09-01": {"raf_losses": 0}}
    assert list(read(text, encoding).days.items()) == list(days.items())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEAD + "01/09/1940,1,2\n", "r.csv:2: .*ambiguous"),
        (
            HEAD + "1940-08-13,1,2\n13 Aug 1940,1,2\n",
            "r.csv:3: duplicate date 1940-08-13, first given at r.csv:2",
        ),
        (HEAD + "1940-08-13,-1,2\n", "r.csv:2: raf_losses: '-1' is negative"),
        (HEAD + "1940-08-13,1,nan\n", "r.csv:2: luftwaffe_losses: 'nan' is not a count"),
        (HEAD + "1940-08-13,1,2\n,5,5\n", "r.csv:3: .*no date"),
        (HEAD + "1940-08-13,,\n", "r.csv:1: there are no losses"),
        ("date,raf_sorties\n1940-08-13,1\n", "r.csv:1: .*no column 'luftwaffe_losses'"),
        ("date,raf_losses,luftwafe_losses\n1940-08-13,1,2\n", "r.csv:1: .*Did you mean 'luftwaffe_losses'"),
        (HEAD[:-1] + ",raf_sortie\n1940-08-13,1,2,3\n", "r.csv:1: .*Did you mean 'raf_sorties'"),
        (HEAD[:-1] + ",raf_min\n1940-08-13,1,2,0\n", "r.csv:1: .*'raf_min'. Name it like raf_losses_min"),
        (HEAD[:-1] + ",raf_losses_min,raf_losses_max\n1940-08-13,1,2,5,3\n", "r.csv:2: raf_losses_min"),
    ],
)
def test_a_bad_record_gets_a_located_error(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_a_record_may_hold_any_daily_columns_and_those_that_count_losses_are_fitted():
    Path("r.csv").write_text(
        "Date;Lost bombers;lost_bf_109;raf_stores\n13.08.1940;20;;280\n14.08.1940;9;4;\n"
    )
    record = load_record(games.load(), "r.csv", None)
    assert record.days == {
        "1940-08-13": {"lost_bombers": 20},
        "1940-08-14": {"lost_bombers": 9, "lost_bf_109": 4},
    }
    assert (record.losses(), record.unfitted) == (["lost_bombers", "lost_bf_109"], ("raf_stores",))


def test_a_long_campaigns_weeks_are_dealt_into_six_folds_that_leave_out_each_day_once():
    dates = [str(date(1943, 8, 12) + timedelta(day)) for day in range(172)]
    folds = Ensemble(dates, {}, []).folds()
    assert len(folds) == 6 and sorted(day for fold in folds for day in fold) == dates
    assert folds[0][:14] == dates[:7] + dates[42:49]


def test_a_record_of_other_dates_is_refused_before_any_work(airwar):
    read(HEAD + "1940-07-10,6,13\n")
    said = airwar("calibrate toy.yaml --record r.csv --out fit", code=2).stderr
    assert "r.csv:1: no day with losses falls within the scenario's dates, 1940-08-13 to 1940-09-02" in said
    assert not Path("fit").exists()


def test_the_built_in_record_is_the_same_target_when_given_as_a_file():
    own = load_record(games.load(), None, None)
    copied = (BUILT_IN / "battle-of-britain" / "record.csv").read_text()
    Path("r.csv").write_text(copied)
    assert load_record(games.load(), "r.csv", None).figures() == own.figures()
    assert own.totals
    Path("r.csv").write_text(copied.replace("1940-08-13,13,", "1940-08-13,14,"))
    assert load_record(games.load(), "r.csv", None).totals == ()


def test_totals_are_used_only_where_they_fit_the_dates():
    Path("t.csv").write_text(
        "start,end,column,total\n1940-08-08,1940-08-14,a,57\n1940-08-13,1940-08-14,A,9\n"
    )
    record, dates = read(HEAD + "1940-08-13,1,2\n", totals="t.csv"), ["1940-08-13", "1940-08-14"]
    assert [total.total for total in record.within(dates, ["raf_losses", "a"]).totals] == [9]
    assert record.without(["1940-08-14"]).totals == ()
    with pytest.raises(InputError, match=r"t\.csv:2: unknown column 'a'"):
        record.within(dates, ["raf_losses"])
