from collections.abc import Iterator

from gate.audits.a11y.support.structure import aria_attributes
from gate.core.config import did_you_mean
from gate.core.rule import Hit, rule
from gate.project.dom.aria_tables import ATTRIBUTE_VALUES
from gate.project.dom.element import Element


@rule(wcag=["4.1.2"], act=["5f99a7"], replaces=["jsx-a11y/aria-props"], on=["aria-"])
def aria_attribute(element: Element) -> Iterator[Hit]:
    """An `aria-*` attribute does not exist.

    Bad:  <div role="note" aria-labeledby="title">Sizes</div>
    Good: <div role="note" aria-label="Sizes">Small</div>
    """
    for name in aria_attributes(element):
        if name.lower() not in ATTRIBUTE_VALUES:
            fix = did_you_mean(f"aria-{name}", [f"aria-{known}" for known in ATTRIBUTE_VALUES]).strip() or "Remove it."
            yield Hit(element, f"has `aria-{name}`, which is not an ARIA attribute", fix, detail=name)
