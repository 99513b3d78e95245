"""Reads a `tailwind.config` file and its presets, as Tailwind 3 resolves them."""

import re
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from gate.project.evaluate.evaluator import from_json
from gate.project.evaluate.values import Closure, External, Items, Native, Record, Unknown, Value, as_text
from gate.project.project import Project, memoized
from gate.project.tokens.script_tables import OPEN, ScriptReader, Table, default_theme, leaves
from gate.project.tokens.theme import UNREAD, Token
from gate.project.tokens.utility_scales import SCALES
from gate.syntax.css.statements import css_property
from gate.syntax.lower import facts as ir

# Plugins and stylesheets that add no colour, size or radius.
ADDS_NO_TOKENS = re.compile(
    r"(?:@tailwindcss/[\w-]+|@headlessui/tailwindcss|tailwindcss-(?:animated?|radix|react-aria-components)"
    r"|tailwind-scrollbar(?:-hide)?|tw-animate-css|shadcn|@fontsource[\w-]*|(?:modern-)?normalize(?:\.css)?|sass:\w+"
    r"|katex|highlight\.js|prismjs|leaflet|map(?:box|libre)-gl|swiper|@xyflow/react|reactflow|nprogress|cropperjs|quill"
    r"|@?xterm|simplebar[\w-]*|@uppy|@docsearch|prosemirror-\w+|react-(?!bootstrap|aria|md)[\w-]+)"
    r"(?:/.*)?|https?://fonts\..*"
)
_RENAMED = {"colors": "color", "border-radius": "radius", "box-shadow": "shadow"}


class TailwindConfig(Struct):
    scales: dict[str, dict[str, Token]] = {}
    # Scales that are set outside `extend`.
    replaced: list[str] = []
    open_scales: list[str] = []
    prefix: str = ""
    content: list[str] = []
    has_safelist: bool = False
    scripts: list[str] = []
    notices: list[str] = []


@memoized
def read_tailwind_config(project: Project, path: str) -> TailwindConfig:
    """With no path, the default theme."""
    return _Resolution(project, path).result()


def _scale_name(key: str) -> str:
    return _RENAMED.get(css_property(key), css_property(key))


