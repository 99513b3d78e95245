"""The props and values with which a component is tried."""

import re
from collections.abc import Iterable

from gate.learn.session import Export
from gate.learn.usage import TAG_PROPS
from gate.learn.uses import Callback, Child, Sample, Use, Written, mark, marked

# Tried on every component.
USUAL = (
    *("children", "aria-label", "aria-labelledby", "aria-hidden", "label", "title", "alt", "id", "htmlFor", "href"),
    *("as", "component", "asChild", "role", "tabIndex", "hidden", "type", "disabled", "onClick", "className", "style"),
    *("name", "placeholder", "value"),
)
# One that goes nowhere may yet show later, as an image's `alt` does once the image has loaded.
NAMING = ("children", "label", "title", "alt")
_VALUES: dict[str, list[object]] = {
    **{prop: ["a", "div", "label", "button"] for prop in TAG_PROPS},
    "type": ["checkbox"],
}
_UNTRIED = re.compile(r"on(?!Click$)[A-Z]|data-|(?:key|ref)$|.*[^\w-]|dangerouslySet")
_MOST_VALUES = 24


class Samples:
    def __init__(self, export: Export, uses: Iterable[Use]) -> None:
        self.uses = list(uses)
        used = [prop for use in self.uses for prop in use.props]
        self.props = [prop for prop in dict.fromkeys((*USUAL, *used, *export.props)) if not _UNTRIED.match(prop)]
        self.own = [prop for prop in self.props if prop not in USUAL]
        self._export = export

    def first(self, prop: str) -> list[Sample]:
        """The first that the component accepts stands for any value of the prop."""
        if prop == "onClick":
            return [Callback(mark(prop))]
        if prop == "style":
            return [Written({"top": 0})]
        if prop == "children":
            return [Child(mark(prop)), marked(prop)]
        return [marked(prop), Child(mark(prop)), Written(True)]

    def values(self, prop: str) -> list[Written]:
        """Particular values, which may each render something else."""
        written = (use.props.get(prop) for use in self.uses)
        used = [it.value for it in written if isinstance(it, Written) and isinstance(it.value, str | int | float)]
        known = [*used, *self._export.values.get(prop, ()), *_VALUES.get(prop, ())]
        values = {repr(value): value for value in known if value != mark(prop)}
        flags = [] if prop in USUAL else [value for value in (True, False) if repr(value) not in values]
        return [Written(value) for value in (*list(values.values())[:_MOST_VALUES], *flags)]

    def is_used_with(self, props: Iterable[str]) -> bool:
        wanted = set(props) - {"children"}
        return any(wanted <= use.props.keys() for use in self.uses)


def carriers(prop: str) -> list[Sample]:
    """Values with a name inside, as `inputProps`, `items` and `renderLabel` take them."""
    text = mark(prop)
    names = dict.fromkeys(("aria-label", "label", "title", "alt", "text", "name", "value", "id"), text)
    slots = {slot: {"aria-label": text} for slot in ("root", "input", "htmlInput", "button", "img")}
    return [Written(names | slots), Written([names]), Written([text]), Callback(text), Child(text)]
