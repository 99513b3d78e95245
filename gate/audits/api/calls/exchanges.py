"""The values that stand for clients, their requests and their responses."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

from gate.project.types.model import Type
from gate.syntax.tree.code import NOTHING, Code


class Library(Enum):
    FETCH = auto()
    AXIOS = auto()
    KY = auto()
    OFETCH = auto()
    XHR = auto()
    HEY_API = auto()
    # The `request` function that openapi-typescript-codegen and early hey-api generate.
    CODEGEN = auto()
    # The base class of openapi-generator's fetch client.
    FETCH_RUNTIME = auto()
    OPENAPI_FETCH = auto()
    OPENAPI_HOOKS = auto()
    RTK_API = auto()
    RTK_BASE = auto()
    RTK_RETRY = auto()
    RTK_BUILDER = auto()
    RTK_ENDPOINT = auto()


@dataclass(eq=False)
class Client:
    library: Library
    # The options that it was created with, and where: NOTHING for the library itself, None if that is not known.
    defaults: tuple[Any, ...] = ()
    home: Code | None = NOTHING
    # The property that is read from it, such as "get".
    method: Any = ""


class Expectation(NamedTuple):
    """The type that the code takes a part of the response to have."""

    path: tuple[str, ...]
    type: Type
    code: Code
    # The words of the conditions that test the body, and so may rule out some of its forms.
    tested: frozenset[str] = frozenset()
    # A generator wrote the type, from the spec as it then was.
    is_generated: bool = False


class Generated(NamedTuple):
    """The generated code that a request goes through."""

    path: str
    # The same operation's requests for any arguments that its types allow.
    in_general: Callable[[], list[Request]]


@dataclass(eq=False)
class Request:
    method: Any
    url: Any
    query: list[Any]
    headers: list[Any]
    body: Any
    expectations: list[Expectation] = field(default_factory=list)
    # Its path is one of a spec's, in which each hole is one parameter.
    is_templated: bool = False
    generated: Generated | None = None


@dataclass(eq=False)
class Sent:
    """A call of a client."""

    request: Request
    result: Any


@dataclass(eq=False)
class Reply:
    """A response that succeeded."""

    request: Request
    # Its body is parsed, as its `data`.
    has_data: bool = False


@dataclass(frozen=True)
class Body:
    """A part of a response's JSON."""

    request: Request
    path: tuple[str, ...] = ()


@dataclass(eq=False)
class Mapped:
    """An array of a response, after `map`."""

    source: Body
    item: Callable[[], Any]


class SuccessStatus:
    """Any status from 200 to 299 that has a body."""
