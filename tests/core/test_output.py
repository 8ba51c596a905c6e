import csv
import io
import os

import pytest

from airwar.core.errors import InputError
from airwar.core.escape import printable
from airwar.core.files.output import csv_text, write_file, write_folder


def contents(folder):
    return {str(path.relative_to(folder)): path.read_text() for path in folder.rglob("*") if path.is_file()}


def test_a_file_is_replaced_only_by_force(tmp_path):
    write_file(page := tmp_path / "new" / "page", "first")
    with pytest.raises(InputError, match="--force"):
        write_file(page, "second")
    assert page.read_text() == "first"
    write_file(page, "third", force=True)
    assert contents(page.parent) == {"page": "third"}


def test_a_folder_is_written_if_new_or_empty_and_force_spares_other_files(tmp_path):
    write_folder(tmp_path, {"a": "first", "notes": b"mine"})
    with pytest.raises(InputError, match="--force"):
        write_folder(tmp_path, {"a": "second"})
    write_folder(tmp_path, {"a": "third"}, force=True)
    assert contents(tmp_path) == {"a": "third", "notes": "mine"}


@pytest.mark.parametrize("existing", [{}, {"a": "old"}], ids=["new", "forced"])
def test_a_failed_write_leaves_things_as_they_were(tmp_path, existing):
    if existing:
        write_folder(tmp_path / "run", existing)
    before = sorted(tmp_path.rglob("*")), contents(tmp_path)
    with pytest.raises(InputError, match="can't be written"):
        write_folder(tmp_path / "run", {"a": "new", "no/such/folder": ""}, force=True)
    assert (sorted(tmp_path.rglob("*")), contents(tmp_path)) == before


def test_force_never_swaps_a_file_for_a_folder_or_the_reverse(tmp_path):
    write_folder(tmp_path / "run", {"a": "kept"})
    with pytest.raises(InputError, match="can't be written"):
        write_file(tmp_path / "run", "page", force=True)
    with pytest.raises(InputError, match="can't be written"):
        write_folder(tmp_path / "run" / "a", {"b": ""}, force=True)
    assert contents(tmp_path / "run") == {"a": "kept"}


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_force_never_replaces_a_pipe(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with pytest.raises(InputError, match="device or a pipe"):
        write_file(pipe, "page", force=True)
    assert pipe.is_fifo()


def test_text_stays_text_in_a_spreadsheet_and_numbers_stay_numbers():
    values = ["=1+1", "+44", "-x", "@SUM(A1)", " =1", "\t=1", 'a,"b"\nc', -3, None]
    rows = csv.DictReader(io.StringIO(csv_text(["=a", "b"], ({"=a": value} for value in values))))
    expected = ["'=1+1", "'+44", "'-x", "'@SUM(A1)", "' =1", "\\t=1", 'a,"b"\\nc', "-3", ""]
    assert [row["'=a"] for row in rows] == expected


def test_text_cannot_steer_a_terminal():
    assert printable("Crécy\x1b[2J\r\x9b\u202e") == "Crécy\\x1b[2J\\r\\x9b\\u202e"
