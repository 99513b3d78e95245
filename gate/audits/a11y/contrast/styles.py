"""What an element's classes and inline style say about its colours and its text."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from msgspec import Struct

from gate.project.dom.element import Element
from gate.project.evaluate.assumptions import Assumptions, decide
from gate.project.evaluate.libraries.class_names import NO_SUCH_VARIANT, ClassList
from gate.project.evaluate.questions import Test
from gate.project.evaluate.stub_calls import OWN_STYLES
from gate.project.evaluate.values import Choice, Joined, Record, Unknown, Value, as_text
from gate.project.tokens.color import Color
from gate.project.tokens.theme import Theme

COLOR, BACKGROUND, SIZE, WEIGHT, OPACITY = "color", "background", "size", "weight", "opacity"
FADES = {COLOR: "text-opacity", BACKGROUND: "bg-opacity"}
_OPACITIES = (OPACITY, *FADES.values())
# The text is not meant to be read, or the element is placed over something other than its parent.
EXEMPT, FLOATS = "exempt", "floats"

# The element is not always in one of these states, so its plain classes are seen too.
_PASSING_STATE = re.compile(
    r"(?:group-|peer-|has-|not-)?\[?:?(?:hover|focus|active|disabled|visited|invalid|aria-(?:disabled|invalid)"
    r"|data-\[?(?:disabled|highlighted))|placeholder|selection|file|marker|print|.*(?:svg|:hover|:focus|disabled)"
)
_EXEMPTING = frozenset({"sr-only", "cursor-not-allowed", "bg-clip-text", "invisible", "text-transparent"})
_PAINTING = re.compile(
    r"bg-(?:gradient|linear|radial|conic|\[(?:url|image|linear|radial|conic|repeating))|mix-blend|invert$"
)
_ONE_THEME = re.compile(r"dark:(?:hidden|block|inline|flex|grid|inline-\w+)")
_WEIGHTS = {"thin": 100, "extralight": 200, "light": 300, "normal": 400, "medium": 500, "semibold": 600}
_WEIGHTS |= {"bold": 700, "extrabold": 800, "black": 900}
_STYLE_KINDS = {"color": COLOR, "background": BACKGROUND, "backgroundColor": BACKGROUND, "fontSize": SIZE}
_STYLE_KINDS |= {"fontWeight": WEIGHT, "opacity": OPACITY, "backgroundImage": BACKGROUND, "textShadow": EXEMPT}
_PLAIN, _IMPORTANT, _UNREADABLE = 0, 4, 8
_INLINE = 2


class Setting(NamedTuple):
    """One class or style. Its values in the light and dark themes are None where the source does not tell."""

    kind: str
    light: Color | float | None
    dark: Color | float | None
    written: str
    # A higher rank wins. Within a rank, only tailwind-merge makes the order count.
    rank: int = _PLAIN
    is_dark_only: bool = False


class Conditional(Struct, gc=False):
    setting: Setting
    when: tuple[tuple[Test, bool], ...]
    is_merged: bool


class Undecided(Exception):
    """The answer depends on a run-time test."""

    def __init__(self, test: Test) -> None:
        self.test = test


def _unknown(written: str, rank: int = _PLAIN) -> list[Setting]:
    return [Setting(kind, None, None, written, rank) for kind in (COLOR, BACKGROUND, SIZE)]


class Styles:
    """Reads elements under one theme."""

    def __init__(self, theme: Theme) -> None:
        self.theme = theme

    def of(self, element: Element) -> dict[str, list[Conditional]]:
        found: dict[str, list[Conditional]] | None = element.notes.get(self)
        if found is None:
            found = element.notes[self] = {}
            for conditional in self._read(element):
                found.setdefault(conditional.setting.kind, []).append(conditional)
        return found

    def winner(self, element: Element, kind: str, assumed: Assumptions, is_dark: bool) -> Setting | None:
        """The setting of a kind that holds on the element itself."""
        candidates = self.of(element).get(kind)
        if candidates is None:
            return None
        best: Conditional | None = None
        best_rank = -1
        for candidate in reversed(candidates):
            setting = candidate.setting
            rank = setting.rank + setting.is_dark_only
            is_settled = rank < best_rank or (rank == best_rank and best and best.is_merged and candidate.is_merged)
            if is_settled or (setting.is_dark_only and not is_dark) or not _holds(candidate.when, assumed):
                continue
            if best is not None and rank == best_rank and best.setting.written != setting.written:
                # The stylesheet's order decides, not the attribute's.
                candidate = Conditional(Setting(kind, None, None, ""), (), False)
            best, best_rank = candidate, rank
        return best.setting if best else None

    def _read(self, element: Element) -> Iterator[Conditional]:
        names = element.attribute_names
        is_foreign = not element.tag or "sx" in names or "css" in names or OWN_STYLES in names
        if is_foreign or (element.is_open and "className" not in names and not _is_forwarded(element.get("className"))):
            yield from (Conditional(setting, (), False) for setting in _unknown("", _UNREADABLE))
        if "className" in names:
            yield from self._classes(element.get("className"), (), False)
        if "style" in names:
            yield from self._style(element.get("style"), ())

    def _classes(self, value: Value, when: tuple[tuple[Test, bool], ...], is_merged: bool) -> list[Conditional]:
        settings: list[Setting] = []
        found: list[Conditional] = []
        if type(value) is str:
            settings = self.theme.remember((Styles, value), lambda: self._words(value))
        elif type(value) is Choice:
            for option, answer in ((value.yes, True), (value.no, False)):
                if option:
                    found += self._classes(option, (*when, (value.test, answer)), is_merged)
        elif type(value) is ClassList or type(value) is Joined:
            if type(value) is Joined and any(
                type(part) is str and part.endswith(("-", "[", ":", "/")) for part in value.parts
            ):
                settings = _unknown("", _UNREADABLE)
            is_merged = is_merged or (type(value) is ClassList and value.is_merged)
            for part in filter(None, value.parts):
                more = self._classes(part, when, is_merged)
                if more and isinstance(part, Unknown) and part.is_from_props:
                    # A caller may override what the element sets, which is still how it looks by default.
                    kinds = {it.setting.kind for it in found}
                    more = [it for it in more if it.setting.kind not in kinds]
                found += more
        elif value is NO_SUCH_VARIANT:
            settings = [Setting(EXEMPT, None, None, "")]
        elif value and type(value) is not bool and not _is_forwarded(value):
            settings = _unknown("")
        for setting in settings:
            found.append(Conditional(setting, when, is_merged))
        return found

    def _words(self, text: str) -> list[Setting]:
        remember = self.theme.remember
        return [it for name in text.split() for it in remember((Setting, name), partial(self._read_class, name))]

    def _read_class(self, text: str) -> list[Setting]:
        theme = self.theme
        # It changes what the variables mean, or is shown in one theme only.
        if text in ("dark", "light") or text.startswith("[--") or _ONE_THEME.fullmatch(text):
            return [Setting(EXEMPT, None, None, text, is_dark_only=text == "dark:hidden")]
        if not theme.tailwind or theme.defines_class(text) or text.startswith(("prose", "btn", "badge", "alert")):
            return _unknown(text, _UNREADABLE)
        name = theme.parse(text)
        variants = [variant for variant in name.variants if variant != "dark"]
        if any(map(_PASSING_STATE.match, variants)):
            return []
        base = text.rpartition(":")[2].strip("!") if "[" not in text else text
        rank, is_dark_only = _IMPORTANT if name.is_important else _PLAIN, "dark" in name.variants
        if base in _EXEMPTING or name.utility == "text-shadow":
            return [] if variants else [Setting(EXEMPT, None, None, text)]
        if base in ("absolute", "fixed"):
            return [Setting(FLOATS, None, None, text)]
        kind, light, dark = self._meaning(text)
        if not kind or (variants and kind in (SIZE, WEIGHT)):
            return []
        if variants or light is None:
            # A state that may be the only one there is, or a picture behind the text.
            is_overridable = not variants and kind != BACKGROUND
            return [Setting(kind, None, None, text, rank if is_overridable else _UNREADABLE, is_dark_only)]
        return [Setting(kind, light, dark, text, rank, is_dark_only)]

    def _meaning(self, text: str) -> tuple[str, Color | float | None, Color | float | None]:
        theme = self.theme
        name = theme.parse(text)
        utility = name.utility or {"color": "text", "background-color": "bg", "background": "bg"}.get(name.hint, "")
        if _PAINTING.search(text) or (utility == "bg" and theme.token(("background-image",), name.value)):
            return BACKGROUND, None, None
        if utility in _OPACITIES:
            share = float(name.value) / 100 if name.value.isdecimal() else None
            return utility, share, share
        if utility == "font" and name.value in _WEIGHTS:
            return WEIGHT, _WEIGHTS[name.value], _WEIGHTS[name.value]
        if utility not in ("text", "bg") or name.value in ("inherit", "current"):
            return (BACKGROUND if text.endswith("bg-current") else ""), None, None
        light, dark = theme.class_color(name, False), theme.class_color(name, True)
        if light is not None or name.hint == "background":
            kind = COLOR if utility == "text" else BACKGROUND
            return kind, light if isinstance(light, Color) else None, dark if isinstance(dark, Color) else None
        size = theme.font_size(name)
        return SIZE if utility == "text" and (size or name.is_arbitrary) else "", size, size

    def _style(self, style: Value, when: tuple[tuple[Test, bool], ...]) -> Iterator[Conditional]:
        if type(style) is not Record:
            if style and not _is_forwarded(style):
                yield from (Conditional(setting, when, False) for setting in _unknown("", _UNREADABLE))
            return
        names, is_open = style.shape
        if any(name.startswith("--") for name in names):
            yield Conditional(Setting(EXEMPT, None, None, "variables"), when, False)
        if is_open and not _is_forwarded(style.find("all")):
            yield from (Conditional(setting, when, False) for setting in _unknown("", _UNREADABLE))
        if style.find("position") in ("absolute", "fixed"):
            yield Conditional(Setting(FLOATS, None, None, "position"), when, False)
        for name in names:
            if name in _STYLE_KINDS:
                yield from self._declaration(name, style.find(name), when)

    def _declaration(self, name: str, value: Value, when: tuple[tuple[Test, bool], ...]) -> Iterator[Conditional]:
        if type(value) is Choice:
            yield from self._declaration(name, value.yes, (*when, (value.test, True)))
            yield from self._declaration(name, value.no, (*when, (value.test, False)))
        elif value or value == 0.0:
            kind, css = _STYLE_KINDS[name], as_text(value)
            light, dark = (None if css is None else self._css_value(kind, css, is_dark) for is_dark in (False, True))
            rank = _UNREADABLE if name == "backgroundImage" else _INLINE
            yield Conditional(Setting(kind, light, dark, f"{name}: {css}", rank), when, False)

    def _css_value(self, kind: str, css: str, is_dark: bool) -> Color | float | None:
        if kind in (COLOR, BACKGROUND):
            return self.theme.css_color(css, is_dark)
        if re.fullmatch(r"\d*\.?\d+", css):
            return float(css)
        if kind == SIZE:
            return float(css[:-2]) * 4 / 3 if re.fullmatch(r"\d*\.?\d+pt", css) else self.theme.length(css)
        return _WEIGHTS.get(css) if kind == WEIGHT else None


def _is_forwarded(value: Value) -> bool:
    """A wrapper's own `className` or `style` prop. Without it, the wrapper has its default look."""
    return isinstance(value, Unknown) and not {"className", "style"}.isdisjoint(value.props_path or ())


def _holds(when: tuple[tuple[Test, bool], ...], assumed: Assumptions) -> bool:
    for test, wanted in when:
        answer = decide(test, assumed)
        if answer is None:
            raise Undecided(test)
        if answer is not wanted:
            return False
    return True
