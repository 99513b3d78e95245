"""Whether an edit inside a component could mend a defect that is reported at a call of it."""

import re

from gate.core.finding import Finding
from gate.syntax.lower import facts as ir

_MECHANICS = re.compile(r"on[A-Z]\w*|className|style|key|ref|disabled")
_WORDS = ("label", "tooltip", "title")
_NAMING_RULES = ("button-name", "link-name", "img-alt", "form-label")


def is_mendable_inside(finding: Finding, call: ir.Jsx) -> bool:
    if finding.scores:
        # A pair of colours is the component's unless the call brings one.
        return not any(color in finding.content for color in finding.detail.split("|"))
    if finding.rule in _NAMING_RULES and any(map(call.attribute, _WORDS)):
        return True
    # Calls that bring no icon or text of their own all mean the same, except that each field is another.
    is_bare = all(type(layer) is dict and all(map(_MECHANICS.fullmatch, layer)) for layer in call.attributes)
    return is_bare and finding.rule != "form-label"
