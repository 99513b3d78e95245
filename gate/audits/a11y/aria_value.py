import re
from collections.abc import Iterator

from gate.audits.a11y.support.structure import aria_attributes
from gate.core.rule import Hit, rule
from gate.project.dom.aria_tables import ATTRIBUTE_VALUES
from gate.project.dom.element import Element
from gate.project.evaluate.values import as_text, options

_NUMBERS = {"integer": r"[-+]?\d+", "number": r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?"}
_LISTS = ("relevant", "dropeffect")


@rule(wcag=["4.1.2"], act=["6a7281"], replaces=["jsx-a11y/aria-proptypes"], on=["aria-"])
def aria_value(element: Element) -> Iterator[Hit]:
    """An ARIA attribute has a value that it cannot take.

    Bad:  <button aria-pressed="yes">Bold</button>
    Good: <button aria-pressed={true}>Bold</button>
    """
    for name in aria_attributes(element):
        allowed = ATTRIBUTE_VALUES.get(name, "text")
        for text in filter(None, map(as_text, options(element.get(f"aria-{name}")))):
            value = text.strip().lower()
            if isinstance(allowed, tuple):
                is_valid = set(value.split() if name in _LISTS else [value]) <= {*allowed, ""}
                fix = f"Use one of: {', '.join(allowed)}."
            else:
                # `false` is what `cond && value` gives, and only ever means that there is none.
                is_valid = value == "false" or bool(re.fullmatch(_NUMBERS.get(allowed, ".*"), value, re.DOTALL))
                fix = "Give it a whole number." if allowed == "integer" else "Give it a number."
            if not is_valid and not (value == "false" and element.text(f"aria-{name}") is None):
                yield Hit(element, f'has aria-{name}="{text}", which is not a value of it', fix, detail=name)
