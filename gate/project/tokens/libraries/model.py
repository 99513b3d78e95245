"""A component library's theme, as one app has it."""

from enum import Enum

from msgspec import Struct

from gate.project.tokens.theme import Token


class Library(Enum):
    """By the package whose version decides its defaults."""

    MUI = "@mui/material"
    MANTINE = "@mantine/core"
    CHAKRA = "@chakra-ui/react"
    ANT_DESIGN = "antd"

    @property
    def title(self) -> str:
        return self.name if self is Library.MUI else self.name.replace("_", " ").title()


# How the modules start that work with each library's theme. Joy UI has a theme of its own.
_MODULES = {
    Library.MUI: (*(f"@mui/{it}" for it in ("material", "system", "styles", "lab", "icons", "x-")), "tss-react/"),
    Library.MANTINE: ("@mantine/",),
    Library.CHAKRA: ("@chakra-ui/",),
    Library.ANT_DESIGN: ("antd/", "antd-style/", "@ant-design/icons/", "@ant-design/pro-"),
}


def library_of(specifier: str) -> Library | None:
    return next((library for library, starts in _MODULES.items() if f"{specifier}/".startswith(starts)), None)


class LibraryToken(Token, array_like=True, gc=False):
    """Each of the three ways to write it is empty where the library has no such way."""

    # What a style prop takes: "primary.main".
    reference: str = ""
    # What a script writes: "theme.palette.primary.main".
    member: str = ""
    # What CSS writes: "var(--mui-palette-primary-main)".
    variable: str = ""
    # False for a value that is as written, though something that gate cannot read may change it.
    is_sure: bool = True


class LibraryTheme(Struct):
    library: Library
    major: int
    # A token's `value` is its light one, unless the app is only ever dark.
    colors: dict[str, LibraryToken] = {}
    # For MUI, the one unit that is multiplied.
    spacing: dict[str, LibraryToken] = {}
    # Each mode that the app is seen to use, as whether it is dark.
    modes: list[bool] = []
    # A provider is seen to get this theme. Otherwise the app may get another from a package.
    is_provided: bool = False
    # The scripts that provide or make it, and those in which its values are written.
    entries: list[str] = []
    scripts: list[str] = []
    notices: list[str] = []
