from collections.abc import Iterator

from gate.audits.a11y.support.structure import is_authored_role
from gate.core.rule import Hit, rule
from gate.project.dom import aria
from gate.project.dom.aria_tables import DECORATIVE, WIDGETS
from gate.project.dom.element import Element

_TOGGLES = {"button", "checkbox", "menuitemcheckbox", "option", "switch"}
_PRESSABLE = WIDGETS - {"textbox", "searchbox", "spinbutton", "listbox", "scrollbar"} | {"separator"}
# From ARIA in HTML, for the elements on which a wrong role hides what they do.
_ALLOWED = {
    "button": _PRESSABLE,
    "a": _PRESSABLE,
    "select": {"menu", "combobox", "listbox"},
    "textarea": {"textbox", "combobox", "searchbox"},
    "checkbox": _TOGGLES,
    "radio": {"menuitemradio", "radio", "tab", "option"},
    "text": {"combobox", "searchbox", "spinbutton", "textbox"},
}


@rule(
    severity="warning",
    wcag=["4.1.2"],
    replaces=["jsx-a11y/no-interactive-element-to-noninteractive-role", "jsx-a11y/aria-unsupported-elements"],
    on=["role"],
)
def aria_allowed_role(element: Element) -> Iterator[Hit]:
    """A control has a role that its element may not have.

    It still acts as a control, but is no longer announced as one.

    Bad:  <button role="heading" aria-level={2}>Filters</button>
    Good: <h2><button>Filters</button></h2>
    """
    kind = aria.input_type(element) if element.tag == "input" else element.tag
    allowed = _ALLOWED.get(kind or "")
    if element.tag in ("meta", "html", "script", "style", "head", "link"):
        allowed = set()
    role = aria.explicit_role(element)
    if allowed is None or role in allowed or role in DECORATIVE or (kind == "a" and not element.has("href")):
        return
    if is_authored_role(element) and not element.is_hidden:
        message = f'has role="{role}", which is not allowed on `{element.tag}`'
        yield Hit(element, message, "Remove the role, or move it to an element around this one.")
