"""Files that were audited and no longer are."""

import posixpath
import re
from collections.abc import Iterable, Iterator

from gate.core.cache import Cache
from gate.core.config import Config
from gate.core.left_out import Reason
from gate.engine.loosening.way import Scope, Sides, Way, listing, text_or_nothing
from gate.project.generated import without_generated_comment
from gate.project.git_attributes import Attributes
from gate.project.project import Project
from gate.project.selection import SCRIPTS, STYLESHEETS, Selection, is_generated
from gate.vcs.snapshot import Snapshot

_SOURCES = SCRIPTS + STYLESHEETS
_ATTRIBUTES = (Reason.GENERATED_ATTRIBUTE, Reason.VENDORED_ATTRIBUTE)


def left_out(sides: Sides) -> Iterator[Way]:
    yield from _by_patterns(sides)
    yield from _by_own_comment(sides)
    yield from _by_moving(sides)


def examples_of(patterns: Iterable[str]) -> dict[str, str]:
    """A source file that each pattern would match, with the pattern. It may be meant for files that come later."""
    examples = {"example.tsx": "**"}
    for pattern in patterns:
        path = re.sub(r"\*+|\?", "x", re.sub(r"\[(.)[^\]]*\]", r"\1", pattern.removeprefix("!")))
        path = posixpath.normpath(path.replace("\\", "").strip("/") or "x")
        if pattern.endswith("*"):
            path += ".tsx"
        elif pattern.endswith("/") or not posixpath.splitext(path)[1]:
            path += "/x.tsx"
        examples[path] = pattern.removeprefix("!")
    return examples


def _by_patterns(sides: Sides) -> Iterator[Way]:
    old, new = sides.old, sides.new
    undo = sides.earlier(sorted(path for path in sides.changed if posixpath.basename(path) == ".gitattributes"))
    if (old.include, old.exclude) == (new.include, new.exclude) and not undo:
        return
    projects = _project(sides.after.with_overlay(undo), old), _project(sides.after, new)
    marked = (pattern for project in projects for pattern in Attributes(project).patterns)
    examples = examples_of((*old.include, *old.exclude, *new.include, *new.exclude, *marked))
    was, now = map(Selection, projects)
    by_reason: dict[Reason, list[str]] = {}
    for path in was.audited(dict.fromkeys((*sides.after.files, *examples))):
        if (reason := now.reason(path)) is not None:
            by_reason.setdefault(reason, []).append(path)
    for reason, paths in by_reason.items():
        files = [path for path in paths if path in sides.after.files]
        patterns = [examples[path] for path in paths if path in examples]
        named = files or patterns if reason is Reason.NOT_INCLUDED else patterns or files
        count = f": {len(files):,} file{'s' * (len(files) != 1)}" if files != named else ""
        text, scope = f"gate no longer audits {listing(named)} ({reason}){count}.", Scope(paths=set(files))
        if reason in _ATTRIBUTES and undo:
            yield Way(text, next(iter(undo)), 1, scope, undo)
        else:
            yield sides.in_settings(text, "exclude" if reason is Reason.EXCLUDED else "include", scope)


def _by_own_comment(sides: Sides) -> Iterator[Way]:
    """A generator may well write a new file."""
    signed = [file.path for file in sides.left_out if file.reason is Reason.GENERATED_COMMENT]
    old = {path: text_or_nothing(sides.before, path) for path in signed if path in sides.before.files}
    moved = {sides.before.files[path] for path in _removed(sides)}
    for path in signed:
        if sides.after.files[path] not in moved and not is_generated(sides.old, path, old.get(path, "")):
            undo = {path: without_generated_comment(sides.after.text(path)).encode()}
            text = f"A comment in `{path}` says that it is generated, so gate does not audit it."
            yield Way(text, path, 1, Scope(paths={path}), undo, needs_proof=path not in old)


def _by_moving(sides: Sides) -> Iterator[Way]:
    """A file has moved if its content or its name is the same, and no audited file has taken its place."""
    before, after = sides.before.files, sides.after.files
    reasons = {file.path: file.reason for file in sides.left_out if file.path in after and file.path not in before}
    if not reasons or not (removed := _removed(sides)):
        return
    arrivals: dict[str, list[str]] = {}
    for path in sorted(sides.changed.intersection(after).difference(before)):
        for trait in (after[path], posixpath.basename(path)):
            arrivals.setdefault(trait, []).append(path)
    for path in Selection(_project(sides.before, sides.old)).audited(removed):
        places = arrivals.get(before[path]) or arrivals.get(posixpath.basename(path), [])
        is_lost = bool(places) and all(reasons.get(it) not in (None, Reason.GENERATED_COMMENT) for it in places)
        if is_lost and not is_generated(sides.old, path, text_or_nothing(sides.before, path)):
            text = f"`{path}` moves to `{places[0]}`, which gate does not audit ({reasons[places[0]]})."
            yield Way(text, places[0], 1, Scope(paths={path}), {path: sides.after.read(places[0])})


def _removed(sides: Sides) -> list[str]:
    gone = sides.changed.intersection(sides.before.files).difference(sides.after.files)
    return sorted(path for path in gone if path.endswith(_SOURCES))


def _project(snapshot: Snapshot, config: Config) -> Project:
    """Selecting reads too little to be worth loading a memo."""
    return Project(snapshot, config, Cache(None))
