import os
import re
import subprocess

from tests.support.repo import FIXTURES


def test_the_demo_is_blocked_for_three_faults_and_then_passes(tmp_path):
    environment = os.environ | {"TMPDIR": str(tmp_path), "npm_config_prefer_offline": "true"}
    done = subprocess.run(["sh", FIXTURES / "demo/run.sh"], env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    faulty, heavy, mended = re.split("== With its markup mended|== Without lodash", done.stdout)
    errors = [set(re.findall(r"^error\[(.*?)]", step, re.MULTILINE)) for step in (faulty, heavy)]
    assert errors == [{"inline-style", "img-alt"}, {"bundle-size"}]
    assert "bundle[pass]" in mended and "files changed" in mended
    assert not list(tmp_path.glob("*/shop"))
