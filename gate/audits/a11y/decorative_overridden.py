from collections.abc import Iterator

from gate.core.rule import Hit, rule
from gate.project.dom import aria
from gate.project.dom.aria_tables import DECORATIVE
from gate.project.dom.element import Element


@rule(severity="warning", wcag=["1.1.1", "4.1.2"], act=["46ca7f"], on=["role", "img"])
def decorative_overridden(element: Element) -> Iterator[Hit]:
    """An element is marked as decorative, but browsers expose it anyway.

    Focus or a global ARIA attribute overrides `role="none"`, `role="presentation"` and `alt=""`.

    Bad:  <svg role="none" aria-label="Logo"><circle r="4" /></svg>
    Good: <svg role="img" aria-label="Logo"><circle r="4" /></svg>
    """
    is_marked = aria.explicit_role(element) in DECORATIVE
    is_marked = is_marked or (element.tag == "img" and element.text("alt") == "" and not element.has("role"))
    if is_marked and element.role not in ("none", "generic") and not element.is_hidden:
        cause = aria.overriding_attribute(element)
        because = "it can take focus" if cause == "focus" else f"it has `{cause}`"
        fix = "Remove one or the other, by whether it matters to someone who cannot see it."
        yield Hit(element, f"is marked as decorative, but is exposed because {because}", fix)
