"""What markup can become, and the packages that make it so."""

from enum import IntEnum


class Medium(IntEnum):
    """Code that serves several is held to the first. An email lacks the app's theme, and the rest a DOM too."""

    PAGE = 0
    EMAIL = 1
    PDF = 2
    IMAGE = 3


_EMAIL_PARTS = (
    *("all", "body", "button", "code-block", "code-inline", "column", "components", "container", "font", "head"),
    *("heading", "hr", "html", "img", "link", "markdown", "preview", "render", "row", "section", "tailwind", "text"),
)
PACKAGES = {
    **{f"@{scope}/{part}": Medium.EMAIL for scope in ("react-email", "jsx-email") for part in _EMAIL_PARTS},
    **dict.fromkeys(("react-email", "jsx-email", "mjml-react", "@faire/mjml-react", "oy-vey"), Medium.EMAIL),
    **dict.fromkeys(("@react-pdf/renderer", "react-pdf-tailwind"), Medium.PDF),
    **dict.fromkeys(("next/og", "@vercel/og", "workers-og", "@takumi-rs/image-response"), Medium.IMAGE),
    **dict.fromkeys(("satori", "satori/wasm", "satori/standalone", "@cf-wasm/og"), Medium.IMAGE),
}
# These export much else.
IMAGE_RESPONSE_PACKAGES = ("next/server",)
# A page shows or offers a document with these.
_VIEWERS = frozenset({"PDFViewer", "PDFDownloadLink", "BlobProvider"})


def is_part(name: str) -> bool:
    """Whether documents are built from this export of their package."""
    return name in ("default", "*", "createTw") or (name[:1].isupper() and name not in _VIEWERS)


def draws(medium: Medium, name: str) -> bool:
    """Whether what is given to this export of the medium's package becomes that medium."""
    return medium is Medium.IMAGE or is_part(name) or name.startswith("render")
