"""What each part of the search is given, and what it gives."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress

from msgspec import Struct

from gate.core.config import CONFIG_PATH, Config
from gate.core.errors import Unreadable
from gate.core.finding import Finding
from gate.core.left_out import LeftOut
from gate.vcs.snapshot import Snapshot

_MOST_NAMED = 3


class Scope(Struct, frozen=True, kw_only=True):
    """The findings that something may hide. None stands for all."""

    paths: Collection[str] | None = None
    rules: Collection[str] | None = None
    lines: range | None = None

    def covers(self, finding: Finding) -> bool:
        return (
            (self.paths is None or finding.path in self.paths)
            and (self.rules is None or finding.rule in self.rules)
            and (self.lines is None or finding.end_line in self.lines)
        )


class Way(Struct, frozen=True):
    """One way in which a change may weaken the gate."""

    text: str
    path: str
    line: int = 1
    # None if no audit of the source can show what it hides, as with a budget.
    scope: Scope | None = None
    # The files as they would be without it. None is a file that is absent.
    undo: Mapping[str, bytes | None] = {}
    # It may as well be harmless, so it counts only if it hides a finding.
    needs_proof: bool = False


class Sides(Struct, frozen=True):
    """A change against one of its parents."""

    before: Snapshot
    after: Snapshot
    changed: set[str]
    old: Config
    new: Config
    # Among the changed files.
    left_out: list[LeftOut]

    def earlier(self, paths: Iterable[str]) -> dict[str, bytes | None]:
        """As `Way.undo` takes them."""
        return {path: self.before.read(path) if path in self.before.files else None for path in paths}

    def in_settings(self, text: str, word: str, scope: Scope | None = None, *, needs_proof: bool = False) -> Way:
        """One that is placed where the settings first have a word."""
        lines = enumerate(text_or_nothing(self.after, CONFIG_PATH).split("\n"), 1)
        line = next((number for number, it in lines if word in it and not it.lstrip().startswith("#")), 1)
        return Way(text, CONFIG_PATH, line, scope, needs_proof=needs_proof)


def text_or_nothing(snapshot: Snapshot, path: str) -> str:
    with suppress(Unreadable):
        return snapshot.text(path)
    return ""


def listing(names: Iterable[str]) -> str:
    """Such as "`a`, `b`, `c` and 2 more"."""
    quoted = [f"`{name}`" for name in dict.fromkeys(names)]
    rest = quoted[_MOST_NAMED:]
    return ", ".join(quoted[:_MOST_NAMED]) + (f" and {len(rest):,} more" if rest else "")
