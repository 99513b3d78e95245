"""Reads the strings, paths, lists and tables of a bundler's settings without running them. None is unknown."""

import posixpath
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import reduce
from typing import NamedTuple, TypeAlias

from gate.core.errors import Unreadable
from gate.project.modules.files import file_at
from gate.project.modules.paths import folder_of, join
from gate.project.project import Project
from gate.project.selection import SCRIPTS
from gate.syntax.tree.code import FUNCTIONS, Code, Source
from gate.syntax.tree.names import Declared, declaration, exports_of

# Settings work with absolute paths, so the repository is given a place that is the same on every machine.
ROOT = "/repository"
_MAX_STEPS = 200_000

Arguments: TypeAlias = "dict[Code, Value]"


class Function(NamedTuple):
    code: Code
    outer: Arguments


Value: TypeAlias = "str | re.Pattern[str] | list[Value] | dict[str, Value] | Function | None"


class ConfigReader:
    def __init__(self, project: Project, working_folder: str) -> None:
        self._project = project
        self._cwd = posixpath.join(ROOT, working_folder)
        self._active: set[Code] = set()
        self._steps = 0
        # Every file that was looked into.
        self.sources: dict[str, Source] = {}

    def exported(self, path: str, name: str) -> Value:
        """The name "default" also stands for `module.exports`, and "*" for the module."""
        if path not in self.sources:
            self.sources[path] = Source(path, self._project.text(path))
        root = self.sources[path].root
        declared = {key: it for (space, key), it in exports_of(root).names.items() if space == "value"}
        if name in declared:
            return self._declared(declared[name], {})
        whole: Value = {key: self._declared(it, {}) for key, it in declared.items()} if name == "*" else None
        for assignment in (statement.part(0) for statement in root.parts):
            target = assignment["left"].text.removeprefix("module.").partition(".")
            if assignment.kind == "assignment_expression" and target[0] == "exports":
                value = self._once(assignment["right"], {})
                whole = merged([whole, {target[2]: value}]) if target[2] else value
        return whole if name in ("default", "*") else member(whole, name)

    def result(self, value: Value, arguments: Iterable[Value] = ()) -> Value:
        """What a function returns. Any other value is its own result."""
        if not isinstance(value, Function):
            return value
        scope = value.outer | dict(zip(value.code.parameters(), arguments, strict=False))
        return either(self._once(code, scope) for code in value.code.returned())

    def value(self, code: Code, scope: Arguments) -> Value:
        self._steps += 1
        if self._steps > _MAX_STEPS:
            raise Unreadable("it takes too long to work out")
        code = code.bare
        match code.kind:
            case "string":
                return code.string
            case "template_string":
                return _joined(it if isinstance(it, str) else self.value(it, scope) for it in code.template_parts)
            case "binary_expression" if code["operator"].text == "+":
                return _joined(self.value(code[side], scope) for side in ("left", "right"))
            case "binary_expression":
                return self.value(code["right"], scope) if code.has("&&") else self._branches(code.parts, scope)
            case "ternary_expression":
                return self._branches(code.parts[1:], scope)
            case "regex":
                return _pattern(code["pattern"].text)
            case "array":
                return self._items(code, scope)
            case "object":
                return {key: value for part in code.parts for key, value in self._entries(part, scope).items()}
            case "identifier" | "shorthand_property_identifier":
                declared = declaration(code, code.text, "value")
                return self._declared(declared, scope) if declared else self._location(code)
            case "member_expression":
                return self._location(code) or self._property(code, scope)
            case "call_expression" | "new_expression":
                return self._call(code, scope)
        return Function(code, scope) if code.kind in FUNCTIONS else None

    def _once(self, code: Code, scope: Arguments) -> Value:
        """Unknown where a value is defined by itself."""
        if code in self._active:
            return None
        self._active.add(code)
        try:
            return self.value(code, scope)
        finally:
            self._active.discard(code)

    def _branches(self, branches: list[Code], scope: Arguments) -> Value:
        return either(self.value(branch, scope) for branch in branches)

    def _items(self, code: Code, scope: Arguments) -> list[Value]:
        items: list[Value] = []
        for part in code.parts:
            is_spread = part.kind == "spread_element"
            value = self.value(part.part(0) if is_spread else part, scope)
            items += value if is_spread and isinstance(value, list) else [value]
        return items

    def _entries(self, part: Code, scope: Arguments) -> dict[str, Value]:
        if part.kind == "spread_element":
            return spread if isinstance(spread := self.value(part.part(0), scope), dict) else {}
        written = part["key"] or part["name"] or part
        key = self.value(written.part(0), scope) if written.kind == "computed_property_name" else written.string
        return {key: self.value(part["value"] or part, scope)} if isinstance(key, str) else {}

    def _declared(self, declared: Declared, scope: Arguments) -> Value:
        code = declared.code
        if declared.imported:
            return self._imported(code, *declared.imported)
        if code in scope:
            value = scope[code]
        else:
            value = self._once(code["value"] if code.kind == "variable_declarator" else code, scope)
        return reduce(member, (step.key or "" for step in declared.steps), value)

    def _imported(self, at: Code, specifier: str, name: str) -> Value:
        path = file_at(self._project, join(folder_of(at.path), specifier)) if specifier.startswith(".") else None
        if path is None or not path.endswith(SCRIPTS) or at in self._active:
            return None
        self._active.add(at)
        try:
            return self.exported(path, name)
        finally:
            self._active.discard(at)

    def _location(self, code: Code) -> Value:
        file = posixpath.join(ROOT, code.path)
        if code.text in ("__dirname", "import.meta.dirname"):
            return posixpath.dirname(file)
        return file if code.text in ("__filename", "import.meta.filename", "import.meta.url") else None

    def _property(self, code: Code, scope: Arguments) -> Value:
        owner, name = self.value(code["object"], scope), code["property"].text
        return owner if isinstance(owner, str) and name in ("pathname", "href") else member(owner, name)

    def _call(self, code: Code, scope: Arguments) -> Value:
        callee, arguments = code["function"] or code["constructor"], self._items(code["arguments"], scope)
        if isinstance(function := self.value(callee, scope), Function):
            return self.result(function, arguments)
        texts = [argument for argument in arguments if isinstance(argument, str)]
        if len(texts) < len(arguments):
            # Such as `defineConfig(…)`, `merge(base, …)` or a plugin's `withThing(…)`.
            return merged(map(self.result, arguments)) if code.kind == "call_expression" else None
        if callee.text == "require" and texts:
            return self._imported(code, texts[0], "*")
        return self._from_texts(callee, texts)

    def _from_texts(self, callee: Code, texts: list[str]) -> Value:
        declared = declaration(callee, callee.text, "value")
        name = declared.imported.name if declared and declared.imported else (callee["property"] or callee).text
        match name, texts:
            case "cwd", []:
                return self._cwd
            case "resolve", [specifier] if callee["object"].text in ("require", "import.meta"):
                own_folder = posixpath.join(ROOT, folder_of(callee.path))
                return join(own_folder, specifier) if specifier.startswith(".") else specifier
            case "resolve", _:
                return posixpath.normpath(posixpath.join(self._cwd, *texts))
            case "join", [_, *_]:
                return posixpath.normpath("/".join(texts)) + "/" * texts[-1].endswith("/")
            case "dirname", [path]:
                return posixpath.dirname(path.rstrip("/"))
            case "URL", [path, base]:
                is_folder = path.rpartition("/")[2] in ("", ".", "..")
                return posixpath.normpath(posixpath.join(posixpath.dirname(base), path)) + "/" * is_folder
            case "fileURLToPath" | "normalizePath" | "normalize" | "realpathSync", [path]:
                return path
            case "RegExp", [source]:
                return _pattern(source)
        return None


