"""Roles and focus."""

from functools import lru_cache

from gate.project.dom.aria_tables import (
    ATTRIBUTE_VALUES,
    DECORATIVE,
    IMPLICIT_ROLES,
    INPUT_ROLES,
    ROLES,
    SUPPORTING_ROLES,
)
from gate.project.evaluate.operators import truthiness
from gate.project.evaluate.values import Maybe, as_text, options
from gate.project.render.nodes import Host

NATIVE_CONTROLS = frozenset({"button", "input", "select", "textarea"})
# The parents from which each inherits `role="none"`.
_PARTS = {
    "li": ("ul", "ol", "menu"),
    **dict.fromkeys(("thead", "tbody", "tfoot", "caption"), ("table",)),
    "tr": ("table", "thead", "tbody", "tfoot"),
    **dict.fromkeys(("td", "th"), ("tr",)),
}


def role_of(element: Host) -> str | None:
    if not element.tag or (element.has("role") and element.text("role") is None):
        return None
    role = explicit_role(element)
    if (role in DECORATIVE or (not role and _is_part_of_layout(element))) and not overriding_attribute(element):
        return "none"
    return role if role and role not in DECORATIVE else implicit_role(element)


def _is_part_of_layout(element: Host) -> bool:
    parent = element.parent
    return parent is not None and parent.tag in _PARTS.get(element.tag, ()) and role_of(parent) == "none"


def explicit_role(element: Host) -> str:
    """The first token of `role` that is a role."""
    return _first_role(element.text("role") or "")


@lru_cache(maxsize=256)
def _first_role(written: str) -> str:
    role = next((token for token in written.lower().split() if token in ROLES), "")
    return "img" if role == "image" else role


def implicit_role(element: Host) -> str | None:
    tag = element.tag
    if tag in ("a", "area"):
        return "link" if has_address(element) else "generic" if element.lacks("href") else None
    if tag == "input":
        # A password field that can show its text has two types, and one role.
        kinds = input_types(element)
        roles = {None if kind is None else _input_role(element, kind) for kind in kinds}
        # Hidden inputs share the empty role with date and file fields.
        return roles.pop() if len(roles) == 1 and (len(kinds) == 1 or "" not in roles) else None
    if tag == "select":
        return "listbox" if element.has("multiple") or element.has("size") else "combobox"
    if tag == "img" and element.text("alt") == "" and not overriding_attribute(element):
        return "none"
    return IMPLICIT_ROLES.get(tag, "")


def _input_role(element: Host, kind: str) -> str:
    return "combobox" if element.has("list") and kind not in INPUT_ROLES else INPUT_ROLES.get(kind, "textbox")


def has_address(link: Host) -> bool:
    return link.has("href") or link.has("xlinkHref")


def input_types(element: Host) -> list[str | None]:
    """Each type that it may have. None is one that is not known."""
    kinds = [as_text(kind or "text") for kind in options(element.get("type"))] if element.has("type") else ["text"]
    return [kind and kind.lower() for kind in kinds]


def input_type(element: Host) -> str | None:
    """None if it is not known."""
    if not element.has("type"):
        return "text"
    kind = element.text("type")
    return None if kind is None else kind.lower()


def overriding_attribute(element: Host) -> str:
    """What makes browsers ignore a decorative role: focus, or a global ARIA attribute."""
    for name in element.attribute_names:
        is_global = name.startswith("aria-") and name[5:] in ATTRIBUTE_VALUES and name[5:] not in SUPPORTING_ROLES
        if is_global and name != "aria-hidden" and element.has(name) and element.text(name) != "":
            return name
    return "focus" if is_natively_focusable(element) or tab_index(element) is not None else ""


def tab_index(element: Host) -> int | None:
    try:
        return int(element.text("tabIndex") or "")
    except ValueError:
        return None


def is_set(element: Host, name: str) -> bool:
    """A boolean attribute is provably on."""
    return element.has(name) and truthiness(element.get(name)) is True


def may_be_set(element: Host, name: str) -> bool:
    """A boolean attribute is written out and not provably off."""
    return element.has(name) and truthiness(element.get(name)) is not False


def is_natively_focusable(element: Host) -> bool:
    tag = element.tag
    if tag in NATIVE_CONTROLS:
        return not is_set(element, "disabled") and element.text("type") != "hidden"
    if tag in ("a", "area"):
        return has_address(element)
    if tag in ("audio", "video"):
        return is_set(element, "controls")
    return tag in ("iframe", "summary") or element.text("contentEditable") in ("true", "")


def is_in_tab_order(element: Host) -> bool:
    """The Tab key provably reaches it whenever it is shown."""
    if not element.tag or type(element.get("tabIndex")) is Maybe:
        return False
    if element.has("tabIndex"):
        index = tab_index(element)
        if index is None or index < 0 or (element.tag in NATIVE_CONTROLS and is_set(element, "disabled")):
            return False
    elif not is_natively_focusable(element):
        return False
    if any(may_be_set(around, "inert") for around in (element, *element.ancestors())):
        return False
    in_disabled_fieldset = any(
        around.tag == "fieldset" and is_set(around, "disabled") for around in element.ancestors()
    )
    return not (in_disabled_fieldset and element.tag in NATIVE_CONTROLS)
