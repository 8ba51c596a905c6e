"""CSV as spreadsheets save it."""

import pytest

from airwar.core.errors import InputError
from airwar.core.files import csvfile
from airwar.core.files.csvfile import read_csv
from airwar.core.files.text import read_text

PLAIN = "date,place,sorties,lat\n1940-08-13,Crécy,1485,50.25\n1940-09-01,Dover,,51.1\n"
ROWS = [
    {"date": "1940-08-13", "place": "Crécy", "sorties": "1485", "lat": "50.25"},
    {"date": "1940-09-01", "place": "Dover", "lat": "51.1"},
]
SAVED = {
    "plain": PLAIN.encode(),
    "Windows": PLAIN.replace("\n", "\r\n").encode("cp1252"),
    "old Mac": PLAIN.replace("\n", "\r").encode(),
    "byte order mark": PLAIN.encode("utf-8-sig"),
    "Unicode text": PLAIN.replace(",", "\t").encode("utf-16"),
    "decomposed accent": PLAIN.replace("é", "e\u0301").encode(),
    "German": "sep=;\nDate;Place;Sorties;Lat\n13.08.40;Crécy;1.485;50,25\n01.09.40;Dover;;51,1\n".encode(),
    "American": 'DATE,PLACE,SORTIES,LAT\n8/13/40,Crécy,"1,485",50.25\n9/1/40,Dover,n/a,51.1\n'.encode(),
    "title and gaps": f"Raids, 1940\n,,,\n{PLAIN}\n,,,\n".encode(),
    "padded": PLAIN.replace(",", " , ").replace("\n", ",,\n").encode(),
    "a cell of two lines": PLAIN.replace("Dover", '"Dover\n"').encode(),
}


@pytest.fixture
def read(tmp_path):
    def reader(content):
        (path := tmp_path / "f.csv").write_bytes(content.encode() if isinstance(content, str) else content)
        return read_csv(path, ["date"], dates=["date"], counts=["sorties"])

    return reader


@pytest.mark.parametrize("name", SAVED)
def test_however_it_was_saved_it_reads_the_same(read, name):
    assert read(SAVED[name]) == ROWS


def test_rows_know_their_lines(read):
    rows = read('Title\n\ndate,note\n1940-08-13,"two\nlines"\n\n1940-08-14,x\n')
    assert [row.origin.line for row in rows] == [4, 7]


BAD = {
    "ambiguous dates": ("date\n01/09/1940\n", ":2: .*ambiguous"),
    "two orders of date": ("date\n13/08/1940\n08/14/1940\n01/09/1940\n", ":4: .*ambiguous"),
    "an unquoted comma": ("date,sorties\n1940-08-13,1,485\n", ":2: 3 cells under 2 headings"),
    "an open quote": ('date,note\n1940-08-13,"big\n1940-08-14,small\n', ":2: .*Close the quote"),
    "two open quotes": ('date,note\n1940-08-13,"big\n1940-08-14,"small\n', ":2: .*Close the quote"),
    "no such column": ("day,note\n1940-08-13,x\n", ":1: the header has no column 'date'"),
    "a column twice": ("date,Date\n", ":1: two columns"),
    "empty": (" \n", ":1: the file is empty"),
    "binary": (b"\x89PNG\r\n\x1a\n\x00\x00", ":1: .*binary"),
    "a workbook": (b"PK\x03\x04abc", "workbook"),
}


@pytest.mark.parametrize("name", BAD)
def test_what_would_be_misread_is_refused(read, name):
    content, words = BAD[name]
    with pytest.raises(InputError, match=words):
        read(content)


def test_too_many_rows_are_refused(read, monkeypatch):
    monkeypatch.setattr(csvfile, "MAX_ROWS", 10)
    assert len(read("date\n" + "1940-08-13\n" * 10)) == 10
    with pytest.raises(InputError, match=":12: more than 10 rows"):
        read("date\n" + "1940-08-13\n" * 11)


def test_a_missing_oversized_or_folder_path_is_refused(tmp_path):
    (tmp_path / "big").write_text("x" * 101)
    for name, words in (("gone", "no such file"), ("big", "over the limit"), (".", "a folder")):
        with pytest.raises(InputError, match=words):
            read_text(tmp_path / name, limit=100)
