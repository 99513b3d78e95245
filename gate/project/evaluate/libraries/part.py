"""How a table describes a component."""

from msgspec import Struct


class Part(Struct, frozen=True, eq=False):
    """A component that renders one element and passes its props on to it."""

    # Empty if it renders only its content, and drops its props.
    tag: str = ""
    role: str = ""
    # Defaults, which props override.
    attributes: dict[str, str] = {}
    # Props that reach the element under another name.
    renames: dict[str, str] = {}
    # The props that are rendered inside it, in order.
    content: tuple[str, ...] = ("children",)
    # Props that may set any attribute.
    opaque_props: tuple[str, ...] = ()
    # The prop that replaces its tag: "as" or "component". `asChild` and `render` are understood on every part.
    tag_prop: str = ""
    # It renders its child in its own place, as Slot does.
    is_slot: bool = False
    # It also renders text of its own.
    adds_text: bool = False
    # Its content appears elsewhere in the page.
    is_portal: bool = False
    # It sets its own colours, which the source does not show.
    is_styled: bool = False
    # How to name it, where `aria-label` is not the way.
    advice: str = ""
    # A "field" labels the controls inside it with its "label". A "titled" part is named by the "title" or
    # the "thumb" inside it.
    mark: str = ""


CHILDREN = Part()
PORTAL = Part(is_portal=True)
SLOT = Part("span", is_slot=True)
TEXT = Part("span", adds_text=True)
BUTTON, DIV, SPAN, LABEL = Part("button"), Part("div"), Part("span"), Part("label")
TITLE = Part("h2", mark="title")
