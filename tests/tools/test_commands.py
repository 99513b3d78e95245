import json
import re

import pytest

from tests.support.repo import ROOT
from tests.support.review import PROVEN
from tests.support.tools import TEAM_FILES


def test_the_list_shows_what_each_tool_reaches(repo):
    repo.write(TEAM_FILES)
    lines = repo.gate("tools").stdout.splitlines()
    assert "stamp(file)  [reads files] [writes files] [network]" in lines
    assert "write_file(path, content)  [writes files] [only with --allow-write]" in lines
    assert "read_file(path, start_line?, end_line?)  [reads files]" in lines


def test_a_call_prints_the_result_alone(repo):
    repo.write({"Photo.tsx": PROVEN, **TEAM_FILES})
    done = repo.gate("tools", "call", "count_findings", '{"component_path": "Photo.tsx"}')
    assert (done.returncode, json.loads(done.stdout)["count"]) == (0, 1)


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["read_fiel"], 1, "Did you mean `read_file`?"),
        (["read_file", "[]"], 1, "Expected `object`"),
        (["read_file", "{path}"], 2, "not JSON"),
        (["bash", '{"command": "true"}'], 1, "only with --allow-bash"),
    ],
)
def test_a_bad_call_is_explained(repo, arguments, code, message):
    done = repo.gate("tools", "call", *arguments)
    assert done.returncode == code
    assert message in done.stdout + done.stderr


def test_a_team_tool_cannot_take_a_builtins_name(repo):
    repo.write(TEAM_FILES | {"team.py": TEAM_FILES["team.py"].replace("def stamp", "def read_file")})
    done = repo.gate("tools")
    assert done.returncode == 2
    assert "already a tool named read_file" in done.stderr


def test_the_manuals_example_works(repo):
    settings, source = re.findall(r"```(?:toml|python)\n(.*?)```", (ROOT / "docs/tools.md").read_text(), re.DOTALL)[:2]
    repo.write({"gate.toml": settings, "tools/gate_tools.py": source, "Photo.tsx": PROVEN})
    done = repo.gate("tools", "call", "list_rules_broken", '{"component_path": "Photo.tsx"}')
    assert done.stdout == '["img-alt"]\n'
