"""Picks a fix for each of many findings, at the cost of about one audit of the files that they edit."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gate.core.finding import Finding
from gate.core.patch import StaleEdit
from gate.engine.fixes.checked import candidates, passes
from gate.engine.fixes.fix import Fix
from gate.engine.patches.check import Checker
from gate.engine.patches.patch import Edited, Refused


class Choice(NamedTuple):
    finding: Finding
    fix: Fix

    @property
    def paths(self) -> set[str]:
        return {self.finding.path, *(edit.path for edit in self.fix.edits)}


def passing_alone(checker: Checker, finding: Finding, *, unsafe: bool) -> Iterator[Choice]:
    wanted = (fix for fix in candidates(checker.project, finding) if unsafe or fix.is_safe)
    return (Choice(finding, fix) for fix in wanted if passes(checker.check_alone, finding, fix))


class Selection:
    """For each finding, the first of its options that passes the audit along with the others."""

    def __init__(self, checker: Checker, options: Sequence[Iterator[Choice]]) -> None:
        self._checker = checker
        self.chosen: list[Choice] = []
        # Each passes the audit by itself, but clashes with one that is chosen.
        self.postponed: list[Choice] = []
        # The project with all the chosen ones applied.
        self.edited: Edited | None = None
        while offered := [(choice, rest) for rest in options if (choice := next(rest, None))]:
            refused = self._add([choice for choice, _ in offered])
            self.postponed += filter(self._only_clashes, refused)
            options = [rest for choice, rest in offered if choice in refused and choice not in self.postponed]

    def _add(self, choices: list[Choice]) -> list[Choice]:
        """Gives those that are refused. A refusal is narrowed down by the files that it names, or else by halves."""
        try:
            self.edited = self._checker.check_together([(it.finding, it.fix.edits) for it in (*self.chosen, *choices)])
        except (Refused, StaleEdit) as refusal:
            if len(choices) == 1:
                return choices
            first = [choice for choice in choices if choice.paths.isdisjoint(refusal.paths)]
            if len(first) in (0, len(choices)):
                first = choices[: len(choices) // 2]
            return self._add(first) + self._add([choice for choice in choices if choice not in first])
        self.chosen += choices
        return []

    def _only_clashes(self, choice: Choice) -> bool:
        if all(choice.paths.isdisjoint(other.paths) for other in self.chosen):
            return False
        try:
            self._checker.check_together([(choice.finding, choice.fix.edits)])
        except (Refused, StaleEdit):
            return False
        return True