def member(owner: Value, name: str) -> Value:
    return owner.get(name) if isinstance(owner, dict) else None


def merged(values: Iterable[Value]) -> Value:
    """Tables merged at every depth, with later values winning."""

    def merge(first: Value, second: Value) -> Value:
        if isinstance(first, dict) and isinstance(second, dict):
            return first | {key: merge(first.get(key), value) for key, value in second.items()}
        return second + first if isinstance(first, list) and isinstance(second, list) else second or first

    return reduce(merge, (value for value in values if isinstance(value, dict)), None)


def either(values: Iterable[Value]) -> Value:
    """What some branch says and no other contradicts."""
    known = [value for value in values if value is not None]
    if tables := [value for value in known if isinstance(value, dict)]:
        return {key: either(it.get(key) for it in tables) for key in {key: 0 for it in tables for key in it}}
    if lists := [value for value in known if isinstance(value, list)]:
        return [item for items in lists for item in items]
    return known[0] if known and all(value == known[0] for value in known) else None


def _joined(parts: Iterable[Value]) -> Value:
    every = list(parts)
    texts = [part for part in every if isinstance(part, str)]
    return "".join(texts) if len(texts) == len(every) else None


def _pattern(source: str) -> Value:
    with suppress(re.error):
        return re.compile(source)
    return None
