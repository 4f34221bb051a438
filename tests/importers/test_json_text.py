import pytest

from degoya.importers.json_text import read_json
from tests.importers.reading import refusal


def test_sound_json_is_read():
    text = r'{"a": [1, 2.5, null], "NaN": "[[ NaN \\u0000 \ud83d\udcfc"}'
    assert read_json(text) == {"a": [1, 2.5, None], "NaN": "[[ NaN \\u0000 📼"}
    assert read_json("```json\n[1]\n```\n") == [1]
    assert read_json("[" * 64 + "]" * 64)


@pytest.mark.parametrize(
    ("second_line", "reason"),
    [
        ('"b": NaN}', "number"),
        ('"b": -Infinity}', "number"),
        ('"b": 1e999}', "number"),
        ('"b": ' + "9" * 5000 + "}", "number"),
        ('"b": ' + "[" * 64 + "]" * 64 + "}", "deep"),
        ('"b": ' + "[" * 100_000, "deep"),
        ('"\\u0061": 2}', "repeated"),
        ('"b": "\\u0000"}', "escape"),
        ('"b": "\\ud83d!"}', "escape"),
        ('"b": [1,]}', "comma"),
        ("// why\n}", "comment"),
        ("“b”: 1}", "quotes"),
        ('"b": "one\ntwo"}', "line-break"),
        ('"b": "one', "cut-short"),
        ('"b" 1}', "syntax"),
    ],
    ids=range(15),
)
def test_a_fault_is_named_with_its_line(second_line, reason):
    fault = refusal(read_json, '{"a": "NaN",\n' + second_line)
    assert (fault.id, fault.args["line"]) == (f"import-json-{reason}", 2)
