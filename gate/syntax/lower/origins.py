"""Tells what a callee is by where it comes from, whatever the file calls it."""

from typing import NamedTuple

from gate.syntax.lower import facts as ir

CLASS_PACKAGES = frozenset(
    {"clsx", "clsx/lite", "classnames", "classnames/dedupe", "tailwind-merge"}
    | {"class-variance-authority", "cva", "tailwind-variants"}
)
# The functions of component libraries that turn style objects into classes.
STYLE_MAKERS = frozenset({"createStyles", "createStaticStyles", "makeStyles", "withStyles", "tss"})
# What a package's own manual calls its default export.
_DEFAULT_NAMES = {
    "react": "React",
    "preact/compat": "React",
    **dict.fromkeys(("styled-components", "styled-components/macro", "@emotion/styled"), "styled"),
    **dict.fromkeys(("twin.macro", "tailwind-styled-components"), "tw"),
}
_MAX_ALIASES = 16


class Origin(NamedTuple):
    """`import { css as look } from "kit"` makes `look.a()` the origin ("css", "kit", ("a",))."""

    # Empty for what the file defines itself.
    name: str
    # Empty for a global.
    specifier: str
    members: tuple[str, ...] = ()


_LOCAL = Origin("", "")


def unaliased(bindings: list[ir.Binding], value: ir.Expr) -> ir.Expr:
    for _ in range(_MAX_ALIASES):
        if type(value) is not ir.Name:
            break
        value = bindings[value.slot].value
    return value


def origin(bindings: list[ir.Binding], callee: ir.Expr) -> Origin:
    """The import or the global that a chain of members starts with."""
    members: tuple[str, ...] = ()
    for _ in range(_MAX_ALIASES):
        if type(callee) is ir.Name:
            callee = bindings[callee.slot].value
        elif type(callee) is ir.Member:
            members = (callee.key if type(callee.key) is str else "", *members)
            callee = callee.target
        elif type(callee) is ir.Global:
            return Origin(callee.name, "", members)
        elif type(callee) is ir.Import:
            name, specifier = callee.name, callee.specifier
            if name in ("*", "=") and members and specifier not in _DEFAULT_NAMES:
                return Origin(members[0], specifier, members[1:])
            is_whole = name in ("default", "*", "=")
            return Origin(_DEFAULT_NAMES.get(specifier, "default") if is_whole else name, specifier, members)
        else:
            break
    return _LOCAL


def export_name(specifier: str, name: str) -> str:
    """The default export of `@mui/material/styles/createTheme` is `createTheme`."""
    return specifier.rpartition("/")[2] if name in ("default", "*", "=") else name


def react_export(source: Origin) -> str:
    """The `useState` of `React.useState` or of an import of it, or nothing."""
    if source.name == "React":
        return ".".join(source.members)
    return ".".join((source.name, *source.members)) if _DEFAULT_NAMES.get(source.specifier) == "React" else ""


def is_hook(name: str) -> bool:
    return name.startswith("use") and not name[3:4].islower()
