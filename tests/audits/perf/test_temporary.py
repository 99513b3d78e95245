import subprocess
import sys
import tempfile
from pathlib import Path

from gate.audits.perf.temporary import swept_folder

HOLD = """from gate.audits.perf.temporary import swept_folder
with swept_folder() as folder:
    print(folder, flush=True)
    input()
"""


def test_the_folder_of_a_killed_run_is_swept_and_no_other(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setattr(tempfile, "tempdir", None)
    users = tmp_path / "gate-reports"
    users.mkdir()
    with subprocess.Popen([sys.executable, "-c", HOLD], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        held = Path(other.stdout.readline().decode().strip())
        with swept_folder():
            assert held.is_dir()
        other.kill()
    assert held.is_dir()
    with swept_folder():
        assert not held.exists()
    assert list(tmp_path.iterdir()) == [users]
