"""Finds where a stub differs from its package, and takes out of a draft whatever does."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gate.learn.compare import Judge, false_alarms, is_about_names, misses
from gate.learn.draft import Draft
from gate.learn.placing import Placed, inside
from gate.learn.session import Session
from gate.learn.uses import Use, shown

# What a caller gives it shows in these, so the library's own markup is not to blame.
_ABOUT_THE_CALLER = frozenset({"click-handler", "nested-interactive", "label-in-name", "aria-prohibited-name"})


class Difference(NamedTuple):
    use: Use
    what: str

    def __str__(self) -> str:
        return f"{shown(self.use)}: {self.what}"


class Checker:
    def __init__(self, session: Session, judge: Judge) -> None:
        self._session, self._judge = session, judge
        self.count = 0

    def differences(self, stub: str, placed: Placed, uses: Sequence[Use], *, is_strict: bool) -> list[Difference]:
        """With `is_strict`, a defect of the library's own markup counts too, since no caller could mend it."""
        whole = [Use(use.name, {**placed.needs, **use.props}, is_subject=True) for use in uses]
        seen = self._session.render([inside(placed.around, use) for use in whole])
        # The package refuses the others, so no working app has them.
        cases = [(use, it) for use, it in zip(uses, seen, strict=True) if not it.error]
        stubbed, real = self._judge.through(stub, [use for use, _ in cases]), self._judge.real([it for _, it in cases])
        self.count += len(cases)
        found: list[Difference] = []
        for (use, rendered), ours, theirs in zip(cases, stubbed, real, strict=True):
            is_alone = len(list(use.with_inner())) == 1
            # What is closed shows nothing to compare with.
            is_open = rendered.nodes and (is_alone or len(theirs.exposed) >= len(ours.exposed))
            problems = [*false_alarms(ours, theirs)] if is_open else []
            problems += misses(ours, theirs) if is_alone else ()
            if is_strict and use.props.keys() <= {"children"} and is_alone:
                own = (rule for rule in sorted(ours.rules - _ABOUT_THE_CALLER) if not is_about_names(rule))
                problems += (f"its own markup has `{rule}`" for rule in own)
            found += (Difference(use, what) for what in problems[:1])
        return found

    def mend(self, draft: Draft, placed: Placed, uses: list[Use], write: Callable[[], str]) -> None:
        """Leaves unknown the props with which the draft is wrong, or else the whole component."""
        name = placed.name
        while name in draft.components and (wrong := self.differences(write(), placed, uses, is_strict=True)):
            component = draft.components[name]
            first = min(wrong, key=lambda it: len(it.use.props))
            uses = [it.use for it in wrong]
            given = [prop for prop in first.use.props if prop != "children" and prop in component.tried]
            fewer = [Use(name, {key: it for key, it in first.use.props.items() if key != prop}) for prop in given]
            still = [it.use for it in self.differences(write(), placed, fewer, is_strict=True)] if given else []
            needed = [prop for prop, use in zip(given, fewer, strict=True) if use not in still]
            if needed:
                component.tried = [prop for prop in component.tried if prop not in needed]
            elif still:
                uses.append(still[0])
            else:
                draft.give_up(name, f"its draft failed the check: {first}")

    def mend_nested(self, draft: Draft, placed: Placed, use: Use, write: Callable[[], str]) -> None:
        """Leaves unknown the innermost component without which the draft is right, or else all that are used."""
        wrong = self.differences(write(), placed, [use], is_strict=False)
        names = [name for name in dict.fromkeys(it.name for it in use.with_inner()) if name in draft.components]
        for name in reversed(names) if wrong else ():
            component = draft.components.pop(name)
            is_mended = not self.differences(write(), placed, [use], is_strict=False)
            draft.components[name] = component
            if is_mended:
                names = [name]
                break
        for name in names if wrong else ():
            draft.give_up(name, f"its draft failed the check: {wrong[0]}")
