"""A stub's test file, `tests/stubs/*.toml`, and the JSX that it stands for. In a template, `$0` is what goes inside."""

import re
import tomllib
from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct

TEXT, ICON = "Content", "<svg />"
_NAMING = ['aria-label="Spoken"', 'title="Hint"']
# What names the icons of one package or another.
_NAMING_AN_ICON = [
    *_NAMING,
    *(f"{props} aria-hidden={{false}}" for props in _NAMING),
    'alt="Given"',
    'label="Given"',
    "children={<title>Given</title>}",
]
_LINKED = [
    ('aria-labelledby="near"', '<><span id="near">Nearby</span>$0</>'),
    ('id="field"', '<><label htmlFor="field">Caption</label>$0</>'),
]


class Components(Struct, forbid_unknown_fields=True):
    names: list[str]
    # A "control" takes content and a "field" takes none. A "container" only holds things. An "icon" goes in a button.
    kind: Literal["control", "field", "container", "icon"] = "control"
    # What it needs in order to render: props, content beside the case's own, and a parent.
    props: str = ""
    inside: str = "$0"
    around: str = "$0"
    # More props to try, one set at a time: each that names it, or changes what it renders.
    variants: list[str] = []
    # The library's fields to try it in.
    fields: list[str] = []
    # Replaces the library's `swaps`.
    swaps: list[str] | None = None
    # Milliseconds until it has opened.
    wait: int = 0
    # The versions that have it, if not all.
    only: list[str] = []


class Allowed(Struct, forbid_unknown_fields=True):
    # A regular expression that is searched for in the case, and the kind of difference that it excuses.
    case: str
    difference: Literal["tree", "findings", "advice", "styles"]
    reason: str
    only: list[str] = []


class Untested(Struct, forbid_unknown_fields=True):
    # Paths from `gate/stubs`.
    files: list[str]
    reason: str


class Library(Struct, forbid_unknown_fields=True):
    package: str
    # Folders of `fixtures/libraries`.
    versions: tuple[str, ...] = ("current",)
    # A folder of `fixtures/apps` that has the package, if it is too large to install twice.
    app: str = ""
    # A module whose default export goes around the real side alone, for what only the real package can set up.
    provider: str = ""
    # The providers, which both sides get, and the real package's stylesheets.
    around: str = "$0"
    styles: list[str] = []
    # Names from other modules: `Delete = ["@mui/icons-material/Delete", "default"]`. The rest are the package's.
    imports: dict[str, tuple[str, str]] = {}
    # Functions and components that the cases use.
    prelude: str = ""
    # Ways to change the tag. With `asChild`, the content goes in a link.
    swaps: list[str] = []
    components: list[Components] = []
    cases: list[str] = []
    allowed: list[Allowed] = []
    untested: list[Untested] = []


class Case(NamedTuple):
    jsx: str
    wait: int = 0


def read_library(file):
    return msgspec.convert(tomllib.loads(file.read_text()), Library)


def cases_of(library, version):
    found = [Case(" ".join(jsx.split())) for jsx in library.cases]
    for group in (group for group in library.components if not group.only or version in group.only):
        swaps = library.swaps if group.swaps is None else group.swaps
        found += (
            Case(" ".join(group.around.replace("$0", jsx).split()), group.wait)
            for name in group.names
            for jsx in _uses(name, group, swaps)
        )
    return list(dict.fromkeys(found))


def _uses(name, group, swaps):
    def use(props="", content=""):
        opening, content = f"{name} {group.props} {props}".strip(), group.inside.replace("$0", content)
        return f"<{opening}>{content}</{name}>" if content else f"<{opening} />"

    if group.kind == "icon":
        yield from (f"<button>{use(props)}</button>" for props in ("", *_NAMING_AN_ICON, *group.variants))
        yield use('role="img"')
        return
    if group.kind == "container":
        contents, quiet = [TEXT, f"<button>{ICON}</button>"], TEXT
    else:
        contents, quiet = (["", TEXT, ICON], ICON) if group.kind == "control" else ([""], "")
        yield from (use(props, quiet) for props in _NAMING)
        yield from (around.replace("$0", use(props, quiet)) for props, around in _LINKED)
    yield from (use("", content) for content in contents)
    yield from (use(props, quiet) for props in group.variants)
    yield from (field.replace("$0", use("", quiet)) for field in group.fields)
    for swap in swaps:
        for content in dict.fromkeys(contents[-2:] if group.kind == "control" else [quiet]):
            yield use(swap, f'<a href="/a">{content}</a>' if swap == "asChild" else content)


def names_in(code):
    """Tags with their dots, and functions that are called."""
    return set(re.findall(r"<([A-Z][\w.]*|\w+\.[\w.]+)", code)) | set(re.findall(r"(?<![\w.])(\w+)\(", code))
