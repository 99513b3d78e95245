"""Times the private copy of a project's packages: `python -m tests.benchmarks.private_copy REPO`."""

import os
import sys
import tempfile
import time
from pathlib import Path

from gate.audits.bundle.commands import Deadline
from gate.audits.bundle.install.build_folders import claimed
from gate.audits.bundle.install.private_copy import PrivateCopy


def main(root):
    for label in ("first copy", "kept copy", "kept copy"):
        began = time.process_time()
        with claimed(root, ".") as (folder, run):
            (run / "export").mkdir()
            copy = PrivateCopy(folder, root, run / "export", run / "linked", Deadline(3600))
            with copy.lent(["node_modules"]):
                pass
        print(f"{label}: {time.process_time() - began:.1f} s of CPU, {len(copy.stamps)} files, {copy.size >> 20} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as cache:
        os.environ["XDG_CACHE_HOME"] = cache
        main(Path(sys.argv[1]).resolve())
