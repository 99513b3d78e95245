"""A declaration, and what its selector means for one element."""

import re
from collections.abc import Iterator
from enum import IntEnum, auto
from functools import lru_cache

from msgspec import Struct

from gate.project.tokens.stylesheets import DARK_SELECTOR, nested_selectors

# The name of a declaration that stands for any number which gate cannot see, such as a mixin's.
UNSEEN = "@include"
# Beside these, only custom properties and what is declared for focus matter to a rule.
_WANTED = re.compile(
    r"--|@apply|@include|(?:color|background(?:-color|-image|-clip)?|font(?:-size|-weight)?|opacity|position|cursor"
    r"|text-shadow|filter|mix-blend-mode|visibility|grid-area|width|height|all|outline.*|-webkit-(?:text|background).*)$"
)
_INCLUDES = ("@extend", "composes", "@mixin")
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_NEGATION = re.compile(r":not\((?:[^()]|\([^()]*\))*\)")
_COMBINATOR = re.compile(r"\s*([>+~])\s*|\s+")
_PASSING = re.compile(
    r":(?:hover|focus|active|disabled|visited|(?:user-)?invalid)|\[(?:(?:aria-|data-)?disabled|data-highlighted)"
    r"|\.Mui-(?:disabled|focus)|@media print|@mixin hover"
)
_DARK = re.compile(rf"{DARK_SELECTOR}|prefers-color-scheme ?: ?dark|@(?:mixin|variant) dark")
_PSEUDO_ELEMENT = re.compile(r"::|:(?:before|after|first-l|-[a-z]+-)")
_FOCUS = re.compile(r"focus|highlighted|selected|data-active|state=.?active", re.IGNORECASE)


class Part(IntEnum):
    SELF = auto()
    # Its `::before` or `::after`.
    BACKDROP = auto()
    INSIDE = auto()
    # A sibling, a placeholder or a scrollbar.
    ELSEWHERE = auto()


class When(IntEnum):
    ALWAYS = auto()
    DARK = auto()
    # In a state that the element also leaves, such as hover.
    PASSING = auto()
    # Under a condition that may well be always true.
    SOMETIMES = auto()


class Target(Struct, frozen=True, array_like=True, gc=False):
    part: Part = Part.SELF
    when: When = When.ALWAYS
    # Of what is inside, if the selector names one.
    tag: str = ""
    # It holds with focus, or in a state that follows focus.
    is_for_focus: bool = False
    # It holds whenever the keyboard gives the element focus.
    is_any_focus: bool = False


class Declaration(Struct, frozen=True, array_like=True, gc=False):
    name: str
    value: str
    target: Target = Target()
    is_important: bool = False
    # Its place among those of its stylesheet.
    sheet: str = ""
    position: int = 0


def declared(name: str, value: str, target: Target, sheet: str = "", position: int = 0) -> Iterator[Declaration]:
    """The declaration, if some rule may want it."""
    name = UNSEEN if name in _INCLUDES else name
    if is_wanted(name, target):
        plain, important = re.subn(r"\s*!important", "", value)
        yield Declaration(name, " ".join(plain.split()), target, bool(important), sheet, position)


def is_wanted(name: str, target: Target) -> bool:
    return target.is_for_focus or _WANTED.match(name) is not None


@lru_cache(maxsize=4096)
def resolved(context: tuple[str, ...], outer: str = "") -> tuple[list[str], str]:
    """The selectors that nested blocks come to, and the at-rules around them."""
    selectors = [outer]
    for level in context:
        if not level.startswith("@"):
            # A styled template takes `:hover` for `&:hover`.
            level = f"&{level}" if outer and level.startswith(":") else level
            selectors = list(nested_selectors(selectors, level))[:50]
    conditions = " ".join(level for level in context if level.startswith("@") and not level.startswith("@layer"))
    return ([] if "keyframes" in conditions else selectors), conditions


def compounds(selector: str) -> list[str]:
    """`.a > b:hover` has `.a`, `>` and `b:hover`."""
    masked, count = selector, 1
    while count:
        masked, count = _BRACKETS.subn(lambda match: "_" * len(match[0]), masked)
    found, start = list[str](), 0
    for match in _COMBINATOR.finditer(masked):
        found += selector[start : match.start()], match[1]
        start = match.end()
    return list(filter(None, (*found, selector[start:])))


def tag_of(compound: str) -> str:
    match = re.match(r"[a-z][a-z\d]*(?![\w-])", compound)
    return match[0] if match else ""


@lru_cache(maxsize=4096)
def target_of(selector: str, conditions: str) -> Target:
    """`&` stands for the element in the selector."""
    parts = compounds(selector)
    own = max((index for index, part in enumerate(parts) if "&" in part), default=len(parts) - 1)
    required = f"{_NEGATION.sub('', selector)} {conditions}"
    if _PSEUDO_ELEMENT.search(parts[-1]):
        is_backdrop = own == len(parts) - 1 and parts[-1].endswith((":before", ":after"))
        part = Part.BACKDROP if is_backdrop else Part.ELSEWHERE
    else:
        part = Part.SELF if own == len(parts) - 1 else Part.ELSEWHERE if parts[own + 1] in "+~" else Part.INSIDE
    if _PASSING.search(required):
        when = When.PASSING
    else:
        when = When.DARK if _DARK.search(required) else When.SOMETIMES if selector != "&" or conditions else When.ALWAYS
    tag, is_any_focus = tag_of(parts[-1]) if part is Part.INSIDE else "", selector in ("&:focus", "&:focus-visible")
    return Target(part, when, tag, bool(_FOCUS.search(required)), is_any_focus and not conditions)
