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

from tests.benchmarks.scratch import git, scratch_copy
from tests.support.node import installed
from tests.support.repo import FIXTURES, GATE

GATE_RUN = [GATE, "run", "--only", "design,a11y", "--no-agent"]
ENVIRONMENT = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
SCRIPTS = ("*.tsx", "*.jsx", "*.ts", "*.js")
EDITS = itertools.count()
CLASSES = ' className="'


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


def replay(source, root, commits):
    """Stage each of the last commits on its parent in turn. ESLint gets the scripts that it leaves changed."""
    git(source, "clone", "--quiet", "--shared", "--no-checkout", ".", root)
    history = git(source, "rev-list", "--first-parent", f"--max-count={commits + 1}", "HEAD").split()[::-1]
    git(root, "checkout", "--quiet", "--force", history[0])
    eslint, times = linters(root)["ESLint"], {"gate": [], "ESLint": []}
    measure(root, [*GATE_RUN, "--all"])
    for commit in history[1:]:
        git(root, "read-tree", "--reset", "-u", commit)
        changed = git(root, "diff", "--cached", "--name-only", "-z", "--diff-filter=d", "--", *SCRIPTS).split("\0")[:-1]
        seconds, _ = measure(root, GATE_RUN)
        if changed:
            times["gate"].append(seconds)
            times["ESLint"].append(measure(root, [*eslint, "--no-warn-ignored", *changed])[0])
        git(root, "reset", "--quiet", "--soft", commit)
    print(f"\nThe {len(times['gate'])} of the last {len(history) - 1} commits that change a script, in wall seconds\n")
    print("| | Median | Ninth decile | Slowest |\n|---|---|---|---|")
    for name, found in times.items():
        deciles = statistics.quantiles(found, n=10)
        print(f"| {name} | {deciles[4]:.2f} | {deciles[8]:.2f} | {max(found):.2f} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("repository", type=Path)
    parser.add_argument("--copies", type=int, default=1, help="measure gate alone on this many copies of it")
    parser.add_argument("--runs", type=int, default=3, help="of the whole tree; a commit gets five times as many")
    parser.add_argument("--commits", type=int, default=100, help="how many of its own commits to replay")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        scratch_copy(options.repository, root, options.copies)
        components = git(root, "ls-files", "-z", "*.tsx", "*.jsx").split("\0")[:-1]
        editable = [p for p in components if not p.startswith("copy") and CLASSES in (root / p).read_text()]
        peers = linters(root) if options.copies == 1 else {}
        chance = random.Random(1)

        def commit():
            git(root, "commit", "-qam", "The last edit", "--allow-empty")
            edit(root, paths := chance.sample(editable, 5))
            git(root, "add", "-u")
            return paths

        def first_commit():
            shutil.rmtree(root / ".git/gate", ignore_errors=True)
            return commit()

        def one_change():
            edit(root, chance.sample(editable, 1))
            return components

        print(f"{len(components):,} component files, {len(os.sched_getaffinity(0))} cores, median wall seconds\n")
        print(f"| | {' | '.join(['gate', *peers])} | gate's slowest | gate's peak MB |\n{'|---' * (len(peers) + 4)}|")
        everything = [*GATE_RUN, "--all"]
        row("`--all`, no cache", options.runs, lambda: components, {"gate": [*everything, "--no-cache"]} | peers, root)
        row("The first commit in a fresh clone", options.runs, first_commit, {"gate": GATE_RUN} | peers, root)
        measure(root, everything)
        row("`--all` after one file changed", options.runs, one_change, {"gate": everything} | peers, root)
        row("A five-file commit, warm cache", 5 * options.runs, commit, {"gate": GATE_RUN} | peers, root)
    if options.copies == 1 and options.commits:
        with tempfile.TemporaryDirectory() as folder:
            replay(options.repository, Path(folder), options.commits)


if __name__ == "__main__":
    main()
