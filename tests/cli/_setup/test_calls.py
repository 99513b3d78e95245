import pytest

from gate.cli._setup.calls import Call, find_call


@pytest.mark.parametrize(
    ("script", "call"),
    [
        ("npm test && .venv/bin/gate run --strict", Call(".venv/bin/gate")),
        ('exec 1>&2\nA="b c" exec "/my tools/gate" \\\n  run', Call('"/my tools/gate"')),
        ("[ $# -gt 0 ] && exit\nif a; then\n  exit 1\nfi\nif ! gate run; then exit 1; fi", Call("gate")),
        ("# It's ours.\r\ngate run\r\n", Call("gate")),
        ("sh -c 'a; exec gate run \"$@\"' gate", Call("gate")),
        ("cat <<END\nIt's ours.\nEND\ngate run", Call("gate")),
        ("uv run gate run", Call("")),
        ("if a; then gate run; fi", Call("gate", is_conditional=True)),
        ("a ||\n  gate run", Call("gate", is_conditional=True)),
        ("#!/usr/bin/env python3\nsys.exit(subprocess.call(['gate', 'run']))", Call("")),
    ],
)
def test_calls(script, call):
    assert find_call(script) == call


@pytest.mark.parametrize(
    "script",
    [
        "# gate run\naggregate run\nquality-gate run",
        "npm test # TODO gate run",
        "echo 'try gate run'",
        "echo try gate run",
        'printf "a;\ngate run\n"',
        "cat <<'END' >&2\ngate run\nEND\n",
        "exit 0\ngate run",
        "exec npm test\ngate run",
        "#!/usr/bin/env python3\nprint('try gate run')  # os.system('gate run')",
    ],
)
def test_mentions(script):
    assert find_call(script) is None
