"""Decides whether a request goes to the spec's server, and to which of its paths."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum

from gate.audits.api.calls.urls import HOLE, Address, words
from gate.audits.api.spec.operations import Route, Server, Spec
from gate.core.settings.api import ApiSettings

STATIC_FILES = "static files"
_LOCAL = re.compile(r"(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\])(?::|$)")
_PAGE_ORIGIN = re.compile(r"(?:^|\.)location\.origin$")
_MOUNT = re.compile(r"api|rest|v\d+(?:\.\d+)?")
_ASSET = re.compile(
    r"\.(?:json|svg|png|jpe?g|gif|webp|ico|css|m?js|wasm|txt|mdx?|html|csv|xml|pdf|woff2?|[ot]tf|mp[34])$"
)
_API_WORDS = frozenset({"api", "backend", "server", "base"})
_PLAIN_WORDS = _API_WORDS | frozenset(
    [
        "url",
        "uri",
        "host",
        "origin",
        "endpoint",
        "root",
        "path",
        "prefix",
        "domain",
        "address",
        "http",
        "https",
        "rest",
        "v",
        "process",
        "import",
        "meta",
        "env",
        "vite",
        "next",
        "public",
        "react",
        "app",
        "expo",
        "gatsby",
        "config",
        "configuration",
        "settings",
        "options",
        "constants",
        "environment",
        "this",
        "window",
        "get",
    ]
)


class Trust(IntEnum):
    """How sure it is that a request is for the spec's server. The lower ones depend on its other requests."""

    ELSEWHERE = 0
    # A host that is written out, when the spec names none or a generated client has it.
    NAMED = 1
    DOUBTFUL = 2
    LIKELY = 3
    CERTAIN = 4


@dataclass
class Placement:
    trust: Trust
    # What the request's URL starts with. Requests that share it go to one server.
    server: str
    # The paths that it matches, the most literal first.
    routes: list[Route] = field(default_factory=list)
    # It would match if a hole stood for a fixed word of a path, or for several segments.
    may_match: bool = False
    # It ends as a file's name does, under a path of the API.
    may_be_static: bool = False


