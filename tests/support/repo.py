"""A real git repository in a temporary folder, and the real `gate` command run in it."""

import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "fixtures"
GATE = str(Path(sys.executable).with_name("gate"))


class Repo:
    def __init__(self, root, *init_options):
        self.root = Path(root)
        self.root.mkdir(parents=True, exist_ok=True)
        self.git("init", "-q", "-b", "main", *init_options)

    def run(self, *command, cwd=".", env=None, input=""):
        return subprocess.run(
            command,
            cwd=self.root / cwd,
            env=os.environ | (env or {}),
            input=input,
            capture_output=True,
            encoding="utf-8",
        )

    def git(self, *arguments, **options):
        done = self.run("git", *arguments, **options)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.strip()

    def write(self, files):
        """Write text or bytes to each path; None deletes it."""
        for path, content in files.items():
            file = self.root / path
            if content is None:
                file.unlink()
            else:
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(content.encode() if isinstance(content, str) else content)

    def stage(self, files=None):
        self.write(files or {})
        self.git("add", "-A")

    def commit(self, files=None, message="Change"):
        self.stage(files)
        # Newer versions of git go on tidying in the background, while the test looks at the files.
        self.git("-c", "maintenance.auto=false", "commit", "-q", "--no-verify", "--allow-empty", "-m", message)

    def gate(self, *arguments, **options):
        return self.run(GATE, *arguments, **options)

    def report(self, *arguments, **options):
        """The JSON report of `gate run`."""
        done = self.gate("run", "--format", "json", *arguments, **options)
        assert done.returncode in (0, 1) and done.stdout, done.stderr
        return json.loads(done.stdout)

    def findings(self, *arguments, **options):
        return [f"{f['path']}:{f['line']} {f['rule']}" for f in self.report(*arguments, **options)["findings"]]
