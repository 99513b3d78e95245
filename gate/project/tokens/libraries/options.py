"""Looks into the options that an app gives a library, in one mode at a time."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from gate.project.evaluate.operators import is_unknown
from gate.project.evaluate.questions import Equals, Question, Test
from gate.project.evaluate.values import ABSENT, NULL, Choice, Items, Maybe, Record, Unknown, Value, as_text, choose
from gate.project.tokens.script_tables import ScriptReader
from gate.project.tokens.theme import UNREAD

_DOUBT = Test("whether something unread changes it", Question.TRUTHY)
_MAX_CASES = 16
_MAX_DEPTH = 6

Keys = tuple[str, ...]


def doubted(value: Value) -> Value:
    """It is this, unless something that gate cannot read has changed it."""
    return choose(_DOUBT, Unknown("changed"), value)


def is_nothing(value: Value) -> bool:
    return value is None or value is False or value is NULL or value is ABSENT


class Setting(NamedTuple):
    value: str
    # Empty for a default.
    path: str = ""
    line: int = 0
    is_sure: bool = True


class Case(NamedTuple):
    """One way in which the conditions in a theme's source may come out."""

    is_dark: bool
    answers: dict[Test, bool]

    def _answer(self, test: Test) -> bool | None:
        if type(test.question) is Equals and test.question.literal in ("light", "dark"):
            return (test.question.literal == "dark") == self.is_dark
        return self.answers.get(test)

    def settled(self, value: Value) -> tuple[Value, bool]:
        """The value, and whether it is the only one. Of several it takes the last, as a default is written last."""
        if type(value) is not Choice:
            return value, True
        answer = self._answer(value.test)
        if answer is not None:
            return self.settled(value.yes if answer else value.no)
        yes, no = self.settled(value.yes)[0], self.settled(value.no)[0]
        return min(no, yes, key=lambda it: (is_nothing(it) or type(it) is Maybe, is_unknown(it))), False

    def split(self, value: Value) -> Iterator["Case"]:
        """A case for each option of a value."""
        if type(value) is not Choice:
            yield self
            return
        known = False if value.test == _DOUBT else self._answer(value.test)
        for answer in (False, True) if known is None else (known,):
            case = self._replace(answers=self.answers | {value.test: answer}) if known is None else self
            yield from case.split(value.yes if answer else value.no)


class Options:
    """An object or a value in the options, read no further than it is asked about."""

    def __init__(self, reader: ScriptReader, written: Value, case: Case, outer: Setting) -> None:
        """`outer` tells where it is written, and whether all that holds it is sure."""
        self._reader, self._written, self.case = reader, written, case
        value, is_only = case.settled(written)
        value = reader.as_object(value)
        if type(value) is Items:
            by_index = Record([{str(index): item for index, item in enumerate(value.values)}])
            value = by_index if value.is_exact else Unknown("a list")
        self.value: Value = value
        self.text = as_text(value)
        self.is_absent = is_nothing(value) or type(value) is Maybe
        self.is_table = type(value) is Record
        is_open = type(value) is Maybe or (type(value) is Record and value.shape[1])
        self._place = outer._replace(is_sure=outer.is_sure and is_only and not is_open)
        self._places = reader.places(value) if type(value) is Record else {}

    @property
    def is_unknown(self) -> bool:
        return self.text is None and not self.is_absent and not self.is_table

    @property
    def is_sure(self) -> bool:
        return self._place.is_sure and not self.is_unknown

    @property
    def names(self) -> list[str]:
        return list(self.value.shape[0]) if type(self.value) is Record else []

    def __getitem__(self, name: str) -> "Options":
        if type(self.value) is not Record:
            inner = Unknown(name) if self.is_unknown else ABSENT
            return Options(self._reader, inner, self.case, self._place._replace(path="", line=0))
        path, line = self._places.get(name, self._place[1:3])
        return Options(self._reader, self.value.find(name), self.case, self._place._replace(path=path, line=line))

    def setting(self, default: object = UNREAD) -> Setting:
        # `undefined` is also what a library's default comes to, when it is read from a theme that is being made.
        if self.is_absent and self.value is not None:
            return Setting(str(default), is_sure=self.is_sure)
        return self._place._replace(value=UNREAD if self.text is None else self.text)

    def settings(self, defaults: Any = None, keys: Keys = ()) -> Iterator[tuple[Keys, Setting]]:
        """Each value at any depth, with the defaults beneath."""
        defaults = {str(index): it for index, it in enumerate(defaults)} if isinstance(defaults, list) else defaults
        below = defaults if isinstance(defaults, dict) else {}
        if (self.is_table or (below and self.text is None)) and len(keys) < _MAX_DEPTH:
            for name in dict.fromkeys((*below, *self.names)):
                yield from self[name].settings(below.get(name), (*keys, name))
        elif defaults is not None or not self.is_absent:
            yield keys, self.setting(defaults)

    def cases(self, switch: Keys) -> Iterator["Options"]:
        """These options in each mode, and for each value that the setting at the keys `switch` may have."""
        for is_dark in (False, True):
            for case in islice(self._split(Case(is_dark, {}), switch), _MAX_CASES):
                yield self._in(case)

    def _in(self, case: Case) -> "Options":
        return Options(self._reader, self._written, case, self._place._replace(is_sure=True))

    def _split(self, case: Case, keys: Keys) -> Iterator[Case]:
        for each in case.split(self._written):
            if keys:
                yield from self._in(each)[keys[0]]._split(each, keys[1:])
            else:
                yield each
