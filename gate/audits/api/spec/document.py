"""Loads the files of a spec, with the line of every key, and follows `$ref`."""

import json
import posixpath
import re
from collections.abc import Callable, Iterator
from typing import Any
from urllib.parse import unquote

from gate.core.errors import GateError, Unreadable
from gate.core.text import decode
from gate.project.types.model import Place

_JSON_STRING = re.compile(r'"(?:[^"\\]|\\.)*"(\s*:)?')
# YAML 1.2, which OpenAPI asks for. PyYAML's own 1.1 would read the country code NO as false.
_WORDS = {"null": None, "~": None, "": None, "true": True, "false": False}
_NUMBER = re.compile(r"[-+]?(?:0|[1-9]\d{0,30})(\.\d*)?([eE][-+]?\d+)?")
# Keys whose content is the author's own data.
_DATA = re.compile(r"(?:examples?|default|enum|const|securitySchemes|links)$|x-")
_TYPES = ("string", "number", "integer", "boolean", "array", "object", "null")
_MAX_HOPS = 50


class SpecError(GateError):
    """The spec cannot be used."""


class Table(dict[str, Any]):
    """An object of the spec. It knows where it and its keys are."""

    def __init__(self, path: str = "", line: int = 1) -> None:
        self.path, self.line = path, line
        self.lines: dict[str, int] = {}

    def place(self, key: str = "") -> Place:
        return Place(self.path, self.lines.get(key, self.line))

    def table(self, key: str) -> "Table":
        return value if isinstance(value := self.get(key), Table) else Table(self.path, self.line)

    def items_of(self, key: str) -> list[Any]:
        return value if isinstance(value := self.get(key), list) else []


class Documents:
    def __init__(self, read: Callable[[str], bytes]) -> None:
        self._read = read
        self.files: dict[str, Any] = {}
        # References that lead nowhere and types that do not exist, with the reason. Each is taken as unknown.
        self.broken: dict[Place, str] = {}

    def load(self, path: str) -> Any:
        if path not in self.files:
            data = self._read(path)
            if b"\0" in data[:200]:
                raise Unreadable("it is binary, or saved as UTF-16; save it as UTF-8")
            text = decode(data)
            try:
                self.files[path] = (_json if path.lower().endswith(".json") else _yaml)(text, path)
            except RecursionError:
                raise Unreadable("it is nested too deeply") from None
        return self.files[path]

    def load_all(self, path: str) -> Any:
        """A file, after every file that it refers to has been loaded."""
        root = self.load(path)
        waiting, seen = [("", root)], set[int]()
        while waiting:
            parent, value = waiting.pop()
            if not isinstance(value, list | Table) or id(value) in seen:
                continue
            seen.add(id(value))
            if isinstance(value, list):
                waiting += (("", item) for item in value)
                continue
            has_free_keys = parent in ("properties", "responses", "schemas", "headers")
            waiting += (
                ("" if has_free_keys else key, own)
                for key, own in value.items()
                if has_free_keys or not _DATA.match(key)
            )
            waiting.append((parent, self.target(value)))
            if isinstance(name := value.get("type"), str) and name not in _TYPES:
                self.broken[value.place("type")] = f"`{name}` is not a type, so its schema is not checked"
        return root

    def target(self, holder: Table) -> Any:
        """What the `$ref` of an object points at, or None."""
        reference = holder.get("$ref")
        if not isinstance(reference, str):
            return None
        file, _, pointer = map(unquote, reference.partition("#"))
        try:
            if re.match(r"\w+:|/", file):
                raise Unreadable("only files named by a relative path are read")
            path = posixpath.normpath(posixpath.join(posixpath.dirname(holder.path), file)) if file else holder.path
            if file and not path.lower().endswith((".json", ".yaml", ".yml")):
                raise Unreadable("it is not a JSON or YAML file")
            return _pointed_at(self.load(path), pointer)
        except Unreadable as error:
            self.broken[holder.place("$ref")] = f"`{reference}` is not followed: {error}"
            return None

    def resolved(self, value: Any) -> Table | None:
        """An object other than a schema, whose `$ref` replaces it."""
        for _ in range(_MAX_HOPS):
            if not isinstance(value, Table) or "$ref" not in value:
                return value if isinstance(value, Table) else None
            value = self.target(value)
        return None


def _pointed_at(value: Any, pointer: str) -> Any:
    if pointer and not pointer.startswith("/"):
        raise Unreadable("it is not a JSON pointer")
    for step in pointer.split("/")[1:]:
        key = step.replace("~1", "/").replace("~0", "~")
        try:
            value = value[int(key) if isinstance(value, list) else key]
        except (LookupError, TypeError, ValueError):
            raise Unreadable(f"there is no `{key}` there") from None
    return value


def _json(text: str, path: str) -> Any:
    def key_lines() -> Iterator[int]:
        line, offset = 1, 0
        for string in _JSON_STRING.finditer(text):
            if string[1]:
                line, offset = line + text.count("\n", offset, string.start()), string.start()
                yield line

    def convert(value: Any, line: int) -> Any:
        if not isinstance(value, tuple):
            return [convert(item, line) for item in value] if isinstance(value, list) else value
        table = Table(path, line)
        for key, own in value:
            table.lines[key] = next(lines)
            table[key] = convert(own, table.lines[key])
        return table

    lines = key_lines()
    try:
        return convert(json.loads(text, object_pairs_hook=tuple), 1)
    except ValueError as error:
        raise Unreadable(f"it is not valid JSON ({error})") from None


def _yaml(text: str, path: str) -> Any:
    import yaml

    converted: dict[int, Any] = {}

    def convert(node: Any, line: int) -> Any:
        if isinstance(node, yaml.ScalarNode):
            return node.value if node.style else _plain_scalar(node.value)
        # An alias is the node of its anchor, so each is converted once however often it is used.
        if id(node) not in converted:
            if isinstance(node, yaml.SequenceNode):
                items = converted[id(node)] = []
                items += [convert(item, item.start_mark.line + 1) for item in node.value]
            else:
                fill(converted.setdefault(id(node), Table(path, line)), node)
        return converted[id(node)]

    def fill(table: Table, node: Any) -> None:
        for key, own in node.value:
            name, line = str(key.value), key.start_mark.line + 1
            value = convert(own, line)
            if name != "<<":
                table[name], table.lines[name] = value, line
                continue
            for other in value if isinstance(value, list) else [value]:
                for inherited in [key for key in other if key not in table] if isinstance(other, Table) else ():
                    table[inherited], table.lines[inherited] = other[inherited], other.lines[inherited]

    # The C parser crashes on very deep nesting.
    if re.search(r"(?:[\[{]\s*){200}|(?:- ){200}", text):
        raise RecursionError
    try:
        root = yaml.compose(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    except yaml.YAMLError as error:
        cause = " ".join(str(error).replace('in "<unicode string>",', "at").split())
        raise Unreadable(f"it is not valid YAML ({cause})") from None
    return None if root is None else convert(root, 1)


def _plain_scalar(text: str) -> Any:
    if text.lower() in _WORDS:
        return _WORDS[text.lower()]
    number = _NUMBER.fullmatch(text)
    return text if number is None else float(text) if any(number.groups()) else int(text)
