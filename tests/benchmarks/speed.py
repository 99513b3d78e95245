"""Times gate's design and accessibility audits beside other linters, as whole processes: `make bench REPO=path`."""

import argparse
import itertools
import os
import random
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from tests.support.node import installed
from tests.support.repo import FIXTURES, GATE

GATE_RUN = [GATE, "run", "--only", "design,a11y", "--no-agent"]
ENVIRONMENT = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
EDITS = itertools.count()
CLASSES = ' className="'


def git(root, *arguments):
    identity = ["-c", "user.name=bench", "-c", "user.email=bench@example.invalid", "-c", "gc.auto=0"]
    return subprocess.run(["git", *identity, *arguments], cwd=root, check=True, capture_output=True, text=True).stdout


def scratch_copy(source, root, copies):
    """Further copies of the text files go in folders of their own, altered so that no cache can share them."""
    paths = [path for path in git(source, "ls-files", "-z").split("\0") if (source / path).is_file()]
    for copy in range(copies):
        for path in paths:
            if path.endswith(("biome.json", ".oxlintrc.json", ".eslintignore")):
                continue
            target = root / (f"copy{copy}" if copy else "") / path
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source / path, target)
            if copy and path.endswith((".ts", ".tsx", ".js", ".jsx")):
                with target.open("a") as file:
                    file.write(f"\n// copy {copy}\n")
    git(root, "init", "-q")
    git(root, "add", "-A")
    git(root, "commit", "-qm", "Start")
    git(root, "repack", "-adq")


def linters(root):
    """Each is given the .tsx and .jsx files alone, while gate also reads .ts, .js and stylesheets."""
    modules = installed(FIXTURES / "linters") / "node_modules"
    ENVIRONMENT["NODE_PATH"] = str(modules)
    shutil.copy(FIXTURES / "linters/eslint.config.cjs", root / ".git")
    (root / ".git/biome.json").write_text("{}")
    return {
        "ESLint": [modules / ".bin/eslint", "--config", ".git/eslint.config.cjs"],
        "Biome": [modules / ".bin/biome", "lint", "--only=a11y", "--max-diagnostics=none", "--reporter=github"],
        "oxlint": [modules / ".bin/oxlint", "--jsx-a11y-plugin", "-A", "all", "-W", "correctness", "-f", "unix"],
    }


def measure(root, command):
    """Wall seconds, and the peak megabytes of the largest process."""
    start = time.perf_counter()
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen(command, cwd=root, env=ENVIRONMENT, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        assert process.returncode in (0, 1), output.read()[-2000:].decode()
    return seconds, usage.ru_maxrss / 1024


def edit(root, paths):
    """Three kinds of edit in turn, on each file's last element with classes: spacing, a colour, and a new attribute."""
    for path in paths:
        number = next(EDITS)
        head, _, tail = (root / path).read_text().rpartition(CLASSES)
        edits = (
            f"{CLASSES}mt-{number} ",
            f"{CLASSES}hover:bg-white/{number} ",
            f" aria-busy={{{number} > 0}}{CLASSES}",
        )
        (root / path).write_text(head + edits[number % 3] + tail)


def row(title, runs, prepare, commands, root):
    results = {name: [] for name in commands}
    for _ in range(runs):
        paths = prepare()
        for name, command in commands.items():
            results[name].append(measure(root, command if name == "gate" else [*command, *paths]))
    times = " | ".join(f"{statistics.median(seconds for seconds, _ in found):.2f}" for found in results.values())
    slowest, peak = (max(values) for values in zip(*results["gate"], strict=True))
    print(f"| {title} | {times} | {slowest:.2f} | {peak:.0f} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("repository", type=Path)
    parser.add_argument("--copies", type=int, default=1, help="measure gate alone on this many copies of it")
    parser.add_argument("--runs", type=int, default=3, help="of the whole tree; a commit gets five times as many")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        scratch_copy(options.repository, root, options.copies)
        components = git(root, "ls-files", "-z", "*.tsx", "*.jsx").split("\0")[:-1]
        editable = [p for p in components if not p.startswith("copy") and CLASSES in (root / p).read_text()]
        peers = linters(root) if options.copies == 1 else {}
        chance = random.Random(1)

        def commit():
            git(root, "reset", "-q", "--hard")
            edit(root, paths := chance.sample(editable, 5))
            git(root, "add", "-u")
            return paths

        def one_change():
            edit(root, chance.sample(editable, 1))
            return components

        print(f"{len(components):,} component files, {len(os.sched_getaffinity(0))} cores, median wall seconds\n")
        print(f"| | {' | '.join(['gate', *peers])} | gate's slowest | gate's peak MB |\n{'|---' * (len(peers) + 4)}|")
        everything = [*GATE_RUN, "--all"]
        row("`--all`, no cache", options.runs, lambda: components, {"gate": [*everything, "--no-cache"]} | peers, root)
        measure(root, everything)
        row("`--all` after one file changed", options.runs, one_change, {"gate": everything} | peers, root)
        row("A five-file commit, warm cache", 5 * options.runs, commit, {"gate": GATE_RUN} | peers, root)


if __name__ == "__main__":
    main()
