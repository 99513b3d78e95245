"""Mantine's theme. Version 7 replaced Emotion with CSS variables."""

from collections.abc import Iterator

from gate.project.evaluate.evaluator import from_json
from gate.project.evaluate.frame import Frame
from gate.project.evaluate.values import Items, Native, Unknown, Value, as_text, each
from gate.project.tokens.lengths import pixels
from gate.project.tokens.libraries.kit import Kit, Scheme, defaults_of, token
from gate.project.tokens.libraries.model import LibraryToken
from gate.project.tokens.libraries.options import Options, Setting
from gate.project.tokens.libraries.reader import Model, merged
from gate.project.tokens.script_tables import member_path
from gate.project.tokens.theme import UNREAD

_COLOR = "--mantine-color-"
_CHANGE_VARIABLES = ("cssVariablesResolver", "cssVariablesSelector", "withCssVariables")
# The shade of a colour's text in the dark.
_DARK_TEXT = "4"


def _rem(arguments: list[Value], frame: Frame) -> Value:
    def converted(value: Value) -> Value:
        size = pixels(as_text(value) or UNREAD)
        return Unknown("rem") if size is None else f"{size / 16:g}rem"

    return each(arguments[0] if arguments else None, converted)


def _colors_tuple(arguments: list[Value], frame: Frame) -> Value:
    return each(arguments[0] if arguments else None, lambda it: Items([it] * 10) if type(it) is str else it)


_MODELS: dict[str, Model] = {
    **dict.fromkeys(("createTheme", "mergeThemeOverrides"), merged),
    "mergeMantineTheme": lambda arguments, _: merged(arguments[1:]),
    "rem": _rem,
    "colorsTuple": _colors_tuple,
    "virtualColor": lambda *_: Unknown("a virtual colour"),
}


class Mantine(Kit):
    name = "mantine"
    modules = ("@mantine/core",)
    providers = ("MantineProvider", "MantineThemeProvider")
    factories = ("createTheme", "mergeThemeOverrides")
    mode_switches = (("@mantine/core", "useMantineColorScheme"),)
    switch = ("theme", "colorScheme")

    def __init__(self, major: int | None) -> None:
        super().__init__(major)
        if major == 7:
            self.defaults = defaults_of(self.name, 8)[1]

    def export(self, module: str, name: str) -> Value:
        if name == "DEFAULT_THEME":
            return from_json(self.defaults["theme"])
        return Native(_MODELS[name]) if name in _MODELS else None

    def schemes(self, props: Options) -> Iterator[Scheme]:
        theme, is_dark = props["theme"], props.case.is_dark
        mode = theme["colorScheme"] if self.major < 7 else props["forceColorScheme"]
        if mode.is_absent and self.major >= 7:
            mode = props["defaultColorScheme"]
        is_dormant = mode.setting("light").value == ("light" if is_dark else "dark")
        colors, spacing = list(self._colors(theme, is_dark)), list(self._spacing(theme))
        for each_token in (*colors, *spacing):
            each_token.is_sure &= all(props[name].is_absent for name in _CHANGE_VARIABLES)
            each_token.variable = each_token.variable if self.major >= 7 else ""
        yield Scheme(is_dark, colors, spacing, is_dormant)

    def _colors(self, theme: Options, is_dark: bool) -> Iterator[LibraryToken]:
        defaults, mode = self.defaults["theme"], "dark" if is_dark else "light"
        for name in ("white", "black"):
            yield token(name, theme[name].setting(defaults[name]), name, f"theme.{name}", _COLOR + name)
        shades = dict(theme["colors"].settings(defaults["colors"]))
        for keys, setting in shades.items():
            if len(keys) == 2:
                name = ".".join(keys)
                yield token(name, setting, name, f"theme.colors{member_path(keys)}", _COLOR + "-".join(keys))
        chosen = theme["primaryShade"]
        shade = (chosen[mode] if chosen.is_table else chosen).setting(defaults["primaryShade"][mode])
        primary = theme["primaryColor"].setting(defaults["primaryColor"])

        def shade_of(hue: str, *, by: Setting = shade, is_sure: bool = True) -> Setting:
            found = shades.get((hue, by.value), Setting(UNREAD))
            return found._replace(is_sure=found.is_sure and by.is_sure and is_sure)

        for hue in dict.fromkeys(keys[0] for keys in shades):
            yield token(hue, shade_of(hue), hue, variable=f"{_COLOR}{hue}-filled")
            if self.major >= 7:
                text = shade_of(hue, by=Setting(_DARK_TEXT) if is_dark else shade)
                yield token(f"{hue}-text", text, variable=f"{_COLOR}{hue}-text")
        main = shade_of(primary.value, is_sure=primary.is_sure)
        if self.major < 7:
            yield token("primary-filled", main, member="theme.fn.primaryColor()")
            yield token("dimmed", shades.get(("dark", "2") if is_dark else ("gray", "6"), Setting(UNREAD)), "dimmed")
            return
        yield token("primary-filled", main, variable="--mantine-primary-color-filled")
        for variable, value in self.defaults[mode].items():
            name = variable.removeprefix(_COLOR)
            if self.major > 7 or not name.startswith("disabled"):
                yield token(name, Setting(value), name if name in ("dimmed", "bright") else "", variable=variable)

    def _spacing(self, theme: Options) -> Iterator[LibraryToken]:
        for keys, setting in theme["spacing"].settings(self.defaults["theme"]["spacing"]):
            setting = setting._replace(is_sure=setting.is_sure and theme["scale"].is_absent)
            name = keys[0]
            yield token(name, setting, name, f"theme.spacing{member_path(keys)}", f"--mantine-spacing-{name}")
