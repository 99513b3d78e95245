"""What an element has of its own, from its tag, or from those around it."""

from functools import partial

from gate.audits.a11y.contrast.colors import Spelling
from gate.audits.a11y.contrast.settings import PLAIN, UNREADABLE, Kind, Setting
from gate.audits.a11y.contrast.styles import Styles
from gate.project.dom.element import Element
from gate.project.evaluate.assumptions import Assumptions
from gate.project.tokens.color import Color

_FADES = {Kind.COLOR: Kind.COLOR_OPACITY, Kind.BACKGROUND: Kind.BACKGROUND_OPACITY}
_HEADINGS = ("h1", "h2", "h3")
# Without Tailwind's reset, browsers give these colours of their own.
_SELF_COLOURED = frozenset({"a", "button", "input", "select", "textarea", "mark", "dialog"})


def may_be_known(chain: list[Element], styles: Styles, kind: Kind) -> bool:
    """A quick look that rules out most text, and reads no further outwards than it must."""
    for element in chain:
        found = styles.of(element).get(kind, ())
        if any(it.setting.light or it.setting.dark for it in found) or element.tag == "body":
            return True
        if any(not (it.when or it.setting.is_dark_only) for it in found):
            return False
    return kind is Kind.BACKGROUND and styles.is_page_plain


def themes_to_try(chain: list[Element], styles: Styles) -> list[bool]:
    """As whether each is dark. One will do if they all give the same colours."""
    modes = styles.colors.modes
    settings = [it.setting for each in chain for kind in _FADES for it in styles.of(each).get(kind, ())]
    if any(setting.is_dark_only for setting in settings):
        return [False, True]
    if len(modes) > 1:
        settings += filter(None, (page_setting(styles, kind) for kind in _FADES))
    return modes if any(setting.dark != setting.light for setting in settings) else modes[:1]


def own_setting(element: Element, styles: Styles, kind: Kind, assumed: Assumptions, is_dark: bool) -> Setting | None:
    """The element's own setting, or one that stands for what a stylesheet or the browser gives its tag."""
    setting, theme = styles.winner(element, kind, assumed, is_dark), styles.theme
    if kind not in _FADES:
        return setting
    if setting is None and element.tag == "body" and (page := page_setting(styles, kind)):
        return page
    by_tag = theme.remember((_by_tag, element.tag, kind), partial(_by_tag, styles, element.tag, kind))
    if setting is None or (by_tag is not None and by_tag.rank > setting.rank and setting.spelling.is_class):
        return by_tag
    fade = styles.winner(element, _FADES[kind], assumed, is_dark)
    return setting if fade is None else _faded(setting, fade, theme.tailwind)


def page_setting(styles: Styles, kind: Kind) -> Setting | None:
    """What the stylesheets give `body`."""

    def read() -> Setting | None:
        page, name = styles.theme.page, kind.name.lower()
        css = page.get(name)
        if css is None:
            return None
        in_the_dark = page.get(f"dark {name}", css)
        light, dark = styles.colors.of(Spelling(css), False), styles.colors.of(Spelling(in_the_dark), True)
        return Setting(kind, light, dark, f"the page's {name}", spelling=Spelling(css * (css == in_the_dark)))

    return styles.theme.remember((page_setting, kind), read)


def _faded(setting: Setting, fade: Setting, tailwind: int) -> Setting:
    """Tailwind 3's `bg-opacity-50`, which may have no effect on a colour that comes from a variable."""
    light, share = setting.light, fade.light
    is_known = tailwind == 3 and isinstance(light, Color) and light.alpha == 1 and light == setting.dark
    color = light.faded(share) if is_known and isinstance(light, Color) and isinstance(share, float) else None
    return setting._replace(light=color, dark=color, spelling=Spelling(""))


def _by_tag(styles: Styles, tag: str, kind: Kind) -> Setting | None:
    theme, given = styles.theme, [it for it in styles.of_tag(tag) if it.kind is kind]
    if (tag == "mark" or (not theme.tailwind and tag in _SELF_COLOURED)) and (kind is Kind.COLOR or tag != "a"):
        return Setting(kind)
    if all(kind is Kind.BACKGROUND and isinstance(it.light, Color) and not it.light.alpha for it in given):
        return None
    # In Tailwind 4, a rule that is in no layer beats every utility.
    is_unlayered = theme.tailwind == 4 and f"{tag} {kind.name.lower()}" in theme.element_styles
    return Setting(kind, rank=UNREADABLE if is_unlayered and any(it.sheet for it in given) else PLAIN)


def inherited(
    chain: list[Element], styles: Styles, kind: Kind, assumed: Assumptions, is_dark: bool = False
) -> tuple[Element | None, Setting | None]:
    for element in chain:
        if (setting := own_setting(element, styles, kind, assumed, is_dark)) is not None:
            return element, setting
    return None, None


def is_small(chain: list[Element], styles: Styles, assumed: Assumptions) -> bool:
    """Large text is 24px, or 18.66px and bold. Where the size cannot be read, it may be large."""
    source, setting = inherited(chain, styles, Kind.SIZE, assumed)
    inner = chain if source is None else chain[: chain.index(source)]
    heading = next((element.tag for element in inner if element.tag in _HEADINGS), None)
    if heading and (not styles.theme.tailwind or any(it.kind is Kind.SIZE for it in styles.of_tag(heading))):
        return False
    size = 16.0 if setting is None else setting.light
    if not isinstance(size, float | int):
        return False
    boldness = inherited(chain, styles, Kind.WEIGHT, assumed)[1] if 18.66 <= size < 24 else None
    if boldness is None:
        is_bold = any(
            it.tag in ("b", "strong", "th") or (it.tag in _HEADINGS and not styles.theme.tailwind) for it in chain
        )
    else:
        is_bold = not isinstance(boldness.light, float | int) or boldness.light >= 700
    return size < (18.66 if is_bold else 24)
