"""How the repository uses a package: the evidence for which props and parents to try."""

import re
from collections.abc import Iterator
from contextlib import suppress

from gate.core.errors import Unreadable
from gate.learn.uses import Anchor, Callback, Content, Exported, Sample, Use, Written, mark, marked
from gate.project.modules.exports import facts_or_nothing
from gate.project.project import Project
from gate.project.selection import SCRIPTS
from gate.project.supplied.files import is_stub
from gate.syntax.lower import facts as ir
from gate.syntax.lower.origins import unaliased
from gate.syntax.manifest import package_of

TAG_PROPS = ("as", "component", "tag")
_HANDLER = re.compile(r"on[A-Z]")


class Usage:
    def __init__(self, project: Project, package: str) -> None:
        self.package = package
        # The package's modules that components come from, and each use with all that is written inside it.
        self.modules: dict[str, None] = {}
        self.uses: list[Use] = []
        for path in project.paths_ending(*SCRIPTS):
            with suppress(Unreadable, RecursionError):
                if not is_stub(path) and package in project.text(path):
                    facts = facts_or_nothing(project, path)
                    found = (self._use(facts, jsx) for jsx in facts.elements)
                    self.uses += (use for use in found if use and not use.is_host)

    def _use(self, facts: ir.Facts, jsx: ir.Jsx) -> Use | None:
        name = jsx.name if jsx.tag is None else self._export(facts, jsx.tag)
        if not name:
            return None
        written = dict(_entries(facts, jsx.attributes))
        props = {prop: self._sample(facts, prop, value) for prop, value in written.items()}
        return Use(name, {prop: it for prop, it in props.items() if it and prop not in ("key", "ref")}, jsx.tag is None)

    def _export(self, facts: ir.Facts, expression: ir.Expr) -> str | None:
        """Its name in the package's stub, such as `Menu.Item`."""
        names: list[str] = []
        while type(expression := unaliased(facts.bindings, expression)) is ir.Member and type(expression.key) is str:
            names.insert(0, expression.key)
            expression = expression.target
        if type(expression) is not ir.Import or package_of(expression.specifier) != self.package:
            return None
        self.modules[expression.specifier] = None
        first = [] if expression.name in ("*", "=") else [expression.name]
        if first == ["default"] and expression.specifier != self.package:
            first = [expression.specifier.rpartition("/")[2].partition(".")[0]]
        return ".".join([*first, *names])

    def _sample(self, facts: ir.Facts, prop: str, value: ir.Expr) -> Sample | None:
        if prop == "children" or type(value) is ir.Markup:
            return Content(items) if (items := list(self._items(facts, value))) else None
        if (data := _data(value)) is not None:
            return Written(data)
        if type(value) is ir.FunctionRef or _HANDLER.match(prop):
            return Callback(mark(prop))
        if prop in TAG_PROPS:
            return Anchor()
        return Exported(name) if (name := self._export(facts, value)) else marked(prop)

    def _items(self, facts: ir.Facts, value: ir.Expr) -> Iterator[Use | str]:
        if type(value) is ir.Array:
            for item in value.items:
                yield from self._items(facts, item)
        elif type(value) is ir.Markup:
            yield self._use(facts, facts.elements[value.index]) or Use("svg", is_host=True)
        elif value is not None:
            yield value.value if type(value) is ir.Text else mark("children")


def _entries(facts: ir.Facts, layers: list[ir.Layer]) -> Iterator[tuple[str, ir.Expr]]:
    """With those of an object that the same file writes out and spreads."""
    for layer in layers:
        if type(layer) is dict:
            yield from ((prop, entry.value) for prop, entry in layer.items())
        elif type(layer) is ir.Spread and type(spread := unaliased(facts.bindings, layer.value)) is ir.Object:
            yield from _entries(facts, spread.layers)


def _data(value: ir.Expr) -> object:
    """None if the source does not spell it out. What is missing inside an object or an array is left out."""
    if type(value) is ir.Text:
        return value.value
    if type(value) is ir.Array:
        return [data for item in value.items if (data := _data(item)) is not None]
    if type(value) is ir.Object:
        entries = (item for layer in value.layers if type(layer) is dict for item in layer.items())
        return {key: data for key, entry in entries if (data := _data(entry.value)) is not None}
    if type(value) is float:
        return int(value) if value.is_integer() else value
    return value if type(value) is bool else None
