"""Evaluates the scripts that make a library's theme. A theme comes to the options that it was made from."""

from collections.abc import Callable
from functools import partial, reduce

from gate.project.evaluate.frame import Frame
from gate.project.evaluate.operators import is_unknown
from gate.project.evaluate.values import (
    ABSENT,
    Choice,
    Closure,
    External,
    Native,
    Record,
    Unknown,
    Value,
    each,
    options,
)
from gate.project.project import Project
from gate.project.selection import STYLESHEETS
from gate.project.tokens.draft import Draft
from gate.project.tokens.libraries.options import doubted, is_nothing
from gate.project.tokens.script_tables import ScriptReader
from gate.project.tokens.stylesheets import read_sheet, with_imports
from gate.project.tokens.theme import UNREAD
from gate.syntax.lower.origins import export_name, is_hook

Model = Callable[[list[Value], Frame], Value]
_MAX_DEPTH = 8


def merged(arguments: list[Value], frame: Frame | None = None) -> Value:
    """Objects merged at every depth, with later values winning."""
    nothing: Value = Record([])
    return reduce(_merge, arguments, nothing)


def _merge(first: Value, second: Value, depth: int = 0) -> Value:
    if type(second) is Choice:
        return each(second, lambda option: _merge(first, option, depth))
    if type(first) is Choice:
        return each(first, lambda option: _merge(option, second, depth))
    if second is ABSENT or (depth == 0 and is_nothing(second)):
        return first
    if is_unknown(second):
        is_empty = is_nothing(first) or (type(first) is Record and not first.shape[0])
        return second if is_empty else doubted(first)
    if type(second) is not Record or depth > _MAX_DEPTH:
        return second
    if type(first) is not Record:
        return Record([first, second]) if is_unknown(first) else second
    shared = (name for name in second.shape[0] if name in first.shape[0])
    return Record([first, second, {name: _merge(first.find(name), second.find(name), depth + 1) for name in shared}])


def _unread_call(arguments: list[Value], frame: Frame) -> Value:
    """What a function that gate cannot read most likely makes of some objects, as `deepmerge` would."""
    objects = [it for it in arguments if any(type(option) is Record for option in options(it))]
    frame.evaluator.frames += 1
    return doubted(merged(objects)) if objects else Unknown(f"call{frame.evaluator.frames}")


def _helper_call(helper: Closure, arguments: list[Value], frame: Frame) -> Value:
    result = frame.call(helper, arguments)
    # Such as a loop that copies each colour, and adds more.
    is_empty = type(result) is Record and not result.shape[0]
    return _unread_call(arguments, frame) if is_empty or all(map(is_unknown, options(result))) else result


class ThemeReader(ScriptReader):
    def __init__(self, project: Project, path: str, exports: Callable[[str, str], Value]) -> None:
        """`exports` gives what gate knows of a package's export, by its module and its name, or else None."""
        super().__init__(project, path)
        self._exports = exports

    def imported(self, importer: str, specifier: str, name: str) -> Value:
        value = super().imported(importer, specifier, name)
        if type(value) is External:
            return self._exports(specifier, export_name(specifier, name)) or value
        is_helper = type(value) is Closure and not value.function.has_markup and not is_hook(value.function.name)
        return Native(partial(_helper_call, value)) if type(value) is Closure and is_helper else value

    def export(self, path: str, name: str) -> Value:
        if not path.endswith(STYLESHEETS):
            return super().export(path, name)
        sheets = [read_sheet(self.project, it) for it in with_imports(self.project, [path])]
        sass = Draft(
            variables={it.name: it.value for sheet in sheets for it in sheet.definitions if it.scope == "sass"}
        )
        values = {key: it if "var(" in it else sass.substitute(it) or UNREAD for key, it in sheets[-1].exports.items()}
        exported = Record([Unknown(path), values])
        return exported if name in ("default", "=") else self.frame.member(exported, name)

    def stubbed(self, external: External) -> Value:
        name = external.names[-1] if external.names else ""
        return None if is_hook(name) else self._exports(external.package, name) or Native(_unread_call)
