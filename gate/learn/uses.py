"""A use of a component, which both the real package and gate can be asked to render."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from json import dumps

from msgspec import Struct

# Lower case, so that it survives as a tag, an id or a class.
MARK = re.compile(r"zq((?:[0-9a-f]{2})+)z", re.IGNORECASE)


class Written(Struct, tag=True):
    """Plain data."""

    value: object


class Child(Struct, tag=True):
    """An element that shows its mark, and any props that its holder gives it."""

    mark: str


class Callback(Struct, tag=True):
    """A function that returns its mark."""

    mark: str


class Anchor(Struct, tag=True):
    """A component that renders a link, as a router's does."""


class Exported(Struct, tag=True):
    """One of the package's own exports, such as a theme."""

    name: str


class Content(Struct, tag=True):
    items: list[Use | str]


Sample = Written | Child | Callback | Anchor | Exported | Content
Props = Mapping[str, Sample]


class Use(Struct):
    name: str
    props: Props = {}
    is_host: bool = False
    # Only what the subject renders is looked at. Where none is, all of it is.
    is_subject: bool = False

    def holding(self, *items: Use | str) -> Use:
        return Use(self.name, {**self.props, "children": Content(list(items))}, self.is_host)

    def renamed(self, names: Mapping[str, str]) -> Use:
        props = {
            prop: Content([it if isinstance(it, str) else it.renamed(names) for it in value.items])
            if isinstance(value, Content)
            else value
            for prop, value in self.props.items()
        }
        return Use(names.get(self.name, self.name), props, self.is_host, self.is_subject)

    def with_inner(self) -> Iterator[Use]:
        """Itself and all that is written inside it, without host elements."""
        if not self.is_host:
            yield self
        for value in self.props.values():
            for item in value.items if isinstance(value, Content) else ():
                yield from () if isinstance(item, str) else item.with_inner()


def mark(prop: str) -> str:
    """Text that says which prop it was given as."""
    return f"zq{prop.encode().hex()}z"


def marked(prop: str) -> Written:
    return Written(mark(prop))


def marks_in(text: str) -> list[str]:
    return [bytes.fromhex(found).decode(errors="replace") for found in MARK.findall(text)]


def as_jsx(use: Use, namespace: str = "") -> str:
    """`act` and `Anchor` must be in scope."""
    tag = use.name if use.is_host else namespace + use.name
    attributes = "".join(f" {name}={{{_code(it, namespace)}}}" for name, it in use.props.items() if name != "children")
    if "children" not in use.props:
        return f"<{tag}{attributes} />"
    return f"<{tag}{attributes}>{{{_code(use.props['children'], namespace)}}}</{tag}>"


def shown(use: Use) -> str:
    """For people."""
    text = MARK.sub("Text", as_jsx(use))
    return re.sub(r'=\{("[^"\\]*")\}', r"=\1", re.sub(r'>\{"([\w ]*)"\}<', r">\1<", text))


def _code(value: Sample, namespace: str) -> str:
    match value:
        case Written():
            return dumps(value.value)
        case Child():
            return f"<span>{value.mark}</span>"
        case Callback():
            return "act"
        case Anchor():
            return "Anchor"
        case Exported():
            return namespace + value.name
        case Content():
            items = [dumps(item) if isinstance(item, str) else as_jsx(item, namespace) for item in value.items]
            return items[0] if len(items) == 1 else f"[{', '.join(items)}]"
