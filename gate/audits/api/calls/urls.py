"""Splits the URL of a request into its server, its path and its query."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import unquote

from gate.audits.api.calls.exchanges import Body, Request
from gate.audits.api.calls.values import Choice, Encoded, Hole, Text, Value, as_record
from gate.project.types import model
from gate.project.types.definitions import Foreign
from gate.syntax.language import number_text
from gate.syntax.tree.code import Code

# In the text of a URL, the characters from this one on stand for its holes.
_FIRST_HOLE = 0xF0000
HOLE = "[\U000f0000-\U000fffff]"
_SERVER = re.compile(rf"(?:\w+:|{HOLE}:)?//[^/]*|{HOLE}+")
_PATH_WORDS = frozenset(
    {"path", "pathname", "subpath", "url", "uri", "href", "endpoint", "route", "resource", "suffix"}
)
_QUERY_WORDS = frozenset({"query", "qs", "search", "params", "querystring", "filters"})
_SERVER_WORDS = frozenset({"base", "api", "host", "origin", "server", "backend", "root", "prefix"})
_ID_WORDS = frozenset({"id", "uuid", "slug", "key", "token", "number", "index", "code", "email", "username"})
_MAX_VARIANTS = 64


def words(name: str) -> list[str]:
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name)]


@dataclass
class Address:
    method: str | None
    # A literal origin, or the expression that the URL starts with. Both are empty for a path on the page's own origin.
    origin: str
    base: str
    segments: list[str]
    holes: list[Hole]
    query: set[str] = field(default_factory=set)
    has_unknown_query: bool = False
    is_templated: bool = False
    # The base is a parameter or a field, so its name means nothing outside its own file.
    base_is_given: bool = False

    def hole(self, mark: str) -> Hole:
        return self.holes[ord(mark) - _FIRST_HOLE]

    def is_id(self, segment: str) -> bool:
        """It is one hole, which stands for a value and not for a fixed word of the API."""
        if not re.fullmatch(HOLE, segment):
            return False
        hole = self.hole(segment)
        if self.is_templated:
            return True
        return not _ID_WORDS.isdisjoint(words(hole.name)[-1:]) or model.present(hole.type()) == model.NUMBER

    def show(self, text: str) -> str:
        return re.sub(HOLE, lambda mark: "{" + "".join(re.findall(r"\w+", self.hole(mark[0]).name)[-1:]) + "}", text)

    @property
    def path(self) -> str:
        return self.show("/" + "/".join(self.segments))


@dataclass
class Unread:
    """Why a request cannot be placed. It may become readable at the calls of the functions in `origins`."""

    reason: str
    origins: frozenset[Code] = frozenset()


def addresses(request: Request) -> list[Address] | Unread:
    """Where it may go: one place, or two if one condition chooses."""
    variants: list[tuple[dict[str, bool], Address]] = []
    for outer, methods, _ in _expand([request.method], {}):
        for assumed, path, query in _expand([request.url], outer):
            found = _address(methods, path, query, request.is_templated)
            if isinstance(found, Unread):
                return found
            variants.append((assumed, found))
            if len(variants) > _MAX_VARIANTS:
                return Unread("its URL depends on too many conditions")
    places: dict[object, Address] = {}
    for _, address in variants:
        first = places.setdefault(_place(address), address)
        first.query |= address.query
        first.has_unknown_query |= address.has_unknown_query
    tests = {test for assumed, _ in variants for test in assumed}
    # Two conditions may depend on each other, so that some of their combinations never happen.
    if len(places) > 1 and not any(_decides(test, variants) for test in tests):
        return Unread("its URL depends on several conditions", Hole("", [request.url, request.method]).origins)
    return list(places.values()) or Unread("it has no URL")


def _place(address: Address) -> object:
    return address.method, address.origin, address.base, re.sub(HOLE, "{}", "/".join(address.segments))


def _decides(test: str, variants: list[tuple[dict[str, bool], Address]]) -> bool:
    outcomes = {(assumed.get(test), _place(address)) for assumed, address in variants}
    return len(outcomes) == len({answer for answer, _ in outcomes})


def _expand(parts: list[Value], assumed: dict[str, bool]) -> Iterator[tuple[dict[str, bool], list[Value], list[Value]]]:
    """Each way that the part before the query can turn out, with the query as it is."""
    for index, part in enumerate(parts):
        before, after = parts[:index], parts[index + 1 :]
        if isinstance(part, Text):
            yield from _expand([*before, *part.parts, *after], assumed)
        elif isinstance(part, Choice):
            for answer in [assumed[part.test]] if part.test in assumed else [True, False]:
                option = part.yes if answer else part.no
                # `id && url` as a whole URL is how SWR is told to wait.
                if option or option == "" or before or after:
                    yield from _expand([*before, option, *after], {**assumed, part.test: answer})
        elif isinstance(part, str) and (mark := re.search(r"[?#]", part)):
            yield assumed, [*before, part[: mark.start()]], [part[mark.start() :], *after]
        elif isinstance(part, Encoded) or (index and not after and _is_query(part, before[-1])):
            yield assumed, before, ["?", *parts[index:]]
        else:
            continue
        return
    yield assumed, parts, []


def _is_query(part: Value, previous: Value) -> bool:
    is_glued = not (isinstance(previous, str) and previous.endswith("/"))
    return is_glued and isinstance(part, Hole) and not _QUERY_WORDS.isdisjoint(words(part.name.partition("(")[0]))


def _address(methods: list[Value], parts: list[Value], query: list[Value], is_templated: bool) -> Address | Unread:
    holes: list[Hole] = []
    text = ""
    for part in parts:
        if isinstance(part, str | float):
            text += re.sub(HOLE, "?", part) if isinstance(part, str) else number_text(part)
        else:
            text += chr(_FIRST_HOLE + len(holes))
            holes.append(part if isinstance(part, Hole) else Hole(_name_of(part), [part]))
    server = found[0] if (found := _SERVER.match(text)) else ""
    if re.match(r"(?:data|blob):", text):
        server = text
    segments = [unquote(segment) for segment in text[len(server) :].split("/") if segment not in ("", ".")]
    method = methods[0] if len(methods) == 1 and isinstance(methods[0], str) else None
    address = Address(method and method.lower(), "", "", segments, holes, is_templated=is_templated)
    if re.search(HOLE, server) and not re.match(rf"\w+://[^/]*\w\.\w+(?::{HOLE})?$", server):
        address.base = re.sub(HOLE, lambda mark: address.hole(mark[0]).name, server)
        address.base_is_given = address.base.startswith("this.") or bool(holes[0].origins)
    else:
        address.origin = re.sub(HOLE, "0", server)
    unread = [address.hole(mark) for mark in _unplaced(address, server)]
    if unread:
        return Unread(f"its URL depends on `{' '.join(unread[-1].name.split())[:80]}`", Hole("", unread).origins)
    if method is None and (origins := Hole("", methods).origins):
        return Unread("its method is not known", origins)
    _read_query(address, query)
    return address


def _name_of(value: Value) -> str:
    names = value.path if isinstance(value, Body) else value.names if isinstance(value, Foreign) else ()
    return ".".join(names) or "value"


def _unplaced(address: Address, server: str) -> list[str]:
    """The holes that may stand for more than one segment."""
    segments, in_server = address.segments, re.findall(HOLE, server)
    path = "/".join(segments)
    if address.is_templated and any(not re.search(HOLE, segment) for segment in segments):
        return []
    fixed = [segment for segment in segments if not re.fullmatch(rf"api|v\d+|{HOLE}+", segment)]
    if not fixed and (re.search(HOLE, path) or (address.base and not segments)):
        return in_server + re.findall(HOLE, path)
    marks = [mark for mark in re.findall(HOLE, path) if not _PATH_WORDS.isdisjoint(words(address.hole(mark).name)[-1:])]
    marks += re.findall(rf"(?:(?<=[^\W_])|(?<={HOLE})){HOLE}$", path)
    passed_in = (mark for mark in in_server if address.hole(mark).origins)
    return marks + [mark for mark in passed_in if _SERVER_WORDS.isdisjoint(words(address.hole(mark).name))]


def _read_query(address: Address, parts: list[Value], text: str = "") -> str:
    """A name counts if it is sent under any condition. Returns the text so far."""
    for part in parts:
        if isinstance(part, Text):
            text = _read_query(address, part.parts, text)
        elif isinstance(part, Choice):
            text = max((_read_query(address, [option or ""], text) for option in (part.yes, part.no)), key=len)
        elif isinstance(part, Encoded) and not part.is_json and not text.endswith("="):
            record = as_record(part)
            address.query.update(record.fields)
            address.has_unknown_query |= record.others is not None
        elif isinstance(part, str):
            text += part
            address.query.update(map(unquote, re.findall(r"[?&]([^?&=#]+)", text)))
        else:
            # Straight after `name=` it is a value. Anywhere else it may hold names.
            address.has_unknown_query |= not text.endswith("=")
            text += "0"
    return text
