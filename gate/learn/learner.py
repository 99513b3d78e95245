"""Learns or checks a package's components, those that the repository uses first, until the time is up."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from gate.audits.bundle.commands import Deadline
from gate.core.progress import announce
from gate.learn.cases import nested_cases, own_cases
from gate.learn.check import Checker, Difference
from gate.learn.compare import Judge
from gate.learn.draft import Component, Draft
from gate.learn.edits import merged
from gate.learn.explore import Explorer
from gate.learn.fields import Fields, Tie
from gate.learn.markup import is_form_control, props_in
from gate.learn.placing import Placer
from gate.learn.samples import Samples
from gate.learn.session import OUT_OF_TIME, Crashed, Session
from gate.learn.uses import Use
from gate.learn.write import blocks_of
from gate.project.supplied.described import ANY_EXPORT

# The rest is for checking parents with their parts.
_SHARE_FOR_LEARNING = 0.85
_SECONDS_BETWEEN_LINES = 5


class Learner:
    def __init__(self, session: Session, judge: Judge, uses: list[Use], seconds: float) -> None:
        self._session, self._deadline = session, Deadline(seconds * _SHARE_FOR_LEARNING)
        session.deadline = Deadline(seconds)
        self._checker = Checker(session, judge)
        exports = session.catalog.components
        self.draft = Draft(aliases={name: it.same_as for name, it in exports.items() if it.same_as != name})
        by_name: dict[str, list[Use]] = {name: [] for name in exports if name not in self.draft.aliases}
        for use in (use.renamed(self.draft.aliases) for use in uses if use.name in exports):
            by_name[use.name].append(use)
        self.use_counts = Counter({name: len(found) for name, found in by_name.items()})
        self._names = [name for name, _ in self.use_counts.most_common()]
        self._samples = {name: Samples(exports[name], found) for name, found in by_name.items()}
        self._placer = Placer(session, by_name)
        self._fields = Fields(session, self._placer.placed, self._samples)
        self.draft.fields = self._fields.fields
        self._last_line = 0.0

    @property
    def checked(self) -> int:
        return self._checker.count

    def learn(self) -> Draft:
        for name in self._each_placed("learning"):
            with self._unknown_on_crash(name):
                self._learn(name)
        stub, wrong = self._text(), list[Use]()
        for count, name in enumerate(names := list(self.draft.components), 1):
            self._tell(f"checking {count} of {len(names)} with their parts")
            with self._unknown_on_crash(name):
                placed, cases = self._placer.placed[name], self._nested_cases(name)
                wrong += (it.use for it in self._checker.differences(stub, placed, cases, is_strict=False))
        for use in sorted(wrong, key=lambda use: len(list(use.with_inner()))):
            self._tell(f"finding what is wrong inside {use.name}")
            with self._unknown_on_crash(*(it.name for it in use.with_inner() if it.name in self.draft.components)):
                self._checker.mend_nested(self.draft, self._placer.placed[use.name], use, self._text)
        return self.draft

    @contextmanager
    def _unknown_on_crash(self, *names: str) -> Iterator[None]:
        try:
            yield
        except Crashed as crash:
            for name in names:
                self.draft.give_up(name, str(crash))

    def check(self, stub: str, names: list[str]) -> Iterator[Difference]:
        """`names` are the exports that the stub has."""
        first_names = {self.draft.aliases.get(name, name): name for name in sorted(names)}
        for name in self._each_placed("checking"):
            if name in first_names or ANY_EXPORT in names:
                placed, samples = self._placer.placed[name], self._samples[name]
                with self._unknown_on_crash(name):
                    cases = [Use(name, props) for props in own_cases(name, samples, samples.own, True)]
                    cases += nested_cases(placed, samples, None, {})
                    cases = [use.renamed(first_names) for use in cases]
                    yield from self._checker.differences(stub, placed, cases, is_strict=False)

    def _each_placed(self, doing: str) -> Iterator[str]:
        for name in self._placer.place(self._names):
            self._tell(f"finding what {name} needs")
            if self._deadline.left <= 0:
                break
        self.draft.unknown |= self._placer.failures
        for count, name in enumerate(self._names, 1):
            if self._deadline.left <= 0:
                self.draft.unknown.setdefault(name, OUT_OF_TIME)
            elif name in self._placer.placed:
                self._tell(f"{doing} {name}, {count} of {len(self._names)}")
                self._session.forget()
                yield name

    def _learn(self, name: str) -> None:
        placed, samples = self._placer.placed[name], self._samples[name]
        explorer = Explorer(self._session, placed, samples)
        branch = explorer.learn()
        branches = list(branch.with_inner())
        if branch.is_unknown:
            self.draft.give_up(name, "it renders nothing that gate looks at")
            return
        has_context = bool(placed.provides or (placed.around and placed.reads))
        ties = self._fields.ties_of(placed, is_control=any(map(is_form_control, branch.tags)))
        self.draft.components[name] = Component(branch, explorer.tried, ties, has_context)
        shown = [prop for it in branches for prop in (*props_in(it.markup or ()), *(s.prop for s in it.switches))]
        own = [prop for prop in dict.fromkeys(shown) if prop in samples.own]
        takes_content = any("children" in props_in(it.markup or ()) for it in branches)
        cases = [Use(name, props) for props in own_cases(name, samples, own, takes_content)]
        self._checker.mend(self.draft, placed, cases, lambda: self._text(name))

    def _nested_cases(self, name: str) -> list[Use]:
        placed = self._placer.placed
        parts = {it: placed[it] for it, part in self.draft.components.items() if part.ties.get(name) is Tie.LABELS_IT}
        cases = nested_cases(placed[name], self._samples[name], self.draft.fields.get(name), parts)
        return [use for use in cases if self._placer.crashed.isdisjoint(it.name for it in use.with_inner())]

    def _text(self, only: str | None = None) -> str:
        draft = self.draft if only is None else Draft({only: self.draft.components[only]}, fields=self.draft.fields)
        return merged("", "draft 0", blocks_of(draft), ()).text

    def _tell(self, doing: str) -> None:
        if time.monotonic() - self._last_line >= _SECONDS_BETWEEN_LINES:
            self._last_line = time.monotonic()
            announce(doing)
