import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Self

from gate.audits.design.extract.expressions import possible
from gate.audits.design.extract.styles import Styling
from gate.core.rule import Hit, rule
from gate.project.source_file import SourceFile
from gate.syntax.css.colors import takes_color
from gate.syntax.css.statements import css_property
from gate.syntax.lower import facts as ir
from gate.syntax.lower.origins import unaliased

_LOOK = re.compile(r"font(?:-size|-weight|-family)?|(?:padding|margin)(?:-\w+)*|gap|border-(?:\w+-)*radius")
_RESETS = re.compile(r"|0(?:px)?|none|auto|inherit|initial|unset|normal|transparent|currentColor|var\(.*")


class StyleWrite(NamedTuple):
    """An assignment of a literal to `style.something`, or such a call of `style.setProperty`."""

    css_property: str
    value: str
    start: int
    end: int

    @classmethod
    def find(cls, file: SourceFile) -> Iterable[Self]:
        if ".style" not in file.text or not re.search(r"\.style(?:\.\w+\s*=|\[|\.setProperty)", file.text):
            return
        facts, styling = file.facts, Styling.of(file)
        assignments = (write for write in facts.style_writes if not _is_hand_made(facts, write.target))
        writes = [(_key(write.target), write.value, write.start, write.end) for write in assignments]
        for call in facts.style_calls:
            if _key(call.callee) == "setProperty" and len(call.arguments) > 1 and type(call.arguments[0]) is ir.Text:
                writes.append((call.arguments[0].value, call.arguments[1], call.start, file.text.find("(", call.start)))
        for key, value, start, end in writes:
            is_written_here = type(value) in (ir.Text, ir.Conditional)
            texts = [it.value for it in possible(facts, value) if type(it) is ir.Text] if is_written_here else []
            if texts and styling.is_judged(start):
                yield cls(css_property(key), max(texts, key=lambda text: not _RESETS.fullmatch(text)), start, end)


def _is_hand_made(facts: ir.Facts, target: ir.Expr) -> bool:
    """React never renders what `document.createElement` gives, so nothing is gone around."""
    if type(target) is not ir.Member or type(target.target) is not ir.Member:
        return False
    element = unaliased(facts.bindings, target.target.target)
    return type(element) is ir.Call and type(element.callee) is ir.Member and element.callee.key == "createElement"


def _key(target: ir.Expr) -> str:
    """The `x` of `anything.style.x`."""
    if type(target) is not ir.Member or type(target.target) is not ir.Member or target.target.key != "style":
        return ""
    return target.key.value if type(target.key) is ir.Text else target.key if type(target.key) is str else ""


@rule(severity="warning")
def direct_dom_style(write: StyleWrite) -> Iterator[Hit]:
    """A script sets a colour, a font or spacing on an element's `style`, past React and the theme.

    Measured values, resets, CSS variables, mechanics such as `overflow`, and elements that the script itself creates
    are left alone.

    Bad:  <input aria-label="Name" onInvalid={(event) => { event.currentTarget.style.color = "red"; }} />
    Good: <input aria-label="Name" className="invalid:text-brand" />
    """
    name = write.css_property
    if ((takes_color(name) and name != "filter") or _LOOK.fullmatch(name)) and not _RESETS.fullmatch(write.value):
        message = f"`{name}: {write.value}` is set directly on the DOM"
        yield Hit(write, message, "Toggle a class or a data attribute, and style that with a token.")
