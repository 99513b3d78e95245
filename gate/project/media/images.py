"""JSX that becomes a picture, and so never reaches a browser."""

from gate.project.source_file import SourceFile

_PACKAGES = frozenset({"next/og", "@vercel/og", "satori", "workers-og", "@takumi-rs/image-response"})


def renders_images(file: SourceFile) -> bool:
    if "ImageResponse" not in file.text and "satori" not in file.text and " tw=" not in file.text:
        return False
    imports = file.facts.imports
    if not _PACKAGES.isdisjoint(imports) or "new ImageResponse(" in file.text:
        return True
    # Satori styles with `tw`, and so does twin.macro.
    return (
        "twin.macro" not in imports
        and "className" not in file.text
        and any(jsx.attribute("tw") for jsx in file.facts.elements)
    )
