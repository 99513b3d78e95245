import base64
import json
from urllib.parse import quote

import pytest

from gate.audits.bundle.masking import MAX_PRIVATE_BYTES, without_contents, without_variables

SECRET = 'Qx7"pL9/é+Zr4\nKw2Vt8Hn5Jm3Bd6Yc1\nGf0s'
PRINTERS = {
    "plain": str,
    "JSON": json.dumps,
    "JSON twice": lambda text: json.dumps(json.dumps(text, ensure_ascii=False), ensure_ascii=False),
    "in a URL": lambda text: f"?key={quote(text, safe='')}",
    "as Node shows it": lambda text: " +\n  ".join(map(repr, text.splitlines(keepends=True))),
    "cut short": lambda text: f"{text[:28]}...",
}


@pytest.mark.parametrize("printer", PRINTERS)
def test_a_value_is_masked_under_any_name_and_in_any_spelling(printer):
    log = without_variables(f"Error: {PRINTERS[printer](SECRET)} was refused", {"COLOUR": SECRET})
    assert log.startswith("Error: ") and log.endswith(" was refused")
    assert not [part for part in ("Qx7", "pL9", "Zr4", "Kw2", "Hn5", "Yc1", "Gf0s") if part in log]


@pytest.mark.parametrize("user", ["a", "ab", "abc"])
def test_a_login_in_base64(user):
    header = base64.b64encode(f"{user}:correct-horse-battery".encode()).decode()
    assert header[10:-4] not in without_variables(f"Basic {header}", {"LOGIN": "correct-horse-battery"})


@pytest.mark.parametrize(
    "value", ["postgres://me:pa55@db/shop", '{"pin": "pa55", "port": 1}', "Server=db;Pwd=pa55;A=1"]
)
def test_a_part_that_was_read_out_of_a_value(value):
    assert without_variables("pa55 is wrong", {"DATABASE": value}) == "[secret] is wrong"


def test_the_cause_stays_readable(tmp_path):
    log = f'build failed: cannot resolve "lodash" from {tmp_path}/main.js (production: true, line 1)'
    variables = {"HOME": str(tmp_path), "GITHUB_JOB": "build", "CI": "true", "A": "production", "B": "1", "C": "dash"}
    assert without_variables(log, variables) == log


@pytest.mark.parametrize(
    "text", ["\ufeffexport A='pa55 w0rd'\r\n", '{"a": {"b": "pa55 w0rd"}}', "a: pa55 w0rd", "pa55 w0rd\n"]
)
def test_a_value_in_a_file(tmp_path, text):
    (tmp_path / "settings").write_bytes(text.encode())
    assert without_contents("Error: pa55 w0rd is wrong", [tmp_path]) == "Error: [secret] is wrong"


def test_a_log_is_withheld_when_there_is_too_much_to_look_for(tmp_path):
    (tmp_path / "data").write_text("x" * (MAX_PRIVATE_BYTES + 1))
    assert without_contents("Error", [tmp_path / "data"]).startswith("The log is withheld")
