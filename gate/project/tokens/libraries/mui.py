"""MUI's theme, from version 5."""

from collections.abc import Iterator
from functools import partial

from gate.project.evaluate.evaluator import from_json
from gate.project.evaluate.frame import Frame
from gate.project.evaluate.values import Closure, Native, Record, Unknown, Value, as_text, each
from gate.project.tokens.color import is_color_syntax, parse_color
from gate.project.tokens.lengths import pixels
from gate.project.tokens.libraries.kit import Kit, Scheme, token
from gate.project.tokens.libraries.model import LibraryToken
from gate.project.tokens.libraries.options import Keys, Options, Setting
from gate.project.tokens.libraries.reader import merged
from gate.project.tokens.script_tables import member_path
from gate.project.tokens.theme import UNREAD

_INTENTS = ("primary", "secondary", "error", "warning", "info", "success")
# The shades that stand for `main`, `light` and `dark` in one of Material's hues.
_SHADES = {"main": ("500", "A400"), "light": ("300", "A200"), "dark": ("700", "A700")}
_TONAL_OFFSET = 0.2


def _adjusted(function: str, css: str, amount: float) -> str:
    """As MUI's `alpha`, `lighten` and `darken`, which round down, and treat `hsl()` in another way."""
    color = parse_color(css) if css.startswith(("#", "rgb")) else None
    if color is None:
        return UNREAD
    if function == "alpha":
        return f"rgba({color.red}, {color.green}, {color.blue}, {amount:g})"
    channels = (it + (255 - it) * amount if function == "lighten" else it * (1 - amount) for it in color[:3])
    red, green, blue = map(int, channels)
    return color._replace(red=red, green=green, blue=blue).hex


def _adjust(function: str, arguments: list[Value], frame: Frame) -> Value:
    color, amount = [*arguments, None, None][:2]
    if type(amount) is not float or not 0 <= amount <= 1:
        return Unknown(function)
    return each(color, lambda it: _adjusted(function, it, amount) if type(it) is str else Unknown(function))


class Mui(Kit):
    name = "mui"
    modules = ("@mui/material", "@mui/material/styles", "@mui/material/styles/createTheme", "@mui/system")
    providers = ("ThemeProvider", "CssVarsProvider", "Experimental_CssVarsProvider")
    factories = ("createTheme", "extendTheme", "experimental_extendTheme", "unstable_createMuiStrictModeTheme")
    page = "background.default"
    switch = ("theme", "palette", "mode")

    def __init__(self, major: int | None) -> None:
        super().__init__(major)
        # Its defaults are the same in every version, so their file does not tell the newest.
        self.major = major or 9
        # Options after the first get no shades worked out for them.
        self._merges_late = False

    def export(self, module: str, name: str) -> Value:
        hues = self.defaults["colors"]
        if name == "colors" or (module.startswith("@mui/material/colors") and name in hues):
            return from_json(hues.get(name, hues))
        if name in ("alpha", "lighten", "darken"):
            return Native(partial(_adjust, name))
        if name == "responsiveFontSizes":
            return Native(lambda arguments, _: merged(arguments[:1]))
        return Native(partial(self._create, name)) if name in self.factories else None

    def _create(self, factory: str, arguments: list[Value], frame: Frame) -> Value:
        self._merges_late |= len(arguments) > 1
        made = merged(arguments)
        return each(made, lambda it: Record([{"cssVariables": True}, it])) if "extend" in factory else made

    def schemes(self, props: Options) -> Iterator[Scheme]:
        theme = props["theme"]
        mode, listed = theme["palette"]["mode"], theme["colorSchemes"]
        guessed = "dark" if mode.is_unknown and props.case.is_dark else "light"
        first = mode.text or theme["defaultColorScheme"].text or guessed
        for name in ("light", "dark"):
            palette = listed[name]["palette"]
            if name == first and palette.is_absent:
                palette = theme["palette"]
            if name == first or (listed.is_table and not listed[name].is_absent):
                colors = [self._color(theme, keys, it) for keys, it in self._palette(palette, name).items()]
                yield Scheme(name == "dark", colors, [_unit(theme["spacing"], self.defaults["spacing"])])

    def _palette(self, palette: Options, mode: str) -> dict[Keys, Setting]:
        given = [name for name in _INTENTS if palette[name].is_table]
        found = dict(palette.settings({name: it for name, it in self.defaults[mode].items() if name not in given}))
        is_usual = palette["tonalOffset"].is_absent and not self._merges_late
        for name in given:
            for role, shades in _SHADES.items():
                if (name, role) not in found and (shade := found.get((name, shades[name == "secondary"]))):
                    found[name, role] = shade
            main = found.setdefault((name, "main"), Setting(UNREAD))
            for role, function, amount in (("light", "lighten", 1), ("dark", "darken", 1.5)):
                value = _adjusted(function, main.value, _TONAL_OFFSET * amount)
                is_sure = main.is_sure and is_usual and palette[name].is_sure
                found.setdefault((name, role), main._replace(value=value, is_sure=is_sure))
            found.setdefault((name, "contrastText"), Setting(UNREAD))
        return {keys: it for keys, it in found.items() if _is_color(keys, it.value)}

    def _color(self, theme: Options, keys: Keys, setting: Setting) -> LibraryToken:
        name, variables = ".".join(keys), theme["cssVariables"]
        if variables.is_absent or variables.is_unknown:
            return token(name, setting, name, f"theme.palette{member_path(keys)}")
        prefix = (theme if variables["cssVarPrefix"].is_absent else variables)["cssVarPrefix"].setting("mui").value
        variable = "" if prefix == UNREAD else "--" + "-".join(filter(None, (prefix, "palette", *keys)))
        return token(name, setting, name, f"theme.vars.palette{member_path(keys)}", variable)


def _is_color(keys: Keys, value: str) -> bool:
    if value == UNREAD:
        return bool(keys) and keys != ("mode",) and not keys[-1].endswith(("Channel", "Opacity"))
    return is_color_syntax(value) or value.startswith("var(")


def _unit(spacing: Options, default: str) -> LibraryToken:
    setting, scale = spacing.setting(default), spacing.value
    if type(scale) is Closure:
        one, three = (as_text(scale.frame.call(scale, [factor])) or UNREAD for factor in (1.0, 3.0))
        is_linear = pixels(three) is not None and pixels(three) == pixels(f"calc(3 * {one})")
        setting = setting._replace(value=one if is_linear else UNREAD)
    if setting.value.replace(".", "").isdecimal():
        setting = setting._replace(value=f"{setting.value}px")
    return token("1", setting, "1", "theme.spacing(1)")