class _Resolution:
    def __init__(self, project: Project, path: str) -> None:
        self.path, self.reader = path, ScriptReader(project, path)
        self.member = self.reader.frame.member
        self.config = TailwindConfig()
        self.replaced, self.open_scales, self.scripts = set[str](), set[str](), {path}
        self.tables: dict[str, Table] = {}
        helpers = {"theme": Native(self._theme), "colors": self.reader.colors, "opacityValue": "1"}
        self.reader.argument = Native(self._theme, helpers.get)
        # From the lowest priority to the highest. None is the default theme.
        self.layers = list(self._layers(self._exported(), 0)) if path else [None]

    def _exported(self) -> Value:
        config, frame = self.reader.export(self.path, "default"), self.reader.frame
        slot = frame.facts.exports.get("default", frame.facts.exports.get("="))
        written = None if slot is None else frame.facts.bindings[slot].value
        while isinstance(config, Unknown) and type(written) is ir.Call and written.arguments:
            # A package's `withSomething(config)` adds to the config that it is given.
            self._give_up("what the function around it adds")
            written = written.arguments[0]
            config = frame.evaluate(written)
        return config

    def _layers(self, config: Value, depth: int) -> Iterator[Record | None]:
        config = self.reader.as_object(self.reader.frame.call(config, []) if type(config) is Closure else config)
        if type(config) is not Record or depth > 10:
            self._give_up(f"its preset from {config.package}" if type(config) is External else "all of it")
            yield None
            return
        if config.shape[1]:
            self._give_up("something that is spread into it")
        presets = self.member(config, "presets")
        if type(presets) is Items:
            for preset in presets.values:
                yield from self._layers(preset, depth + 1)
        else:
            yield None
        yield config

    def _give_up(self, what: str, scales: frozenset[str] = SCALES) -> None:
        self.open_scales |= scales
        notice = f"{self.path}: gate cannot read {what} without running it, so tokens from there are unknown."
        if not self.config.notices:
            self.config.notices.append(notice)

    def result(self) -> TailwindConfig:
        config, keys = self.config, dict.fromkeys(default_theme(3))
        for layer in filter(None, self.layers):
            self._settings(layer)
            theme = self.reader.as_object(self.member(layer, "theme"))
            for part in (theme, self.reader.as_object(self.member(theme, "extend"))):
                if type(part) is Record:
                    keys |= part.shape[0]
                if part.shape[1] if type(part) is Record else part is not None:
                    self._give_up("part of its `theme`")
        for key in keys:
            if (scale := _scale_name(key)) in SCALES:
                config.scales[scale] = dict(self._flattened(key))
        return replace(
            config, replaced=sorted(self.replaced), open_scales=sorted(self.open_scales), scripts=sorted(self.scripts)
        )

    def _settings(self, layer: Record) -> None:
        config = self.config
        config.prefix = as_text(self.member(layer, "prefix")) or config.prefix
        config.has_safelist |= "safelist" in layer.shape[0]
        content = self.member(layer, "content")
        content = self.member(content, "files") if type(content) is Record else content
        if type(content) is Items:
            config.content = [glob for glob in content.values if type(glob) is str]
        if "plugins" in layer.shape[0] and not self._has_plain_plugins(layer):
            self.open_scales |= SCALES

    def _has_plain_plugins(self, layer: Record) -> bool:
        plugins = self.member(layer, "plugins")
        if type(plugins) is not Items or any(type(plugin) not in (External, Unknown) for plugin in plugins.values):
            return False
        packages = [plugin.package for plugin in plugins.values if type(plugin) is External]
        if len(packages) < len(plugins.values) and layer.frame is not None:
            # A plugin that is called with options is known only by what its file imports.
            packages += (
                name for name in layer.frame.facts.imports if not re.match(r"tailwindcss(?:$|/(?!plugin))", name)
            )
        return all(ADDS_NO_TOKENS.fullmatch(package) for package in packages)

    def _flattened(self, key: str) -> Iterator[tuple[str, Token]]:
        for keys, token in leaves(self._table(key)):
            if token.value == UNREAD:
                self._give_up(
                    f"`{'.'.join(('theme', key, *keys)).replace('.' + OPEN, '')}`", frozenset({_scale_name(key)})
                )
            self.scripts.add(token.path)
            if keys[-1] != OPEN:
                name = "-".join(part for part in keys if part != "DEFAULT")
                yield (
                    name,
                    replace(token, name=name, key=".".join(keys), value=token.value.replace("<alpha-value>", "1")),
                )

    def _table(self, key: str) -> Table:
        if key not in self.tables:
            # Stands in while the table is read, which ends any cycle.
            self.tables[key] = {}
            base: Table = {}
            extensions: list[Table] = []
            for layer in self.layers:
                if layer is None:
                    base = self._read(from_json(default_theme(3).get(key, {})), "")
                    self.replaced.discard(_scale_name(key))
                    continue
                theme = self.reader.as_object(self.member(layer, "theme"))
                extend = self.reader.as_object(self.member(theme, "extend"))
                if type(theme) is Record and key in theme.shape[0]:
                    base = self._read(self.member(theme, key), self.path)
                    self.replaced.add(_scale_name(key))
                if type(extend) is Record and key in extend.shape[0]:
                    extensions.append(self._read(self.member(extend, key), self.path))
            for extension in extensions:
                base = _merged(base, extension)
            self.tables[key] = base
        return self.tables[key]

    def _read(self, value: Value, path: str) -> Table:
        table = self.reader.plain(value, path, int(bool(path)))
        return table if isinstance(table, dict) else {OPEN: Token("", UNREAD)}

    def _theme(self, arguments: list[Value], _frame: object) -> Value:
        """What `theme("colors.gray.500")` gives."""
        if not arguments or type(arguments[0]) is not str:
            return Unknown("theme")
        key, *keys = (
            bracketed or plain for bracketed, plain in re.findall(r"\[(.*?)\]|([^.\[]+)", arguments[0] or "?")
        )
        found: Table | Token | None = self._table(key)
        for name in keys:
            found = found.get(name) if isinstance(found, dict) else None
        return Unknown("theme") if found is None else _as_value(found)


def _as_value(found: Table | Token) -> Value:
    return found.value if isinstance(found, Token) else Record([{key: _as_value(item) for key, item in found.items()}])


def _merged(base: Table, extension: Table) -> Table:
    merged = dict(base)
    for key, value in extension.items():
        old = merged.get(key)
        merged[key] = _merged(old, value) if isinstance(old, dict) and isinstance(value, dict) else value
    return merged
