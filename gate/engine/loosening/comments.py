"""New comments that silence a rule: gate's own, and those of other linters that it honours."""

import re
import sys
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import NamedTuple

from gate.core.rule import Rule
from gate.core.text import without_layout
from gate.engine.audit.suppress import GATE_IGNORE, counterparts, directives_in
from gate.engine.catalog import load_rules
from gate.engine.loosening.way import Scope, Sides, Way, listing, text_or_nothing
from gate.engine.workspace import Workspace
from gate.project.selection import SCRIPTS, STYLESHEETS

_KEYWORD = re.compile("gate-ignore|lint-disable|biome-ignore")


class _Silence(NamedTuple):
    """What one comment does to one rule."""

    path: str
    line: int
    rule: str
    # None in another linter's comment, which needs none.
    reason: str | None
    # It holds until a comment ends it, or with `is_endless` to the end of the file.
    is_range: bool = False
    is_endless: bool = False
    # The line below it.
    code: str = ""


def added(workspace: Workspace, sides: Sides, *, is_any_silenced: bool) -> Iterator[Way]:
    sources = sorted(path for path in sides.changed if path.endswith(SCRIPTS + STYLESHEETS))
    left_out = {file.path for file in sides.left_out}
    audited = ((path, text_or_nothing(sides.after, path)) for path in sources if path not in left_out)
    texts = {path: text for path, text in audited if _KEYWORD.search(text)}
    if not texts:
        return
    rules = load_rules(workspace, sides.after, sides.new)
    now = [it for path, text in texts.items() for it in _silences(path, text, rules)]
    earlier = (it for path in sources if now for it in _silences(path, text_or_nothing(sides.before, path), rules))
    by_comment: dict[str, dict[int, list[_Silence]]] = {}
    for silence in _unmatched(list(earlier), now):
        # Another linter's comment on one line is mostly about that linter's own finding.
        if is_any_silenced or not _needs_proof(silence):
            by_comment.setdefault(silence.path, {}).setdefault(silence.line, []).append(silence)
    for path, comments in by_comment.items():
        yield from _ways_in(path, texts[path], comments)


def _silences(path: str, text: str, rules: Mapping[str, Rule]) -> Iterator[_Silence]:
    lines = text.split("\n") if _KEYWORD.search(text) else []
    below = [*lines[1:], ""]
    for number, line in enumerate(lines, 1):
        if (match := GATE_IGNORE.search(line)) and (reason := " ".join((match[2] or "").split())):
            named = (name for name in dict.fromkeys(re.split(r"[\s,]+", match[1])) if name in rules)
            yield from (_Silence(path, number, name, reason, code=without_layout(below[number - 1])) for name in named)
    directives = directives_in(lines)
    for number, directive, names in directives:
        for rule in rules.values() if directive != "enable" else ():
            if rule.replaces and not names.isdisjoint(own := counterparts(rule)):
                is_ended = any(at > number and it == "enable" and ended & own for at, it, ended in directives)
                is_range = directive == "disable"
                code = "" if is_range else without_layout(below[number - 1])
                yield _Silence(path, number, rule.id, None, is_range, is_range and not is_ended, code)


def _unmatched(earlier: list[_Silence], now: list[_Silence]) -> list[_Silence]:
    """An old comment may be reworded, be written for another linter, or move, also to another file."""
    likenesses: list[Callable[[_Silence], Hashable]] = [
        lambda it: (it.path, it.reason, it.code, it.is_range, it.is_endless),
        lambda it: (it.code, it.is_range, it.is_endless),
        lambda it: (it.reason, it.is_range, it.is_endless),
    ]
    for likeness in likenesses:
        earlier, now = _without_pairs(earlier, now, likeness)
    # A range that has got an end is narrower than it was.
    endless = {(it.path, it.rule) for it in earlier if it.is_endless}
    return [it for it in now if not (it.is_range and (it.path, it.rule) in endless)]


def _without_pairs(
    earlier: list[_Silence], now: list[_Silence], likeness: Callable[[_Silence], Hashable]
) -> tuple[list[_Silence], list[_Silence]]:
    def without(side: list[_Silence], other: list[_Silence]) -> Iterator[_Silence]:
        left = Counter((it.rule, likeness(it)) for it in other)
        for it in side:
            left[it.rule, likeness(it)] -= 1
            if left[it.rule, likeness(it)] < 0:
                yield it

    return list(without(earlier, now)), list(without(now, earlier))


def _needs_proof(silence: _Silence) -> bool:
    return silence.reason is None and not silence.is_range


def _ways_in(path: str, text: str, comments: dict[int, list[_Silence]]) -> Iterator[Way]:
    lines = enumerate(text.split("\n"), 1)
    disarmed = (_KEYWORD.sub(lambda it: "x" * len(it[0]), line) if at in comments else line for at, line in lines)
    undo = {path: "\n".join(disarmed).encode()}
    for number, silences in sorted(comments.items()):
        first, rules = silences[0], [it.rule for it in silences]
        # A finding belongs to the last new comment above it that names its rule.
        later = (at for at, others in comments.items() if at > number and any(it.rule in rules for it in others))
        scope = Scope(paths={path}, rules=rules, lines=range(number, min(later, default=sys.maxsize)))
        if first.reason is not None:
            said = f"A `gate-ignore` comment at {path}:{number} silences {listing(rules)}: “{first.reason}”."
        else:
            extent = " to the end of the file" * first.is_endless
            said = f"Another linter's comment at {path}:{number} silences {listing(rules)}{extent}."
        yield Way(said, path, number, scope, undo, _needs_proof(first))
