"""Takes a Tailwind class apart."""

import re
from functools import lru_cache
from typing import NamedTuple

_SIDES = ("x", "y", "t", "r", "b", "l", "s", "e", "bs", "be")
_CORNERS = ("t", "r", "b", "l", "s", "e", "tl", "tr", "br", "bl", "ss", "se", "ee", "es")
BORDERS = ("border", *(f"border-{side}" for side in _SIDES))
PADDINGS = ("p", *(f"p{side}" for side in _SIDES))
MARGINS = ("m", *(f"m{side}" for side in _SIDES))
INSETS = ("inset", "inset-x", "inset-y", "inset-s", "inset-e", "inset-bs", "inset-be", "top", "right", "bottom", "left")
RADII = ("rounded", *(f"rounded-{corner}" for corner in _CORNERS))

_OTHERS = """
    bg text divide outline ring ring-offset inset-ring shadow inset-shadow text-shadow drop-shadow fill stroke accent
    caret decoration placeholder from via to gap gap-x gap-y space-x space-y start end z font leading tracking opacity
    bg-opacity text-opacity border-spacing w h size min-w min-h max-w max-h grid-cols grid-rows col-span row-span
    col-start col-end row-start row-end basis order line-clamp translate-x translate-y rotate scale duration delay
    items justify self flex overflow cursor object aspect columns blur animate
"""
UTILITIES = frozenset((*BORDERS, *PADDINGS, *MARGINS, *INSETS, *RADII, *_OTHERS.split()))

_TYPE_HINT = re.compile(r"^[a-z-]+:")
_SPACE = re.compile(r"url\([^)]*\)|--[\w-]+|\\_|(_)")


class ClassName(NamedTuple):
    """`md:-mt-2` has the variant "md", the utility "mt" and the value "2". `bg-white/50` has the modifier "50".

    A class of no known utility is all `utility`. `[color:red]` has no utility, and the value "[color:red]".
    """

    text: str
    variants: tuple[str, ...]
    utility: str
    value: str
    modifier: str
    is_negative: bool
    is_important: bool

    @property
    def is_arbitrary(self) -> bool:
        return self.value.startswith(("[", "("))

    @property
    def hint(self) -> str:
        """The type in `text-[length:2vw]`, or the property in `[color:red]`."""
        match = _TYPE_HINT.match(self.value[1:]) if self.is_arbitrary else None
        return match[0][:-1] if match else ""

    @property
    def css(self) -> str:
        """An arbitrary value as CSS, and otherwise empty."""
        if not self.is_arbitrary:
            return ""
        written = _TYPE_HINT.sub("", self.value[1:-1])
        css = _SPACE.sub(lambda match: " " if match[1] else match[0], written)
        return f"var({css})" if css.startswith("--") and "(" not in css.partition(",")[0] else css


@lru_cache(maxsize=50_000)
def parse_class(text: str, prefix: str = "") -> ClassName:
    """`prefix` is the project's: "tw-" in Tailwind 3, "tw:" in 4. A class that lacks it is of no known utility."""
    *variants, base = _split(text, ":")
    is_important = base.startswith("!") or base.endswith("!")
    base = base.strip("!")
    if prefix.endswith(":"):
        has_prefix, variants = variants[:1] == [prefix[:-1]], variants[1:]
    else:
        has_prefix = base.startswith((prefix, f"-{prefix}", "["))
        base = base.replace(prefix, "", 1) if has_prefix and not base.startswith("[") else base
    if not has_prefix:
        return ClassName(text, (), f".{text}", "", "", False, False)
    name, *modifiers = _split(base.removeprefix("-"), "/")
    utility, value = _utility_and_value(name)
    return ClassName(text, tuple(variants), utility, value, "/".join(modifiers), base.startswith("-"), is_important)


def with_value(name: ClassName, value: str, prefix: str = "", utility: str = "", is_negative: bool = False) -> str:
    """The same class, under the same variants, with another value. A modifier in `value` replaces its own."""
    base = "-".join(filter(None, (utility or name.utility, value)))
    if name.modifier and "/" not in value:
        base += f"/{name.modifier}"
    is_variant = prefix.endswith(":")
    base = "-" * is_negative + ("" if is_variant else prefix) + base
    if name.is_important:
        base = f"{base}!" if name.text.endswith("!") else f"!{base}"
    return (prefix if is_variant else "") + ":".join((*name.variants, base))


def _utility_and_value(name: str) -> tuple[str, str]:
    if name.endswith(("]", ")")) and (bracket := re.search(r"(?:^|-)(?=[\[(])", name)):
        return name[: bracket.start()], name[bracket.end() :]
    utility = name
    while utility and utility not in UTILITIES:
        utility = utility.rpartition("-")[0]
    return (utility, name[len(utility) + 1 :]) if utility else (name, "")


def _split(text: str, separator: str) -> list[str]:
    """Split outside brackets."""
    if "[" not in text and "(" not in text:
        return text.split(separator)
    parts, depth, start = [], 0, 0
    for index, character in enumerate(text):
        depth += (character in "[(") - (character in "])")
        if character == separator and not depth:
            parts.append(text[start:index])
            start = index + 1
    return [*parts, text[start:]]