class Router:
    def __init__(self, spec: Spec, settings: ApiSettings) -> None:
        self._spec, self._bases = spec, sorted(settings.base_urls, key=len, reverse=True)
        self._hosts = [server.host for server in spec.servers if server.host]
        self._own_words = _PLAIN_WORDS | set(words(str(spec.root.table("info").get("title", ""))))
        self._templates = {route: [segment for segment in route.path.split("/") if segment] for route in spec.routes}

    def place(self, address: Address) -> Placement:
        placement = self._place(address)
        is_file = _ASSET.search(address.path) and not any(_ASSET.search(route.path) for route in self._spec.routes)
        if is_file and placement.trust and not (placement.routes or address.is_templated):
            forms = (form for route in self._spec.routes for form in self._forms(route, bool(address.base)))
            if any(form[:1] == address.segments[:1] for form in forms):
                placement.may_be_static = True
            else:
                return Placement(Trust.ELSEWHERE, STATIC_FILES)
        return placement

    def _place(self, address: Address) -> Placement:
        base = "" if _PAGE_ORIGIN.search(address.base) else address.base
        host, segments = address.origin.rpartition("//")[2].lower(), address.segments
        for named in self._bases:
            if (rest := _after(named, address, base)) is not None:
                return self._match(Placement(Trust.CERTAIN, named), address, rest, is_mounted=True)
        if address.is_templated and not host:
            # The path is a spec's own, so whatever stands before it is that spec's server.
            trust = max(self._trust_in(base), Trust.LIKELY)
            return self._match(Placement(trust, base or "baseUrl"), address, segments, is_mounted=True)
        if base:
            return self._match(Placement(self._trust_in(base), base), address, segments, is_mounted=True)
        servers = [server for server in self._spec.servers if _is_host(server.host, host)]
        if servers:
            return self._on_own_host(address, servers)
        if host and not _LOCAL.match(host):
            has_public_host = any(not _LOCAL.match(own) for own in self._hosts)
            # A generated client may have been made for another deployment of the API.
            if has_public_host and not address.is_templated:
                return Placement(Trust.ELSEWHERE, address.origin)
            return self._match(Placement(Trust.NAMED, address.origin), address, segments, is_mounted=True)
        # The page's own origin, from which a proxy may lead to the server.
        found = self._match(Placement(Trust.LIKELY, address.origin or "/"), address, segments, is_mounted=True)
        if segments and _MOUNT.fullmatch(segments[0]):
            found.server = f"{address.origin}/{segments[0]}"
            if not found.routes:
                found = self._match(found, address, segments[1:], is_mounted=True)
        return found

    def _trust_in(self, base: str) -> Trust:
        found = set(words(base))
        if not found <= self._own_words or found.isdisjoint(_API_WORDS | (self._own_words - _PLAIN_WORDS)):
            return Trust.DOUBTFUL
        # A variable such as `apiPath` may hold more than the server's part of the URL.
        if found & {"path", "prefix", "endpoint"} and "env" not in found and not base.isupper():
            return Trust.DOUBTFUL
        # Any client class has a `baseUrl`, whichever service it is for.
        return Trust.CERTAIN if found & {"api", "backend", "env"} else Trust.LIKELY

    def _on_own_host(self, address: Address, servers: list[Server]) -> Placement:
        segments = address.segments
        found = self._match(Placement(Trust.CERTAIN, address.origin or "/"), address, segments, is_mounted=False)
        if found.routes or found.may_match or any(server.prefix[:1] in ((), tuple(segments[:1])) for server in servers):
            return found
        # Outside the prefix, it is a mistake only if it is one of the spec's paths with the prefix left off.
        if not self._match(Placement(Trust.CERTAIN, ""), address, segments, is_mounted=True).routes:
            found.trust, found.server = Trust.DOUBTFUL, address.origin + address.show("/" + "".join(segments[:1]))
        return found

    def _match(self, found: Placement, address: Address, segments: list[str], *, is_mounted: bool) -> Placement:
        """If `is_mounted`, what precedes the segments may hold some or all of the server's prefix."""
        ranked: list[tuple[list[bool], Route]] = []
        for route in self._spec.routes:
            for template in self._forms(route, is_mounted):
                fits = [_fit(address, own, wanted, route) for own, wanted in zip(segments, template, strict=False)]
                if False in fits or len(segments) > len(template):
                    continue
                if len(segments) == len(template) and None not in fits:
                    ranked.append((["{" in wanted for wanted in template], route))
                elif len(segments) == len(template) or any(_may_span(address, own) for own in segments[-1:]):
                    found.may_match = True
        found.routes = list(dict.fromkeys(route for _, route in sorted(ranked, key=lambda pair: pair[0])))
        return found

    def _forms(self, route: Route, is_mounted: bool) -> Iterator[list[str]]:
        own = self._templates[route]
        for prefix in dict.fromkeys(server.prefix for server in route.servers):
            whole, optional = [*prefix, *own], len(prefix) * is_mounted
            while is_mounted and optional < len(whole) - 1 and _MOUNT.fullmatch(whole[optional]):
                optional += 1
            yield from (whole[start:] for start in range(optional + 1))


def _after(named: str, address: Address, base: str) -> list[str] | None:
    """The segments that follow one of `base_urls`, if the URL starts with it."""
    if base:
        return address.segments if base == named or base.endswith(f".{named}") else None
    origin = re.match(r"(?:\w+://[^/]*)?", named)
    prefix = [segment for segment in named[origin.end() if origin else 0 :].split("/") if segment]
    is_same = "/" in named and (origin[0] if origin else "").lower() == address.origin.lower()
    return address.segments[len(prefix) :] if is_same and address.segments[: len(prefix)] == prefix else None


def _is_host(template: str, host: str) -> bool:
    return _pattern(template, r"\{[^}]*\}").fullmatch(host) is not None if template and host else template == host


def _pattern(text: str, wildcard: str) -> re.Pattern[str]:
    return re.compile(".+".join(map(re.escape, re.split(f"(?:{wildcard})+", text))))


def _fit(address: Address, segment: str, wanted: str, route: Route) -> bool | None:
    """None if it depends on what a hole holds."""
    has_hole = not segment.isascii() and re.search(HOLE, segment) is not None
    if "{" not in wanted:
        if not has_hole:
            return segment == wanted
        return None if not address.is_id(segment) and _pattern(segment, HOLE).fullmatch(wanted) else False
    if _pattern(wanted, r"\{[^}]*\}").fullmatch(segment):
        return has_hole or re.fullmatch(r"-?[\d.]+", segment) is not None or not _is_numeric(wanted, route)
    return None if has_hole and not address.is_id(segment) else False


def _is_numeric(wanted: str, route: Route) -> bool:
    declared = (own for operation in (route.operations or {}).values() for own in operation.parameters)
    types = [own.table("schema").get("type") for own in declared if wanted == f"{{{own.get('name')}}}"]
    return bool(types) and all(type_ in ("integer", "number") for type_ in types)


def _may_span(address: Address, segment: str) -> bool:
    return re.search(HOLE, segment) is not None and not address.is_id(segment)
