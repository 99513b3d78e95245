"""The built-in functions that URLs and bodies are made with."""

from __future__ import annotations

import re
from functools import partial
from typing import TYPE_CHECKING
from urllib.parse import quote

from gate.audits.api.calls.exchanges import Body, Client, Library, Mapped, Reply
from gate.audits.api.calls.libraries import react
from gate.audits.api.calls.values import (
    Closure,
    Encoded,
    Frame,
    Hole,
    Instance,
    Record,
    Text,
    Url,
    Value,
    each,
    is_primitive,
    joined,
    merged,
)
from gate.project.types.definitions import Foreign
from gate.syntax.tree.code import FUNCTIONS, Code

if TYPE_CHECKING:
    from gate.audits.api.calls.evaluate import Evaluator

_UNCHANGED = ("Object.freeze", "Promise.resolve", "useCallback", "React.useCallback")
_STRING_METHODS = ("toUpperCase", "toLowerCase", "slice", "substring", "replace")
_QUERY_PACKAGES = ("qs", "query-string", "querystring", "node:querystring")
_SLASH_PATTERN = re.compile(r"/(\^\\/\+?|\\/\+?\$|\^\\/\+?\|\\/\+?\$)/g?")
_ABSOLUTE_PATTERN = re.compile(r"/\^\(?(?:\?:)?http")


def construct(constructor: Value, arguments: list[Value], code: Code) -> Value:
    first, second, *_ = (*arguments, None, None)
    if isinstance(constructor, Closure):
        return Instance(constructor, arguments)
    match constructor.name if isinstance(constructor, Foreign) else "":
        case "URLSearchParams" | "FormData" | "Headers":
            # The argument of `FormData` is a form, whose type says nothing of its fields.
            return Encoded(Hole("a form") if first and constructor.name == "FormData" else first)
        case "URL":
            return Url([resolved(first, second)])
        case "XMLHttpRequest":
            return Client(Library.XHR, home=code)
        case "Request":
            return merged(second, Record({"url": lambda: first}))
    return Hole(code.text)


def resolved(url: Value, base: Value) -> Value:
    """As `new URL(url, base)`: a path that starts with a slash keeps only the base's origin."""
    start, known = _start(url), _start(base)
    if base is None or "://" in start:
        return url
    if start.startswith("/") and (origin := re.match(r"\w+://[^/]+(?=/)", known)):
        return joined([origin[0], url])
    return joined([base, "/", url])


def property_of(owner: Value, key: str, name: str) -> Value:
    if not isinstance(owner, Url) or key not in ("href", "pathname", "search", "hash"):
        return Hole(name or key, [owner])
    parts = [part for own in owner.parts for part in (own.parts if isinstance(own, Text) else [own])]
    start = next((index for index, part in enumerate(parts) if isinstance(part, str) and "?" in part), len(parts))
    before, mark, after = parts[start].partition("?") if parts[start:] else ("", "", "")
    path = [*parts[:start], before]
    if isinstance(path[0], str):
        path[0] = re.sub(r"^\w+://[^/]*/*", "/", path[0])
    return {"href": owner, "pathname": joined(path), "search": joined([mark, after, *parts[start + 1 :]])}.get(key, "")


def call(evaluator: Evaluator, code: Code, callee: Value, frame: Frame) -> Value:
    function, written = code["function"].bare, code["arguments"].parts
    first = partial(evaluator.value, code["arguments"].part(0), frame)
    if (kept := react.call(evaluator, code, callee, frame)) is not None:
        return kept
    if function.kind == "import" and isinstance(first(), str):
        return evaluator.defined(evaluator.definitions.module(code.path, first()), code.text)
    if function.text in _UNCHANGED:
        return first()
    if function.text == "String":
        return each(first(), _as_string) if written else ""
    if function.text == "encodeURI":
        text = each(first(), _as_string)
        return quote(text, safe="#$&+,/:;=?@!*'()") if isinstance(text, str) else text
    if function.text in ("useMemo", "React.useMemo"):
        return evaluator.apply(first(), [])
    if function.text == "encodeURIComponent":
        return (
            first() if isinstance(first(), str) and first().isascii() and first().isalnum() else Hole("an encoded id")
        )
    if function.text == "JSON.stringify":
        return None if first() is None or isinstance(first(), Closure) else Encoded(first(), is_json=True)
    if function.text == "JSON.parse" and isinstance(first(), Encoded):
        return first().content
    if function["property"].text == "join" and function["object"].kind == "array" and isinstance(first(), str):
        items = (evaluator.value(item, frame) for item in function["object"].parts)
        return joined([part for item in items for part in (first(), item)][1:])
    if function.text == "Object.assign" and len(written) == 2:
        return merged(first(), evaluator.value(written[1], frame))
    if isinstance(callee, Foreign) and callee.package in _QUERY_PACKAGES and callee.name == "stringify":
        return Encoded(first())
    if isinstance(callee, Foreign) and callee.package == "fetch-retry":
        return first()
    target, name = evaluator.value(function["object"], frame), function["property"].text

    def on(own: Value) -> Value:
        found = _method(evaluator, own, name, code, frame) if name else None
        # A string method that gate does not know may be one that it can follow once the string is known.
        return Hole(code.text, [own] * (name in _STRING_METHODS)) if found is None else found

    return each(target, on)


