"""Names a field with its placeholder, unless that is only an example of a value."""

import re
from collections.abc import Iterator

from gate.engine.fixes.fix import Fix, proposal
from gate.engine.fixes.target import Target
from gate.engine.fixes.words import named_with, words_in
from gate.syntax.tree.jsx import ELEMENTS, Tag

# Such as "my-team", "IG47WZs" or "(optional)".
_NO_NAME = re.compile(r"[a-z-]+|\S*\d\S*|\(.*\)")


@proposal("form-label", rank=60)
def placeholder_name(target: Target) -> Iterator[Fix]:
    if (tag := target.tag) is None:
        return
    # A select's trigger has it on the part that shows the value.
    for holder in (tag, *(Tag(child) for child in tag.children if child.kind in ELEMENTS)):
        words = words_in(holder.value("placeholder"))
        if words and not (words.is_literal and _NO_NAME.fullmatch(words.text)):
            yield from named_with(target, words, "its placeholder", after="placeholder")
