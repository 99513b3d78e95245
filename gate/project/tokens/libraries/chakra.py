"""Chakra's theme. Version 3 replaced `extendTheme` with `createSystem`, and wraps each token in `{ value }`."""

import re
from collections.abc import Iterator
from typing import Any

from gate.project.evaluate.values import Native, Record, Value
from gate.project.tokens.libraries.kit import Kit, Scheme, token
from gate.project.tokens.libraries.model import LibraryToken
from gate.project.tokens.libraries.options import Keys, Options, Setting
from gate.project.tokens.libraries.reader import merged
from gate.project.tokens.theme import UNREAD
from gate.syntax.css.statements import css_property

_MERGES = ("extendTheme", "extendBaseTheme", "createSystem", "defineConfig", "mergeConfigs", "mergeThemeOverride")
_DEFAULTS = ("defaultConfig", "defaultSystem", "theme", "baseTheme")
# The conditions under which a semantic token has a value, the weakest first.
_ALWAYS = ("", "default", "base")
_CONDITIONS = {False: (*_ALWAYS, "_light"), True: (*_ALWAYS, "_dark")}


class Chakra(Kit):
    name = "chakra"
    modules = ("@chakra-ui/react",)
    providers = ("ChakraProvider", "ChakraBaseProvider")
    factories = ("extendTheme", "extendBaseTheme", "createSystem")
    mode_switches = (("@chakra-ui/react", "useColorMode"), ("next-themes", "ThemeProvider"))

    def __init__(self, major: int | None) -> None:
        super().__init__(major)
        self.switch = ("theme",) if self.major < 3 else ("value",)

    def export(self, module: str, name: str) -> Value:
        if name in _MERGES:
            return Native(merged)
        if name in ("defineTokens", "defineSemanticTokens"):
            return Native(merged, lambda category: Native(merged))
        if name.startswith("withDefault"):
            return Native(lambda *_: Record([]))
        return Record([]) if name in _DEFAULTS else None

    def schemes(self, props: Options) -> Iterator[Scheme]:
        config, is_dark = props[self.switch[0]], props.case.is_dark
        if self.major < 3:
            theme = tokens = config
            prefix, spacing = config["config"]["cssVarPrefix"], tokens["space"]
        else:
            theme, tokens = config["theme"], config["theme"]["tokens"]
            prefix, spacing = config["cssVarsPrefix"], tokens["spacing"]
        start = prefix.setting("chakra").value
        colors = self._table(tokens["colors"], self.defaults["colors"], is_dark)
        colors |= self._table(theme["semanticTokens"]["colors"], self.defaults["semantic"], is_dark)
        found = {name: _token(name, it, start, "colors", self.major) for name, it in colors.items()}
        for each in found.values():
            # Version 3 refers to another token as `{colors.gray.50}`, and version 2 by its bare name.
            name = each.value if self.major < 3 else "".join(re.findall(r"^\{colors\.([^/]*)\}$", each.value))
            if name in found and name != each.name:
                each.value = found[name].variable or UNREAD
            elif "{" in each.value:
                each.value = UNREAD
        steps = self._table(spacing, self.defaults["spacing"], is_dark)
        category = "space" if self.major < 3 else "spacing"
        scale = [_token(name, it, start, category, self.major) for name, it in steps.items()]
        first = config["config"]["initialColorMode"].setting("light").value if self.major < 3 else "light"
        yield Scheme(is_dark, list(found.values()), scale, first == ("light" if is_dark else "dark"))

    def _table(self, options: Options, defaults: dict[str, Any], is_dark: bool) -> dict[str, Setting]:
        conditions = _CONDITIONS[is_dark]
        parts = ((*self._name_and_condition(keys), setting) for keys, setting in options.settings(defaults))
        holding = [(name, condition, setting) for name, condition, setting in parts if name and condition in conditions]
        # Sorting keeps the order of equals, in which the app's own come last.
        return {name: setting for name, _, setting in sorted(holding, key=lambda it: conditions.index(it[1]))}

    def _name_and_condition(self, keys: Keys) -> tuple[str, str]:
        if self.major < 3:
            end = len(keys) - (keys[-1] == "default" or keys[-1].startswith("_"))
            return ".".join(keys[:end]), "".join(keys[end:])
        if keys[-1] == "description":
            return "", ""
        end = keys.index("value") if "value" in keys else len(keys)
        return ".".join(keys[:end]).removesuffix(".DEFAULT"), ".".join(keys[end + 1 :])


def _token(name: str, setting: Setting, prefix: str, category: str, major: int) -> LibraryToken:
    spelled = name.replace(".", "-") if major < 3 or category == "colors" else name.replace(".", "\\.")
    if major >= 3:
        spelled = css_property(spelled)
    variable = "--" + "-".join(filter(None, (prefix, category, spelled)))
    return token(name, setting, name, variable="" if prefix == UNREAD else variable)
