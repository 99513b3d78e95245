"""An element as rules see it."""

from collections.abc import Iterable
from typing import cast

from gate.core.lazy import lazy
from gate.core.rule import Rule
from gate.project.dom import aria, visibility
from gate.project.evaluate.libraries.styled import Styled
from gate.project.evaluate.values import External, Unknown, Value, WithStatics, options
from gate.project.render.nodes import Content, Host, Tree, flattened
from gate.project.source_file import SourceFile


class Element(Host):
    """A host element, with what a browser makes of it."""

    @classmethod
    def find(cls, file: SourceFile) -> Iterable["Element"]:
        raise TypeError("elements are found by the engine, which also decides where each is reported")

    @lazy
    def role(self) -> str | None:
        """Its ARIA role: "" for none, and None if it is not known."""
        return aria.role_of(self)

    @lazy
    def is_displayed(self) -> bool:
        """False if it, or something around it, is provably never shown."""
        return not visibility.is_never_shown(self) and (self.parent is None or self.parent.is_displayed)

    @lazy
    def exported_name(self) -> str:
        """What a package calls the component that it comes from, whatever the file imports that as."""
        return " ".join(map(_exported_name, options(self.created.type)))

    @property
    def is_provider(self) -> bool:
        """A context's `Provider`, or a package's, which renders its children as they are."""
        return self.exported_name.endswith("Provider")

    @property
    def is_hidden(self) -> bool:
        """It is not in the accessibility tree."""
        return visibility.is_kept_from_readers(self) or not self.is_displayed

    @property
    def is_tabbable(self) -> bool:
        """The Tab key provably reaches it, at least some of the time."""
        return aria.is_in_tab_order(self) and self.is_displayed


def is_element_rule(rule: Rule) -> bool:
    return isinstance(rule.subject, type) and issubclass(rule.subject, Element)


def _exported_name(tag: Value) -> str:
    while isinstance(tag, Styled | WithStatics):
        tag = tag.target if isinstance(tag, Styled) else tag.inner
    if isinstance(tag, External):
        return tag.package.rpartition("/")[2] if tag.names in ((), ("default",)) else ".".join(tag.names)
    return "Provider" if isinstance(tag, Unknown) and tag.name == "Provider" else ""


def holder_of(content: Content) -> Element | None:
    return cast("Element | None", content.place.parent)


def top_of(tree: Tree) -> list[Element | Content]:
    """The outermost nodes, through any components."""
    return cast("list[Element | Content]", list(flattened(tree.roots)))
