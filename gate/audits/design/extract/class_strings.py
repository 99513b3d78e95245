"""Finds the strings of a script that hold class names."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gate.audits.design.extract.class_helpers import Helper, helper_of
from gate.audits.design.extract.expressions import entries, origin_of, parts_of, possible
from gate.core.rule import Span
from gate.project.source_file import SourceFile
from gate.syntax.lower import facts as ir

_CLASS_KEYS = ("className", "ClassName", "classNames", "ClassNames", "class", "classes")
_PROSE_KEYS = frozenset({"children", "placeholder", "title", "alt", "label", "description", "href", "code", "id"})
_KEEPS_CONTENT = ("join", "filter", "trim", "concat", "flat")
_PROSE_WORD = re.compile(r"[A-Z<{].*|.*[.,;?>\"]|[a-z']+")
_BARE_NAMES = """
    flex grid block inline hidden relative absolute fixed sticky border rounded shadow ring outline group peer
    truncate italic underline uppercase capitalize transition grow shrink container isolate
"""
_BARE_CLASSES = frozenset(_BARE_NAMES.split())


class ClassString(NamedTuple):
    # Without any word that a run-time value completes.
    value: str
    start: int
    # False for a string that only looks like classes, such as an exported constant.
    is_certain: bool = True


class BuiltClass(NamedTuple):
    """The written start of a class that is completed at run time."""

    beginning: str
    at: Span


class ClassStrings:
    def __init__(self, file: SourceFile) -> None:
        self._file, self._facts, self._text = file, file.facts, file.text
        self.found: dict[int, ClassString] = {}
        self.built: dict[int, BuiltClass] = {}
        self._seen: set[int] = set()

    def add(self, expression: ir.Expr) -> None:
        self._classes(expression, keys_are_classes=False)

    def add_certain(self) -> None:
        """Add what is given to a class attribute or to a helper such as `cn`."""
        facts = self._facts
        for element in facts.elements:
            for layer in element.attributes:
                if type(layer) is dict:
                    for name, entry in layer.items():
                        if name.endswith(_CLASS_KEYS):
                            self.add(entry.value)
        calls: list[ir.Expr] = [*facts.style_calls, *facts.templates]
        for call in calls:
            self.add(call)
        for call in facts.helper_calls:
            if id(call) not in self._seen and self._helper(call):
                self.add(call)

    def _helper(self, call: ir.Call) -> Helper | None:
        return helper_of(self._file.project, self._file.path, call.callee)

    def add_look_alikes(self, path: str, offsets: list[int]) -> None:
        """Add any other string at one of these offsets that reads as a list of classes."""
        from gate.syntax.tree.strings import literals_at

        text = self._text
        for start, end, key in literals_at(text, path, offsets):
            # An object's key is recorded from its quote.
            is_prose = key in _PROSE_KEYS or key.startswith(("data-", "aria-"))
            if not is_prose and start - 1 not in self.found and _reads_as_classes(text[start:end]):
                self._add(text[start:end], start, (text[start - 1] == "}", text[end] == "$"), is_certain=False)

    def _classes(self, expression: ir.Expr, keys_are_classes: bool, cut: tuple[bool, bool] = (False, False)) -> None:
        """`cut` tells whether other text touches it on the left and on the right."""
        for node in [expression] if type(expression) is ir.Text else possible(self._facts, expression, True):
            if type(node) is ir.Text:
                self._add(node.value, node.start, cut)
            elif id(node) not in self._seen:
                self._seen.add(id(node))
                self._compound(node, keys_are_classes)

    def _compound(self, node: ir.Expr, keys_are_classes: bool) -> None:
        if type(node) is ir.Template or (type(node) is ir.Binary and node.operator == "+"):
            self._joined(list(_parts(node)))
        elif type(node) is ir.Array or type(node) is ir.Spread:
            for item in parts_of(node):
                self._classes(item, keys_are_classes)
        elif type(node) is ir.Object:
            for layer in node.layers:
                if type(layer) is dict and keys_are_classes:
                    for key, entry in layer.items():
                        self._add(key, entry.start, (False, False))
                elif type(layer) is ir.Computed and keys_are_classes:
                    self._classes(layer.key, False)
            for item in () if keys_are_classes else parts_of(node):
                self._classes(item, False)
        elif type(node) is ir.Tagged and origin_of(self._facts, node.tag)[0] == "tw":
            self._joined(node.parts)
        elif type(node) is ir.Call:
            self._call(node)

    def _call(self, call: ir.Call) -> None:
        if type(call.callee) is ir.Member and call.callee.key in _KEEPS_CONTENT:
            self._classes(call.callee.target, False)
        elif (helper := self._helper(call)) is Helper.VARIES:
            for argument in call.arguments:
                self._variants(argument)
        elif helper is Helper.JOINS:
            for argument in call.arguments:
                self._classes(argument, keys_are_classes=True)
        else:
            if type(call.callee) is ir.Name and type(self._facts.bindings[call.callee.slot].value) is ir.FunctionRef:
                self._classes(call.callee, False)
            for argument in call.arguments:
                self._class_properties(argument)

    def _variants(self, argument: ir.Expr) -> None:
        for node in possible(self._facts, argument):
            if type(node) is not ir.Object:
                self._classes(node, keys_are_classes=True)
                continue
            for key, entry in entries(node.layers):
                if key in ("base", "slots", "variants"):
                    self._classes(entry.value, False)
                elif key in ("compoundVariants", "compoundSlots"):
                    for item in (item for array in possible(self._facts, entry.value) for item in parts_of(array)):
                        self._class_properties(item)

    def _class_properties(self, node: ir.Expr) -> None:
        for key, entry in entries(node.layers) if type(node) is ir.Object else ():
            if key.endswith(_CLASS_KEYS):
                self._classes(entry.value, False)

    def _joined(self, parts: list[ir.Expr]) -> None:
        parts = [part for part in parts if type(part) is not ir.Text or part.value]
        for index, part in enumerate(parts):
            before, after = (parts[i] if 0 <= i < len(parts) else None for i in (index - 1, index + 1))
            cut = self._touches(before, -1), self._touches(after, 0)
            self._classes(part, False, cut)
            if type(part) is ir.Text and cut[1] and not part.value[-1].isspace():
                beginning = part.value.split()[-1]
                if not cut[0] or beginning != part.value:
                    start = max(part.start, self._text.find(beginning, part.start + len(part.value) - len(beginning)))
                    self.built[start] = BuiltClass(beginning, Span(start, start + len(beginning)))

    def _touches(self, neighbour: ir.Expr, edge: int) -> bool:
        """Whether it may have something other than a space at that edge."""
        if neighbour is None:
            return False
        options = possible(self._facts, neighbour)
        return not options or any(type(it) is not ir.Text or it.value[edge:][:1].strip() for it in options)

    def _add(self, value: str, start: int, cut: tuple[bool, bool], is_certain: bool = True) -> None:
        if cut[0]:
            value = re.sub(r"^\S+", lambda word: " " * len(word[0]), value)
        if cut[1] and not value.endswith("]"):
            value = value[: len(value) - len(value.split()[-1])] if value[-1:].strip() else value
        self.found.setdefault(start, ClassString(value, start, is_certain))


def _parts(node: ir.Expr) -> Iterator[ir.Expr]:
    if type(node) is ir.Binary and node.operator == "+":
        yield from _parts(node.left)
        yield from _parts(node.right)
    else:
        yield from node.parts if type(node) is ir.Template else [node]


def _reads_as_classes(value: str) -> bool:
    return not any(_PROSE_WORD.fullmatch(word) and word not in _BARE_CLASSES for word in value.split())
