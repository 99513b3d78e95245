from collections.abc import Iterator

from gate.audits.a11y.support.structure import aria_attributes
from gate.core.rule import Hit, rule
from gate.project.dom.aria_tables import SUPPORTING_ROLES, WIDGETS
from gate.project.dom.element import Element
from gate.project.dom.names import may_be_given_props

# Inputs that have no role still take these.
_ON_ANY_INPUT = ("required", "readonly", "autocomplete", "expanded", "activedescendant", "placeholder")
# Without one of these, a screen reader cannot tell what state the element is in.
_STATES = ("checked", "selected", "pressed", "valuenow")


@rule(wcag=["4.1.2"], act=["5c01ea"], replaces=["jsx-a11y/role-supports-aria-props"], on=["aria-"])
def aria_allowed_attribute(element: Element) -> Iterator[Hit]:
    """An ARIA state or property is on an element whose role does not support it.

    Assistive technology does not announce it. That blocks where a control's state is lost, such as which tab is
    selected, and otherwise only warns.

    Bad:  <button aria-selected={isActive}>Year</button>
    Good: <button aria-pressed={isActive}>Year</button>
    """
    role = element.role
    if role is None or "-" in element.tag or (element.is_open and not element.has("role")):
        return
    roles = {role, "gridcell"} if element.tag == "td" else {role, "button"} if element.tag == "summary" else {role}
    for name in aria_attributes(element):
        if name not in SUPPORTING_ROLES or not roles.isdisjoint(SUPPORTING_ROLES[name]):
            continue
        if (element.tag == "input" and not role and name in _ON_ANY_INPUT) or element.is_hidden:
            continue
        if not may_be_given_props(element) and not element.is_from_library(f"aria-{name}"):
            what = f"the role `{role}`" if role not in ("", "generic") else f"a plain `{element.tag}`"
            fix = f"Remove it, or use a role that has it: {', '.join(sorted(SUPPORTING_ROLES[name])[:6])}."
            if role == "button" and name in ("selected", "checked"):
                fix = "Use `aria-pressed` for a button that toggles."
            message = f"has `aria-{name}`, which {what} does not support"
            yield Hit(element, message, fix, detail=name, only_warns=name not in _STATES or element.role not in WIDGETS)
