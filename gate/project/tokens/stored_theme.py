"""An app's theme in the memo, handed out one token at a time so that an audit depends only on those it asks about."""

from collections.abc import Callable, Hashable, ItemsView, Iterator, Mapping, ValuesView
from dataclasses import dataclass, fields
from functools import partial
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from gate.project.project import Project, memoized
from gate.project.tokens.theme import Setup, Theme, Token
from gate.project.tokens.utility_scales import SCALES

T = TypeVar("T")

# The attributes of a theme that give each name a CSS value, and those that only list names.
_VALUES = ("variables", "dark_variables", "page")
_NAMES = ("varying", "sheets", "global_variables", "declared", "classes", "element_styles")


class _Stored(Struct, array_like=True):
    """It has no lines, so that a comment or a moved token leaves it the same."""

    setup: Setup
    scales: dict[str, dict[str, Token]]
    named: dict[str, list[Token]]
    tables: dict[str, dict[str, str]]
    notices: list[str]


class _Table(Mapping[str, T]):
    """Looking a name up depends on that entry alone. Going through the table depends on all of it."""

    def __init__(self, entry: Callable[[str], T | None], whole: Callable[[], Mapping[str, T]]) -> None:
        self._entry, self._whole = entry, whole

    def __getitem__(self, name: str) -> T:
        if (entry := self._entry(name)) is None:
            raise KeyError(name)
        return entry

    def __contains__(self, name: Any) -> bool:
        return self._entry(name) is not None

    def __iter__(self) -> Iterator[str]:
        return iter(self._whole())

    def __len__(self) -> int:
        return len(self._whole())

    def items(self) -> ItemsView[str, T]:
        return self._whole().items()

    def values(self) -> ValuesView[T]:
        return self._whole().values()


@dataclass(eq=False, kw_only=True)
class _StoredTheme(Theme):
    project: Project

    def remember(self, key: Hashable, compute: Callable[[], T]) -> T:
        return self.project.remember((self, key), compute)


def app_theme(project: Project, folder: str) -> Theme:
    def table(name: str) -> _Table[str]:
        return _Table(partial(_entry, project, folder, name), partial(_table, project, folder, name))

    def scale(name: str) -> _Table[Token]:
        return _Table(
            lambda key: _tokens_called(project, folder, key).get(name), partial(_scale, project, folder, name)
        )

    def assemble() -> Theme:
        parts: dict[str, Any] = {name: table(name) for name in _VALUES}
        parts |= {name: table(name).keys() for name in _NAMES}
        named = _Table(partial(_named, project, folder), lambda: _stored(project, folder).named)
        return _StoredTheme(
            project=project,
            scales={name: scale(name) for name in sorted(SCALES)},
            named=named,
            **parts,
            **vars(_setup(project, folder)),
        )

    return project.remember(("theme", folder), assemble)


@memoized
def app_notices(project: Project, folder: str) -> list[str]:
    """What could not be read of an app's theme."""
    return _stored(project, folder).notices


@memoized
def _stored(project: Project, folder: str) -> _Stored:
    from gate.project.tokens.build import build_theme

    draft = build_theme(project, folder)
    return _Stored(
        Setup(**{field.name: getattr(draft, field.name) for field in fields(Setup)}),
        {name: {key: replace(it, line=0) for key, it in scale.items()} for name, scale in draft.scales.items()},
        {kind: [replace(it, line=0) for it in tokens] for kind, tokens in draft.named.items()},
        {name: getattr(draft, name) for name in _VALUES}
        | {name: dict.fromkeys(sorted(getattr(draft, name)), "") for name in _NAMES},
        draft.notices,
    )


@memoized
def _setup(project: Project, folder: str) -> Setup:
    return _stored(project, folder).setup


@memoized
def _scale(project: Project, folder: str, scale: str) -> dict[str, Token]:
    return _stored(project, folder).scales.get(scale, {})


@memoized
def _tokens_called(project: Project, folder: str, name: str) -> dict[str, Token]:
    """By scale."""
    return {scale: tokens[name] for scale, tokens in _stored(project, folder).scales.items() if name in tokens}


@memoized
def _named(project: Project, folder: str, kind: str) -> list[Token] | None:
    return _stored(project, folder).named.get(kind)


@memoized
def _table(project: Project, folder: str, table: str) -> dict[str, str]:
    return _stored(project, folder).tables[table]


@memoized
def _entry(project: Project, folder: str, table: str, name: str) -> str | None:
    return _table(project, folder, table).get(name)
