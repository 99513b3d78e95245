"""What a stylesheet says about the theme."""

import posixpath
import re
from collections.abc import Iterator

from msgspec import Struct

from gate.core.errors import Unreadable
from gate.project.modules.resolve import resolve
from gate.project.project import Project, memoized
from gate.project.tokens.sass_maps import entry_name, map_entries
from gate.syntax.css.statements import Statement, read_css, split_top_level

_QUOTED = re.compile(r"""["']([^"']+)["']|url\(([^"')]+)\)""")
_FLAGS = re.compile(r"\s*!(?:important|default|global)\b")
DARK_SELECTOR = (
    r"""(?:\.(?:[\w-]+[-_])?dark(?:[-_]+(?:mode|theme))?|\[[\w-]+[~*]?=["']?dark["']?\]|\[data-dark\])(?![\w-])"""
)
_LIGHT = DARK_SELECTOR.replace("dark", "light")
_PAGE = r"(?::root|:host|html|body|\*|#root|#__next|#app|::backdrop|\s|>)*"
_NEGATION = re.compile(r":not\([^)]*\)")
_WRAPPER = re.compile(r":(?:is|where|global)\(|\)")


class Definition(Struct, array_like=True, gc=False):
    name: str
    value: str
    line: int
    # "theme", "root", "light", "dark", "sass", one class such as ".app" that may wrap the whole app, or "other".
    scope: str
    # For an entry of a Sass map, the call that reads it.
    call: str = ""


class Sheet(Struct):
    # Tailwind's major version, if this file loads it.
    tailwind: int = 0
    has_default_theme: bool = False
    prefix: str = ""
    imports: list[str] = []
    configs: list[str] = []
    plugins: list[str] = []
    definitions: list[Definition] = []
    # What a CSS module's `:export` gives to scripts.
    exports: dict[str, str] = {}
    used_variables: list[str] = []
    classes: list[str] = []
    # The written start of each class that is completed later, as in `.text-#{$name}` and `@utility tab-*`.
    class_beginnings: list[str] = []
    element_styles: list[str] = []
    # Declarations on `html` and `body`: the selector's scope, the property or "@apply", and the value.
    page: list[tuple[str, str, str]] = []
    root_font_size: str = ""
    has_safelist: bool = False
    problem: str = ""


@memoized
def read_sheet(project: Project, path: str) -> Sheet:
    try:
        return _sheet(project.text(path), is_module=".module." in path)
    except Unreadable as error:
        return Sheet(problem=str(error))


def imported_sheet(project: Project, importer: str, specifier: str) -> str | None:
    """The project's own file that an `@import` or a `@use` names."""
    folder, name = posixpath.split(specifier.removeprefix("~") if specifier[:2] != "~/" else specifier)
    for form in (name, f"{name}.css", f"{name}.scss", f"_{name}.scss", f"{name}/_index.scss", f"{name}/index.scss"):
        written = posixpath.join(folder, form)
        for attempt in dict.fromkeys((written if written.startswith(".") else f"./{written}", written)):
            if (path := resolve(project, importer, attempt)) and path.endswith((".css", ".scss")):
                return path
    return None


def with_imports(project: Project, paths: list[str]) -> list[str]:
    """Each sheet after those that it imports."""
    seen: set[str] = set()
    ordered: list[str] = []

    def visit(path: str) -> None:
        if path not in seen:
            seen.add(path)
            for specifier in read_sheet(project, path).imports:
                if target := imported_sheet(project, path, specifier):
                    visit(target)
            ordered.append(path)

    for path in paths:
        visit(path)
    return ordered


def _sheet(text: str, is_module: bool) -> Sheet:
    sheet = Sheet(used_variables=re.findall(r"var\(\s*(--[\w-]+)", text))
    line, counted = 1, 0
    for statement in read_css(text):
        name, value = statement.name, " ".join(_FLAGS.sub("", statement.value).split())
        if name.startswith(("--", "$")):
            line, counted = line + text.count("\n", counted, statement.start), statement.start
            scopes = _scopes(statement.context) if name[0] == "-" else [] if statement.context else ["sass"]
            sheet.definitions += (Definition(name.replace("\\", ""), value, line, scope) for scope in scopes)
            if scopes == ["sass"]:
                sheet.definitions += _entries(sheet, statement, value, line)
        elif statement.context == (":export",):
            sheet.exports[_as_written(text, statement)] = value
        elif not name:
            _note_block(sheet, value, is_module)
        elif name.startswith("@") and name != "@apply":
            _note_directive(sheet, name, value)
        elif statement.context:
            _note_declaration(sheet, statement, value)
    for names in (sheet.used_variables, sheet.classes, sheet.class_beginnings, sheet.element_styles):
        names[:] = sorted(set(names))
    return sheet


def _as_written(text: str, statement: Statement) -> str:
    """A property's name, in its own case."""
    return text[: text.rindex(":", 0, statement.start)].rstrip()[-len(statement.name) :]


