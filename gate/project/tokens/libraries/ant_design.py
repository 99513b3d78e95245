"""Ant Design's theme, from version 5, which works most of its tokens out from a few seeds."""

from collections.abc import Iterator

from gate.project.evaluate.values import External, Value
from gate.project.tokens.libraries.kit import Kit, Scheme, token
from gate.project.tokens.libraries.options import Options, Setting
from gate.project.tokens.theme import UNREAD

# The dark algorithm changes even these seeds.
_HUES = ("colorPrimary", "colorSuccess", "colorWarning", "colorError", "colorInfo", "colorLink")


class AntDesign(Kit):
    name = "antd"
    modules = ("antd", "antd-style", "antd/es/config-provider", "antd/lib/config-provider")
    providers = ("ConfigProvider", "config-provider", "ThemeProvider")
    mode_switches = (("antd-style", "ThemeProvider"),)
    inherits = True
    page = "colorBgContainer"
    switch = ("theme", "algorithm", "0")

    def export(self, module: str, name: str) -> Value:
        return None

    def schemes(self, props: Options) -> Iterator[Scheme]:
        theme, is_dark = props["theme"], props.case.is_dark
        given = theme["algorithm"]
        listed = [given[index] for index in given.names] if given.is_table else [given]
        algorithms = {it.value.names[-1] if type(it.value) is External else UNREAD for it in listed if not it.is_absent}
        is_dormant = UNREAD not in algorithms and ("darkAlgorithm" in algorithms) != is_dark
        defaults = self.defaults["dark" if is_dark else "light"]
        own = [name for name in theme["token"].names if not theme["token"][name].is_absent]
        # gate does not run the algorithms, so what they work out from the app's own seeds is unknown.
        derived = {name for seed in own for name in self.defaults["followers"].get(seed, ())}.difference(own)
        derived.update(name for name in own if is_dark and name in _HUES)
        scheme = Scheme(is_dark, [], [], is_dormant)
        for name, default in defaults.items():
            setting = theme["token"][name].setting(default)
            is_color = name.startswith("color")
            if name in derived or ("compactAlgorithm" in algorithms and not is_color and name not in own):
                setting = Setting(UNREAD)
            elif not is_color and setting.value != UNREAD:
                setting = setting._replace(value=f"{setting.value.removesuffix('px')}px")
            setting = setting._replace(is_sure=setting.is_sure and UNREAD not in algorithms)
            (scheme.colors if is_color else scheme.spacing).append(token(name, setting, member=f"token.{name}"))
        yield scheme
