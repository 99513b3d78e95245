"""Tells from a script's text that it need not be parsed. Each test passes every file that has something to find."""

import re

from gate.audits.design.extract.declarations import CSS_PACKAGES, CSS_TAGS, STYLE_TYPES
from gate.syntax.css.classes import UTILITIES

# As in `p-[3px]` and `[color:red]`, but not a range in a regular expression.
ARBITRARY = re.compile(r"\[(?:(?<=[a-z]-\[)|[a-z-]+:(?! ))(?![a-zA-Z0]-[a-zA-Z9])")
# A word may start straight after an escape such as `\n`.
_BEFORE_A_DASH = re.compile(r"(?:(?<![a-z\\])|(?<=\\[a-z]))([a-z]+)-")
_FIRST_WORDS = frozenset(utility.partition("-")[0] for utility in UTILITIES)
# Whatever a file calls an import, it spells out the export's name or the package's.
_CSS_WORDS = (*CSS_TAGS, *CSS_PACKAGES, *STYLE_TYPES, "createElement")


def may_hold_utilities(text: str, prefix: str) -> bool:
    """Any function may turn out to join classes, so this goes by the classes: a utility and a value."""
    if ARBITRARY.search(text) or "-(--" in text or (prefix and prefix in text):
        return True
    return not _FIRST_WORDS.isdisjoint(_BEFORE_A_DASH.findall(text))


def may_hold_declarations(path: str, text: str) -> bool:
    return ("<" in text and not path.endswith(".ts")) or any(word in text for word in _CSS_WORDS)
