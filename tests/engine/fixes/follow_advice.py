"""Follows a rule's advice to the letter, as its reader would. Where it offers several edits, this takes one."""

import re

from gate.audits.a11y.contrast.token_pairs import passing_value
from gate.core.patch import Edit
from gate.engine.fixes.spelled_out import spelled_out

ATTRIBUTE = r'[\w-]+=(?:"[^"]*"|\{[^ ]*\}|\{\{.*\}\})'
SPELLED_OUT = re.compile(rf"(?:^Add|^Use|, or add|such as) ({ATTRIBUTE}(?: and {ATTRIBUTE})*)(?:[.,]| that| or)")
WORDS = '"Words"'
# The attributes to set or, with None, to remove, and any new tag.
IN_WORDS = {
    r'^Make it a <button type="button">': lambda _: ({"type": '"button"', "href": None, "role": None}, "button"),
    r"^Make it a <(\w+)>": lambda match: ({}, match[1]),
    r"^(?:Describe it|Say what it \w+) in `([\w-]+)`": lambda match: ({match[1]: WORDS}, ""),
    r"(?:or add|Give it|<title> or|^Put) `aria-label`": lambda _: ({"aria-label": WORDS}, ""),
    r"^Add `(aria-checked)`": lambda match: ({match[1]: "{false}"}, ""),
    r"^Use `(aria-pressed)`": lambda match: ({match[1]: "{isActive}", "aria-selected": None}, ""),
    r"^Did you mean `(aria-labelledby)`": lambda match: ({match[1]: "{title}", "aria-labeledby": None}, ""),
    r"^Use one of: (\w+)": lambda match: ({"aria-pressed": f'"{match[1]}"'}, ""),
    r'HTML standard, such as ("\w+")': lambda match: ({"autoComplete": match[1]}, ""),
    r'BCP 47 code, such as ("\w+")': lambda match: ({"lang": match[1]}, ""),
    r"[Rr]emove the role|WAI-ARIA, or remove it": lambda _: ({"role": None, "aria-level": None}, ""),
    r"or remove `([\w-]+)`": lambda match: ({match[1]: None}, ""),
    r"^Start `(aria-label)` .* or remove it": lambda match: ({match[1]: None}, ""),
    r"^Do the same in `(\w+)`": lambda match: ({match[1]: "{showHint}"}, ""),
    r"or `(muted)` if": lambda match: ({match[1]: ""}, ""),
    r"or add `(focus-visible:[\w-]+)`": lambda match: ({"className": f'"outline-none {match[1]}"'}, ""),
    r"^Remove `user-scalable`": lambda _: ({"content": '"width=device-width"'}, ""),
}
# These leave the edit to the reader: they name no value, or no place. Some have a checked fix in `gate fix`.
OPEN_ENDED = (
    *("A label in this component", "Choose between", "Define it once", "Give its container", "Hide the input"),
    "Change one of these colours",
    *("It cannot become a button", "Make the ", "Move `", "Pass the value", "Put a button", "Put that in"),
    *("Put text in it, or use", "Put the item's key", "Remove one or the other", "Toggle a class", "Use an element"),
)


def is_open_ended(finding):
    """So is a class in the place of a styled template's colour, which goes wherever that component is used."""
    return finding.fix.startswith(OPEN_ENDED) or finding.fix.startswith(("Use `outline-blue-", "Use `border-t-stone-"))


def edits_named(target):
    finding = target.finding
    if finding.audit == "design":
        return spelled_out(target)
    if finding.shared and (found := passing_value(target.project, finding.shared)):
        token, value, _ = found
        return [Edit(token.path, token.line, finding.source_line.index(token.value) + 1, token.value, value)]
    if advised := SPELLED_OUT.search(finding.fix):
        attributes = dict(each.replace("…", "Words").split("=", 1) for each in advised[1].split(" and "))
        return target.layout.retag(target.tag, attributes)
    if "or repeat it in `aria-label`" in finding.fix:
        hidden = re.search(r">(\w[^<]*)</span>", target.tag.code.text)[1]
        return target.layout.retag(target.tag, {"aria-label": f'"{hidden}"'})
    changes = (change(match) for words, change in IN_WORDS.items() if (match := re.search(words, finding.fix)))
    return next((target.layout.retag(target.tag, *change) for change in changes), [])
