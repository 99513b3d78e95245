import itertools
import json
import shutil
import subprocess
from pathlib import Path

from gate.audits.bundle.install.ranges import allows


def test_ranges_mean_what_they_mean_to_npm():
    numbers = [".".join(parts) for count in (1, 2, 3) for parts in itertools.product("012", repeat=count)]
    pairs = [(sign + least, version) for sign in ("", "^", "~") for least in numbers for version in numbers[12:]]
    semver = Path(shutil.which("npm")).resolve().parents[1] / "node_modules/semver"
    script = "JSON.stringify(JSON.parse(fs.readFileSync(0)).map(([r, v]) => require(process.argv[1]).satisfies(v, r)))"
    answers = subprocess.check_output(["node", "-p", script, semver], input=json.dumps(pairs), text=True)
    assert [allows(*pair) for pair in pairs] == json.loads(answers)


def test_anything_else_is_unknown():
    assert {allows(">=1", "1.0.0"), allows("latest", "1.0.0"), allows("^1", "1.0.0-rc.1")} == {None}
