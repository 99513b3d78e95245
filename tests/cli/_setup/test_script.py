import pytest

from gate.cli._setup.script import with_gate


@pytest.mark.parametrize(
    "script",
    [
        "own",
        "#!/bin/sh\nown\n",
        "#!/bin/sh\nown\nexit $?\n",
        "#!/bin/sh\nexec own\n",
        "set -e\nown && true\n",
        "set -eu\ncd /\nown\n",
        "if own; then exit 0; else exit 1; fi",
    ],
)
@pytest.mark.parametrize(("own", "gate"), [(0, 0), (1, 0), (0, 1)])
def test_the_hook_fails_if_either_its_own_commands_or_gate_do(repo, script, own, gate):
    repo.write({"hook": with_gate(script, None)})
    for name, code in (("own", own), ("gate", gate)):
        repo.write({f"bin/{name}": f"#!/bin/sh\necho {name}\nexit {code}\n"})
        (repo.root / "bin" / name).chmod(0o755)
    done = repo.run("sh", "-c", 'PATH="$PWD/bin:$PATH" sh hook')
    assert done.returncode == own + gate
    assert done.returncode or sorted(done.stdout.split()) == ["gate", "own"]


def test_gate_never_goes_before_the_line_with_which_husky_8_restarts_the_script():
    opening = '#!/usr/bin/env sh\n. "$(dirname "$0")/_/husky.sh"\n'
    assert with_gate(f"{opening}exec npm test\n", None).startswith(opening)
    assert with_gate(f"{opening}npm test", None).startswith(f"{opening}npm test\n")