def _method(evaluator: Evaluator, target: Value, name: str, code: Code, frame: Frame) -> Value:
    """None if the result is not known."""
    written = code["arguments"].part(0)
    if name == "then":
        if written.kind in FUNCTIONS:
            return evaluator.returned(written, frame)
        return evaluator.apply(evaluator.value(written, frame), [target])
    if name in ("catch", "finally", "clone") or (name == "bind" and isinstance(target, Closure | Client)):
        return target
    if name == "toString":
        return None if written else _as_string(target)
    if name == "trim":
        return target.strip() if isinstance(target, str) else target
    if isinstance(target, Reply):
        return {"json": Body(target.request), "text": Encoded(Body(target.request), is_json=True)}.get(name)
    if name == "map" and isinstance(target, Body) and evaluator.is_generated(code):
        item = Body(target.request, (*target.path, "0"))
        return Mapped(target, partial(evaluator.apply, evaluator.value(written, frame), [item]))
    if name == "test":
        return _is_absolute(code["function"].bare["object"], evaluator.value(written, frame))
    if not isinstance(target, str | Text):
        return (
            target
            if isinstance(target, Hole) and name == "replace" and _SLASH_PATTERN.fullmatch(written.text)
            else None
        )
    first, second = (evaluator.value(code["arguments"].part(index), frame) for index in (0, 1))
    start = _start(target)
    match name:
        case "startsWith" if second is not None:
            return None
        case "toUpperCase" | "toLowerCase" if isinstance(target, str):
            return target.upper() if name == "toUpperCase" else target.lower()
        case "startsWith" if isinstance(first, str) and (isinstance(target, str) or not first.startswith(start)):
            return start.startswith(first)
        case "startsWith" if first == start:
            return True
        case "match":
            return _is_absolute(written, target)
        case "slice" | "substring" if first == 1 and second is None and start.startswith("/"):
            return _without_first_slash(target)
        case "replace" if second == "" and _SLASH_PATTERN.fullmatch(written.text):
            if isinstance(target, str):
                pattern, _, flags = written.text[1:].rpartition("/")
                return re.sub(pattern, "", target, count=0 if flags else 1)
            # Slashes at the ends make no difference to how a path is matched, unless they join two parts.
            return _without_first_slash(target) if "^" in written.text and start.startswith("/") else target
        case "replace" if isinstance(first, str) and first and not isinstance(second, Closure):
            return None if "$" in _start(second) else _replaced(target, first, second)
    return None


def _as_string(value: Value) -> Value:
    return joined([value]) if is_primitive(value) or isinstance(value, Url | Record | Closure) else value


def _start(value: Value) -> str:
    """The text that a string is known to start with."""
    while isinstance(value, Text):
        value = value.parts[0]
    return value if isinstance(value, str) else ""


def _is_absolute(pattern: Code, url: Value) -> bool | None:
    return _start(url).startswith("http") if _start(url) and _ABSOLUTE_PATTERN.match(pattern.text) else None


def _without_first_slash(text: str | Text) -> Value:
    return text[1:] if isinstance(text, str) else joined([_without_first_slash(text.parts[0]), *text.parts[1:]])


def _replaced(text: str | Text, old: str, new: Value) -> Value:
    """Only where it first occurs."""
    parts = text.parts if isinstance(text, Text) else [text]
    for index, part in enumerate(parts):
        if isinstance(part, str) and old in part:
            before, _, after = part.partition(old)
            return joined([*parts[:index], before, new, after, *parts[index + 1 :]])
    return text
