"""The themes of the real MUI, Mantine, Chakra and Ant Design, at the versions in fixtures/libraries."""

import json
import os
import subprocess

from tests.support.node import installed
from tests.support.repo import FIXTURES, ROOT

FOLDER = FIXTURES / "libraries"
DEFAULTS = ROOT / "gate/project/tokens/libraries/defaults"


def real_themes(versions, samples=None):
    """By library: its "major", its "defaults", and what it "made" of its sample options."""
    env = os.environ | {"NODE_PATH": str(installed(FOLDER / versions) / "node_modules"), "NODE_ENV": "production"}
    command = ["node", FOLDER / "themes.cjs"]
    done = subprocess.run(command, env=env, input=json.dumps(samples or {}), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def _written(value, depth=0):
    """One line for each family of colours."""
    if depth == 2 or not isinstance(value, dict):
        return json.dumps(value)
    lines = (f"{' ' * (depth + 1)}{json.dumps(key)}: {_written(it, depth + 1)}" for key, it in value.items())
    return "{\n" + ",\n".join(lines) + f"\n{' ' * depth}}}"


if __name__ == "__main__":
    for old in DEFAULTS.glob("*.json"):
        old.unlink()
    last = {}
    for versions in ("oldest", "previous", "current"):
        for name, real in real_themes(versions).items():
            # A file holds from its major version on, until the next file.
            if real["defaults"] != last.get(name):
                last[name] = real["defaults"]
                (DEFAULTS / f"{name}-{real['major']}.json").write_text(_written(real["defaults"]) + "\n")