def _entries(sheet: Sheet, statement: Statement, value: str, line: int) -> Iterator[Definition]:
    function, offset = "map.get" if "sass:map" in sheet.imports else "map-get", 0
    for keys, entry in map_entries(value):
        found = re.compile(rf"(?<![\w-]){re.escape(keys[-1])}\s*:").search(statement.value, offset)
        offset = found.end() if found else offset
        arguments = [statement.name, *keys]
        own_line = line + statement.value.count("\n", 0, offset)
        yield Definition(entry_name(arguments), entry, own_line, "sass", f"{function}({', '.join(arguments)})")


def _note_block(sheet: Sheet, selector: str, is_module: bool) -> None:
    keyword, _, rest = selector.partition(" ")
    if keyword == "@utility":
        (sheet.class_beginnings if rest.endswith("*") else sheet.classes).append(rest.removesuffix("*"))
    elif keyword == "@property":
        sheet.definitions.append(Definition(rest, "?", 0, "other"))
    elif keyword == "@plugin":
        _note_directive(sheet, keyword, rest)
    elif not keyword.startswith("@") and (not is_module or ":global" in selector):
        for name, hole in re.findall(r"\.((?:[\w-]|\\.)+)(#\{)?", selector):
            (sheet.class_beginnings if hole else sheet.classes).append(name.replace("\\", ""))


def _note_directive(sheet: Sheet, name: str, value: str) -> None:
    targets = [quoted or bare for quoted, bare in _QUOTED.findall(value)][:1]
    if name == "@tailwind":
        sheet.tailwind = sheet.tailwind or 3
    elif name == "@config":
        sheet.configs += targets
    elif name == "@plugin":
        sheet.plugins += targets
    elif name == "@source":
        sheet.has_safelist |= value.startswith("inline")
    elif name in ("@import", "@use", "@forward") and targets:
        part = re.fullmatch(r"tailwindcss(?:/(\w+)(\.css)?)?", targets[0])
        if part is None:
            sheet.imports += targets
        elif part[1] in ("base", "components") or (part[1] == "utilities" and not part[2] and "layer" not in value):
            sheet.tailwind = sheet.tailwind or 3
        else:
            sheet.tailwind = 4
            sheet.has_default_theme |= part[1] in (None, "index", "theme")
            sheet.prefix = "".join(f"{prefix}:" for prefix in re.findall(r"prefix\((\w+)\)", value)[:1]) or sheet.prefix


def _note_declaration(sheet: Sheet, statement: Statement, value: str) -> None:
    selector, name = statement.context[-1], statement.name
    is_base = "@layer base" in statement.context and len(statement.context) == 2 and " " not in selector
    for part in split_top_level(selector):
        subject = re.split(r"[\s>+~]", part)[-1]
        if not is_base and not part.startswith("@") and (tag := re.match(r"[a-z]\w*(?![\w.#-])|\*|(?=[\[:])", subject)):
            sheet.element_styles.append(f"{tag[0] or '*'} {name.partition('-')[0]}")
    if not re.search(r"(?:^|[\s,>])(?:html|body|:root)(?![\w-])", " ".join(statement.context)):
        return
    scopes = [scope for scope in _scopes(statement.context) if scope in ("root", "light", "dark")]
    if name in ("background", "background-color", "background-image", "color", "@apply"):
        sheet.page += ((scope, name, value) for scope in scopes)
    elif name == "font-size" and "root" in scopes and re.search("html|:root", selector):
        sheet.root_font_size = value


def _scopes(context: tuple[str, ...]) -> list[str]:
    """Where a declaration holds: once for each part of its selector."""
    selectors, mode = [""], ""
    for level in context:
        if level.startswith("@theme"):
            return ["theme" if level is context[-1] else "other"]
        if scheme := re.fullmatch(
            r"@(?:variant |media (?:\w+ and )?\( ?prefers-color-scheme ?: ?)(dark|light) ?\)?", level
        ):
            mode = scheme[1]
        elif level.startswith("@") and not level.startswith("@layer"):
            return ["other"]
        elif not level.startswith("@"):
            selectors = list(nested_selectors(selectors, level))[:50]
    return list(dict.fromkeys(_scope(selector, mode) for selector in selectors))


def nested_selectors(outer: list[str], inner: str) -> Iterator[str]:
    for parent in outer:
        for part in split_top_level(inner):
            yield part.replace("&", parent) if "&" in part else f"{parent} {part}".strip()


def _scope(selector: str, mode: str) -> str:
    rest = _WRAPPER.sub("", _NEGATION.sub("", selector))
    for marker, name in ((DARK_SELECTOR, "dark"), (_LIGHT, "light")):
        rest, count = re.subn(marker, "", rest)
        mode = name if count else mode
    if re.fullmatch(_PAGE, rest):
        return mode or "root"
    wrapper = re.fullmatch(r"\s*(\.[\w-]+)", rest)
    return "other" if wrapper is None else f"dark {wrapper[1]}" if mode == "dark" else wrapper[1]
