"""What gate must know of a library to read its theme."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

import msgspec

from gate.project.evaluate.values import Value
from gate.project.tokens.libraries.model import LibraryToken
from gate.project.tokens.libraries.options import Keys, Options, Setting

_DEFAULTS = Path(__file__).with_name("defaults")


@cache
def defaults_of(name: str, major: int | None) -> tuple[int, dict[str, Any]]:
    """The major version to go by, and its defaults. A file holds from its own version on, until the next file."""
    known = sorted(int(path.stem.rpartition("-")[2]) for path in _DEFAULTS.glob(f"{name}-*.json"))
    chosen = max((it for it in known if major is None or it <= major), default=known[0])
    return major or chosen, msgspec.json.decode((_DEFAULTS / f"{name}-{chosen}.json").read_bytes())


class Scheme(NamedTuple):
    """A theme in one mode. A value may be the `variable` of another colour."""

    is_dark: bool
    colors: list[LibraryToken]
    spacing: list[LibraryToken]
    # The library has this mode, but nothing in these options turns it on.
    is_dormant: bool = False


class Kit(ABC):
    """One major version of a library."""

    # That of its files of defaults.
    name: ClassVar[str]
    # The modules that export its providers, and its functions that make a theme.
    modules: ClassVar[tuple[str, ...]]
    providers: ClassVar[tuple[str, ...]]
    factories: ClassVar[tuple[str, ...]] = ()
    # Modules and their exports, with which an app can turn on a mode that its options do not.
    mode_switches: ClassVar[tuple[tuple[str, str], ...]] = ()
    # A provider with no theme keeps that of the one around it.
    inherits: ClassVar[bool] = False
    # The colour of the page.
    page: ClassVar[str] = ""
    # The keys that lead from a provider's props to what decides the mode. The first is the theme's prop.
    switch: Keys

    def __init__(self, major: int | None) -> None:
        self.major, self.defaults = defaults_of(self.name, major)

    @abstractmethod
    def export(self, module: str, name: str) -> Value:
        """What one of the library's exports stands for while a theme is read. None if gate does not know it."""

    @abstractmethod
    def schemes(self, props: Options) -> Iterator[Scheme]:
        """What a provider makes of its props."""


def token(name: str, setting: Setting, reference: str = "", member: str = "", variable: str = "") -> LibraryToken:
    """`variable` is a custom property's name."""
    return LibraryToken(
        name,
        setting.value,
        setting.path,
        setting.line,
        reference=reference,
        member=member,
        variable=variable and f"var({variable})",
        is_sure=setting.is_sure,
    )
