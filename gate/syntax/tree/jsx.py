"""A JSX element as it is written."""

from __future__ import annotations

from collections.abc import Iterator

from gate.syntax.tree.code import FUNCTIONS, NOTHING, Code, Source

ELEMENTS = frozenset({"jsx_element", "jsx_self_closing_element"})
TEXT = frozenset({"jsx_text", "html_character_reference"})
_LISTING = ("map", "flatMap", "from")


class Tag:
    def __init__(self, code: Code) -> None:
        self.code, self.start, self.end = code, code.start, code.end
        self.opening, self.closing = code["open_tag"] or code, code["close_tag"]
        self.name = self.opening["name"].text
        # Its attributes and spreads.
        self.items = [part for part in self.opening.parts if part.kind in ("jsx_attribute", "jsx_expression")]
        self.attributes = {item.part(0).text: item for item in self.items if item.kind == "jsx_attribute"}

    @property
    def is_host(self) -> bool:
        return self.name[:1].islower() and "." not in self.name

    def value(self, name: str) -> Code:
        """An attribute's string, or the expression in its braces."""
        value = self.attributes.get(name, NOTHING).part(1)
        return value.part(0) if value.kind == "jsx_expression" else value

    def written(self, name: str) -> str:
        """An attribute's value, with its quotes or braces."""
        return self.attributes.get(name, NOTHING).part(1).text

    @property
    def children(self) -> list[Code]:
        """Without white space and comments."""
        inside = self.code.parts[1:-1] if self.closing else []
        return [part for part in inside if (part.text.strip() if part.kind in TEXT else part.parts)]

    @property
    def only_child(self) -> Tag | None:
        children = self.children
        return Tag(children[0]) if len(children) == 1 and children[0].kind in ELEMENTS else None

    @property
    def parent(self) -> Tag | None:
        """The element that it is written straight inside."""
        return Tag(self.code.parent) if self.code.parent.kind == "jsx_element" else None

    def ancestors(self) -> Iterator[Tag]:
        return (Tag(code) for code in self.code.ancestors() if code.kind in ELEMENTS)

    @property
    def list_callbacks(self) -> list[Code]:
        """The functions around it that run for each item of a list, outermost first."""
        functions = (code for code in self.code.ancestors() if code.kind in FUNCTIONS)
        return [it for it in functions if it.parent.parent["function"]["property"].text in _LISTING][::-1]


def tag_at(source: Source, offset: int) -> Tag | None:
    """The element whose `<` is at an offset."""
    code = source.root.at(offset)
    code = code.parent if code.kind == "jsx_opening_element" else code
    return Tag(code) if code.kind in ELEMENTS and code.start == offset else None


def text_shown(code: Code) -> tuple[str, Code]:
    """If an expression is all of a JSX child, attribute or property: the name of that, and its whole value."""
    holder = code.parent if code.parent.kind == "jsx_expression" else code
    if holder.parent.kind == "jsx_element":
        return "children", holder
    is_value = holder.parent.kind in ("jsx_attribute", "pair") and holder.parent.part(1) is holder
    return (holder.parent.part(0).string, holder) if is_value else ("", NOTHING)
