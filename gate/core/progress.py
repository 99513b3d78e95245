"""Tells the user that something slow is under way."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def progress(doing: str, after_seconds: float = 0.5) -> Iterator[None]:
    """Print one line to stderr if the block outlasts `after_seconds`."""
    timer = threading.Timer(after_seconds, announce, [doing])
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


def announce(doing: str) -> None:
    printable = "".join(character if character.isprintable() else " " for character in doing)
    print(f"gate: {printable.replace('##[', '## [')}...", file=sys.stderr, flush=True)
