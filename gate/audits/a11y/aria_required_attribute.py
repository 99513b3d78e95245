from collections.abc import Iterator

from gate.audits.a11y.support.structure import is_authored_role
from gate.core.rule import Hit, rule
from gate.project.dom import aria
from gate.project.dom.aria_tables import REQUIRED_ATTRIBUTES
from gate.project.dom.element import Element
from gate.project.dom.names import may_be_given_props


@rule(wcag=["4.1.2"], act=["4e8ab6"], replaces=["jsx-a11y/role-has-required-aria-props"], on=["role"])
def aria_required_attribute(element: Element) -> Iterator[Hit]:
    """A role lacks a state or property that it needs.

    Bad:  <div role="switch" tabIndex={0}>Dark theme</div>
    Good: <div role="switch" tabIndex={0} aria-checked={isDark}>Dark theme</div>
    """
    role = element.role or ""
    if role not in REQUIRED_ATTRIBUTES or not is_authored_role(element) or may_be_given_props(element):
        return
    is_native = element.tag == "input" and aria.input_type(element) in ("checkbox", "radio", "range", None)
    if is_native or (role == "separator" and not element.has("tabIndex")):
        return
    missing = [name for name in REQUIRED_ATTRIBUTES[role] if element.lacks(name) or element.text(name) == ""]
    if role == "combobox" and element.text("aria-expanded") != "true":
        missing = [name for name in missing if name != "aria-controls"]
    if missing and not element.is_hidden:
        names = " and ".join(f"`{name}`" for name in missing)
        yield Hit(element, f'has role="{role}" without {names}', f"Add {names}, or use the native element.")
