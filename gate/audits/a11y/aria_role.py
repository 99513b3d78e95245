from collections.abc import Iterator

from gate.core.config import did_you_mean
from gate.core.rule import Hit, rule
from gate.project.dom.aria_tables import ROLES
from gate.project.dom.element import Element
from gate.project.evaluate.values import options


@rule(wcag=["4.1.2"], act=["674b10"], replaces=["jsx-a11y/aria-role"], on=["role"])
def aria_role(element: Element) -> Iterator[Hit]:
    """A `role` is not an ARIA role.

    Browsers ignore it, and abstract roles such as `widget` too.

    Bad:  <div role="dropdown">Sizes</div>
    Good: <div role="note">Sizes</div>
    """
    for role in options(element.get("role")):
        if type(role) is str and role.strip() and ROLES.isdisjoint(role.lower().split()) and not element.is_hidden:
            fix = did_you_mean(role, sorted(ROLES)).strip() or "Use a role from WAI-ARIA, or remove it."
            yield Hit(element, f'has role="{role}", which is not an ARIA role', fix, detail=role)
