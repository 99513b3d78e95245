"""Times `gate lsp` from a keystroke to its diagnostics, and follows its memory. Linux only."""

import argparse
import itertools
import random
import re
import statistics
import tempfile
import time
from pathlib import Path

from tests.benchmarks.scratch import git, scratch_copy
from tests.benchmarks.speed import CLASSES, ENVIRONMENT, GATE, measure
from tests.support.language_client import LanguageClient

OPEN_FILES = 20
KEYSTROKES_A_BURST = 10
# Long enough for the server to start on the other open files.
PAUSE_SECONDS = 0.5
TYPED = "mt-2 text-gray-400 bg-[#f4f4f5] hover:underline p-[13px] "


class Clock:
    """Milliseconds, on the wall and of the server's processor time."""

    def __init__(self, pid):
        # As `clock_getcpuclockid` gives it.
        self._server = ~pid << 3 | 2

    def time(self, work, *arguments):
        start = time.perf_counter(), time.clock_gettime(self._server)
        work(*arguments)
        return 1000 * (time.perf_counter() - start[0]), 1000 * (time.clock_gettime(self._server) - start[1])


def megabytes(pid):
    return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def versions(text):
    """Classes are typed into the file's last element that has some, so that each version parses and is new."""
    head, _, tail = text.rpartition(CLASSES)
    return (f"{head}{CLASSES}{typed} {tail}" for typed in itertools.accumulate(itertools.cycle(TYPED)))


def row(title, times):
    columns = (
        [statistics.median(each), sorted(each)[len(each) * 9 // 10], max(each)] for each in zip(*times, strict=True)
    )
    print(f"| {title} | {' | '.join(f'{value:,.0f}' for column in columns for value in column)} |")


def type_in(client, paths, edits):
    clock, texts = Clock(client.process.pid), {path: (client.root / path).read_text() for path in paths}
    opening = [clock.time(client.open, path, text) for path, text in texts.items()]
    typing, pauses, memory = [], [], []
    for path, typist in itertools.cycle([(path, versions(text)) for path, text in texts.items()]):
        typing += (clock.time(client.edit, path, next(typist)) for _ in range(KEYSTROKES_A_BURST))
        pauses.append(clock.time(time.sleep, PAUSE_SECONDS))
        memory.append(megabytes(client.process.pid))
        if len(typing) >= edits:
            break
    print("| Milliseconds | Wall: median | ninth decile | slowest | Processor: median | ninth decile | slowest |")
    print("|---" * 7 + "|")
    row(f"Opening a file ({len(paths)})", opening)
    row(f"A keystroke ({len(typing):,})", typing)
    print(f"\nA pause costs {statistics.median(cpu for _, cpu in pauses):.0f} ms of processor time at the median.")
    fifths = (memory[len(memory) * n // 5 : len(memory) * (n + 1) // 5] for n in range(5))
    print("Peak resident megabytes in each fifth of the edits:", ", ".join(f"{max(it):.0f}" for it in fifths))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("repository", type=Path)
    parser.add_argument("--edits", type=int, default=1000)
    parser.add_argument("--fresh", action="store_true", help="as in a clone where gate has never run")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        scratch_copy(options.repository, root)
        if not options.fresh:
            measure(root, [GATE, "run", "--all", "--only", "design,a11y,custom", "--no-agent"])
        components = git(root, "ls-files", "-z", "*.tsx", "*.jsx").split("\0")[:-1]
        editable = [path for path in components if CLASSES in (root / path).read_text()]
        print(f"\n`gate lsp` on {len(components):,} component files\n")
        with LanguageClient(root, env=ENVIRONMENT) as client:
            type_in(client, random.Random(1).sample(editable, min(OPEN_FILES, len(editable))), options.edits)


if __name__ == "__main__":
    main()
