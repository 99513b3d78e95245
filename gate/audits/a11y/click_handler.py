from collections.abc import Iterator

from gate.audits.a11y.support.clicks import (
    has_keys_elsewhere,
    holds_controls,
    is_backdrop,
    offers_no_action,
    serves_a_control,
)
from gate.audits.a11y.support.hidden_inputs import input_for_the_mouse_alone
from gate.audits.a11y.support.structure import is_authored_role, note_on
from gate.core.rule import Hit, rule
from gate.project.dom import aria, reach, visibility
from gate.project.dom.aria_tables import DECORATIVE, WIDGETS
from gate.project.dom.element import Element
from gate.project.dom.names import may_be_given_props
from gate.project.evaluate.values import Unknown, options
from gate.project.render.nodes import Content

_KEY_HANDLERS = ("onKeyDown", "onKeyUp", "onKeyPress", "onKeyDownCapture")
_NATIVE = aria.NATIVE_CONTROLS | {"label", "option", "summary", "details", "dialog", "audio", "video", "html", "body"}
_NATIVE |= {"canvas"}
_ROLE = 'role="button"'
_AS_BUTTON = 'Make it a <button type="button">'
_INSTEAD = dict.fromkeys(("tr", "td", "th", "li"), "Put a button or a link with the same action inside it")
_FOR_A_CONTAINER = (
    "It cannot become a button, so put a button or a link with the same action inside it. "
    'If a key such as Escape already does the same, give it role="presentation".'
)


@rule(
    wcag=["2.1.1"],
    replaces=[
        "jsx-a11y/click-events-have-key-events",
        "jsx-a11y/no-static-element-interactions",
        "jsx-a11y/no-noninteractive-element-interactions",
        "jsx-a11y/interactive-supports-focus",
    ],
    judgement=True,
    on=["onClick", "label"],
)
def click_handler(element: Element) -> Iterator[Hit]:
    """Something reacts to clicks but cannot be used from the keyboard.

    An element that is not a control needs a role, focus and a key handler, all three. Backdrops, handlers that only
    stop an event, and handlers that serve a real control inside are left alone.

    One that holds other controls or arbitrary children, such as a card, cannot become a button, so for it this only
    warns, as it does for one that lacks only the role. A label whose input is `display: none` blocks, since nothing
    can focus that input.

    Bad:  <div onClick={open}>Parcel dispatched</div>
    Bad:  <span role="button" tabIndex={0} onClick={open}>Small</span>
    Bad:  <label>Upload<input type="file" className="hidden" /></label>
    Good: <label>Upload<input type="file" className="sr-only" /></label>
    Good: <button type="button" onClick={open}>Parcel dispatched</button>
    Good: <div onClick={(event) => event.stopPropagation()}>Filters</div>
    """
    yield from _of_label(element) if element.tag == "label" else _of_handler(element)


def _of_label(label: Element) -> Iterator[Hit]:
    if control := input_for_the_mouse_alone(label):
        yield Hit(
            label,
            "renders a label for an input that is not displayed, so the keyboard cannot use it",
            "Hide the input from sight alone, as `sr-only` does, and show its focus on the label.",
            notes=(note_on(control, "the input is"),),
        )


def _of_handler(element: Element) -> Iterator[Hit]:
    handlers = [option for option in options(element.get("onClick")) if option]
    if not handlers or element.tag in _NATIVE or "-" in element.tag or element.is_open or element.role is None:
        return
    missing = _missing(element)
    if not missing or all(offers_no_action(element, handler) for handler in handlers):
        return
    if _is_hidden_on_purpose(element) or may_be_given_props(element) or is_backdrop(element):
        return
    if serves_a_control(element) or has_keys_elsewhere(element):
        return
    path = handlers[0].props_path if isinstance(handlers[0], Unknown) else None
    holds_children = any(_is_children(node) for node in reach.inside(element))
    if holds_children and path and path[-1] == "onClick":
        return
    message = f"renders a clickable `{element.tag}` that the keyboard cannot use"
    # A click on a cell is a shortcut for its row, and no cell can become a button.
    whole = element.parent if element.tag in ("td", "th") and element.parent else element
    if holds_children or holds_controls(whole):
        yield Hit(element, message, _FOR_A_CONTAINER, only_warns=True)
    elif missing == [_ROLE]:
        message = f"renders a clickable `{element.tag}` that a screen reader does not announce as a control"
        yield Hit(element, message, f"Add {_ROLE}.", needs_context=path is not None, only_warns=True)
    else:
        fix = f"{_INSTEAD.get(element.tag, _AS_BUTTON)}, or add {' and '.join(missing)}."
        yield Hit(element, message, fix, needs_context=path is not None)


def _is_hidden_on_purpose(element: Element) -> bool:
    """A library hides every icon, even one that its caller makes clickable."""
    if element.is_from_library("aria-hidden") and not element.is_from_library("onClick") and element.is_displayed:
        return any(map(visibility.is_aria_hidden, element.ancestors()))
    return element.is_hidden


def _missing(element: Element) -> list[str]:
    role = element.role
    is_managed = element.is_from_library("role") and role != "img"
    if is_managed or (element.tag in ("a", "area") and aria.has_address(element)) or element.has("contentEditable"):
        return []
    # A container's role says that the click is not its own; options are reached through their list.
    if role == "option" or (is_authored_role(element) and role not in WIDGETS and role not in ("img", "listitem")):
        return []
    # An item that only a script can focus is reached with the arrow keys, by a handler somewhere else.
    if aria.explicit_role(element) in DECORATIVE or (role not in ("button", "link") and aria.tab_index(element) == -1):
        return []
    around = list(element.ancestors()) if role in WIDGETS and role not in ("button", "link") else []
    has_keys = any(each.has(name) for each in (element, *around) for name in _KEY_HANDLERS)
    is_focusable = element.has("tabIndex") or any(each.has("aria-activedescendant") for each in around)
    # A row or a cell keeps its role: a table needs it.
    has_role = role in WIDGETS or element.tag in ("tr", "td", "th")
    needs = ((_ROLE, has_role), ("tabIndex={0}", is_focusable), ("an `onKeyDown` handler", has_keys))
    return [need for need, is_met in needs if not is_met]


def _is_children(node: Element | Content) -> bool:
    return isinstance(node, Content) and isinstance(node.value, Unknown) and node.value.name == "children"
