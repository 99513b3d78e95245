"""Picks a fix for each of many findings, at the cost of about one audit of the files that they edit."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from gate.core.finding import Finding
from gate.core.patch import Edit, StaleEdit
from gate.engine.fixes.checked import candidates, passes
from gate.engine.fixes.fix import Fix
from gate.engine.patches.audits import Introduces
from gate.engine.patches.check import Checker
from gate.engine.patches.patch import Edited, Refused
from gate.engine.patches.soundness import check_parses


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
        self._unaided: dict[tuple[Edit, ...], bool] = {}
        self.chosen: list[Choice] = []
        # Each passes the audit by itself, but clashes with one that is chosen.
        self.postponed: list[Choice] = []
        # The project with all the chosen ones applied.
        self.edited: Edited | None = None
        while offered := [(choice, rest) for rest in options if (choice := next(rest, None))]:
            choices = [choice for choice, _ in offered]
            fitting = self._fitting(choices)
            refused = [it for it in choices if it not in fitting] + (self._add(fitting) if fitting else [])
            self.postponed += filter(self._only_clashes, refused)
            options = [rest for choice, rest in offered if choice in refused and choice not in self.postponed]

    def _fitting(self, choices: list[Choice]) -> list[Choice]:
        """Those that collide with no earlier one, which takes no audit to tell."""
        taken = list(self.chosen)
        for choice in choices:
            paths = choice.paths
            others = [edit for it in taken if not paths.isdisjoint(it.paths) for edit in it.fix.edits]
            with suppress(Refused, StaleEdit):
                if others:
                    check_parses(Edited(self._checker.project, [*others, *choice.fix.edits]))
                taken.append(choice)
        return taken[len(self.chosen) :]

    def _add(self, choices: list[Choice]) -> list[Choice]:
        """Gives those that are refused. A refusal is narrowed down by the files that it names, or else by halves."""
        try:
            self.edited = self._checker.check_together([(it.finding, it.fix.edits) for it in (*self.chosen, *choices)])
        except (Refused, StaleEdit) as refusal:
            if len(choices) == 1:
                return choices
            first = [choice for choice in choices if choice.paths.isdisjoint(refusal.paths)]
            suspects = [choice for choice in choices if choice not in first]
            # Each costs an audit of a few files by itself, and of hundreds beside the others.
            if isinstance(refusal, Introduces) and (faulty := [it for it in suspects if not self._passes_unaided(it)]):
                rest = [choice for choice in choices if choice not in faulty]
                return faulty + (self._add(rest) if rest else [])
            if len(first) in (0, len(choices)):
                first = choices[: len(choices) // 2]
            return self._add(first) + self._add([choice for choice in choices if choice not in first])
        self.chosen += choices
        return []

    def _only_clashes(self, choice: Choice) -> bool:
        return not all(choice.paths.isdisjoint(other.paths) for other in self.chosen) and self._passes_unaided(choice)

    def _passes_unaided(self, choice: Choice) -> bool:
        edits = choice.fix.edits
        if edits not in self._unaided:
            try:
                self._checker.check_together([(choice.finding, edits)])
                self._unaided[edits] = True
            except (Refused, StaleEdit):
                self._unaided[edits] = False
        return self._unaided[edits]
