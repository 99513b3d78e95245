"""Builds that are known only by the folder that they write: a command from the settings, Create React App and craco."""

import os
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

from gate.audits.bundle.errors import BuildFailed
from gate.audits.bundle.measure.bundlers.build import Build, Output
from gate.core.text import decode


def bundle_by_command(build: Build) -> Output:
    settings = build.app.settings
    folder = Path(os.path.normpath(build.folder / settings.output))
    if not folder.is_relative_to(build.export):
        raise BuildFailed(f"`{settings.output}` is outside the repository", advice="Mend `output` in gate.toml.")
    build.run_confined(f"`{settings.command}`", "sh", "-c", settings.command)
    return _read(build, folder)


def bundle_react_scripts(build: Build) -> Output:
    package = "@craco/craco" if build.app.bundler == "craco" else "react-scripts"
    # In CI it would treat a lint warning as a failure.
    variables = {"CI": "false", "DISABLE_ESLINT_PLUGIN": "true", "GENERATE_SOURCEMAP": "true"}
    build.run_package(package, "build", *build.app.arguments, preload=["webpack.cjs"], **variables)
    return _read(build, Path(build.records("webpack")[-1]))


def _read(build: Build, folder: Path) -> Output:
    output = Output(files=list(build.written(folder)))
    for page in sorted(folder.rglob("*.html")):
        tags = _LoadedAtOnce()
        tags.feed(decode(page.read_bytes()))
        found = (_served_file(address, page, folder) for address in tags.addresses)
        output.entries[page.relative_to(folder).as_posix()] = [file for file in found if file]
    return output


def _served_file(address: str, page: Path, folder: Path) -> Path | None:
    """The folder may be served under any prefix."""
    path = unquote(urlsplit(address).path)
    parts = path.strip("/").split("/")
    candidates = [page.parent / path.lstrip("/")] if not path.startswith("/") else []
    candidates += [folder.joinpath(*parts[skipped:]) for skipped in range(len(parts))]
    return next((Path(os.path.normpath(file)) for file in candidates if os.path.isfile(file)), None)


class _LoadedAtOnce(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.addresses: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = dict(attrs)
        if tag == "script" and "nomodule" not in values:
            self.addresses.append(values.get("src") or "")
        elif tag == "link" and values.get("rel") in ("stylesheet", "modulepreload"):
            self.addresses.append(values.get("href") or "")
