import json

import pytest

from airwar.core.errors import InputError
from airwar.core.files.jsonfile import check_kind, check_unchanged, json_text, read_json

DOCUMENT = {"format": 1, "kind": "note", "name": "Orël", "items": [{"a": 1.5}, {"b": None}]}


def opened(tmp_path, data):
    path = tmp_path / "file.json"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    document = read_json(path)
    check_kind(document, "note", 1)
    check_unchanged(document)
    return document


@pytest.mark.parametrize(
    "saved_again",
    [
        str.encode,
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: json.dumps(json.loads(text), indent=4, ensure_ascii=False).encode("utf-16"),
    ],
)
def test_it_survives_editors_and_mail(tmp_path, saved_again):
    assert opened(tmp_path, saved_again(json_text(DOCUMENT))).items() >= DOCUMENT.items()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (json_text(DOCUMENT)[:70], r"file.json:6: the JSON is cut short"),
        (json_text(DOCUMENT).replace("1.5", "2.5"), r"file.json:9: the file was changed"),
        (json_text(DOCUMENT | {"format": 2}), r"file.json:2: note format 2 is newer"),
        (json_text(DOCUMENT | {"kind": "bill"}), r"file.json:3: its kind is 'bill'"),
        ("[1]", "not a JSON object"),
        ('{"a": "\\ud800"}', "not a JSON object"),
        ('{"a":' * 50 + "1" + "}" * 50, "nested at most 40"),
        ("[" * 100_000, "nested at most 40"),
    ],
    ids=range(8),
)
def test_faults_are_located(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        opened(tmp_path, text)
