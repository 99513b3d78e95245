"""Turns the files that a build wrote into a measurement."""

import gzip
import os
import re
from collections import Counter
from pathlib import Path
from urllib.parse import unquote

from gate.audits.bundle.errors import BuildFailed
from gate.audits.bundle.install.installed import find_package, package_data
from gate.audits.bundle.measure.bundlers.build import Build, Output
from gate.audits.bundle.measure.file_names import is_code, is_shipped, without_hash
from gate.audits.bundle.measure.source_maps import bytes_by_source, split_comment
from gate.audits.bundle.measurement import Chunk, Measurement
from gate.syntax.manifest import package_of

_SCHEME = re.compile(r"^(?:webpack://(?:@[^/]+/)?[^/]*/|turbopack://+(?:\[project\]/)?|file://|\0)")


def weigh(build: Build, output: Output) -> Measurement:
    code_files = sorted(file for file in output.files if is_code(file.name))
    origins = _Origins(build)
    chunks = []
    for file in code_files:
        build.deadline.check()
        code, address = split_comment(file.read_bytes())
        chunk = Chunk(size=len(code), gzip=len(gzip.compress(code, 9)))
        sources = output.sources[file] if file in output.sources else bytes_by_source(file, code, address)
        chunk.packages, chunk.files = origins.group(sources, file.parent)
        chunk.name = output.names[file] if file in output.names else _name(chunk, file)
        chunks.append(chunk)
    if not any(chunk.size for chunk in chunks):
        raise BuildFailed("the build wrote no JavaScript or CSS", log=build.log)
    indexes = {file: index for index, file in enumerate(code_files)}
    entries = {name: sorted({indexes[f] for f in files if f in indexes}) for name, files in output.entries.items()}
    return Measurement(
        bundler=build.app.bundler,
        chunks=chunks,
        entries={name: loaded for name, loaded in sorted(entries.items()) if loaded},
        versions=origins.versions(),
        other_size=sum(f.stat().st_size for f in output.files if is_shipped(f.name) and not is_code(f.name)),
    )


def _name(chunk: Chunk, file: Path) -> str:
    """For a bundler that gives no name: its largest source, or its file without the hash."""
    if chunk.files:
        return max(chunk.files, key=chunk.files.__getitem__)
    return "" if chunk.packages else without_hash(file.name)


class _Origins:
    """Tells which package or file of the project a bundler means by a source's name."""

    def __init__(self, build: Build) -> None:
        self._export = build.export
        self._bases = [
            folder for folder in (build.folder, *build.folder.parents) if folder.is_relative_to(build.export)
        ]
        # Create React App names sources from there.
        self._bases.append(build.folder / "src")
        self._copies: dict[str, set[Path]] = {}

    def group(self, sources: dict[str, int], map_folder: Path) -> tuple[dict[str, int], dict[str, int]]:
        packages: Counter[str] = Counter()
        files: Counter[str] = Counter()
        for source, size in sources.items():
            name = _SCHEME.sub("", source).partition("?")[0].replace(os.sep, "/")
            outer, is_package, inner = name.rpartition("node_modules/")
            if is_package and not inner.startswith("."):
                package = package_of(unquote(inner))
                packages[package] += size
                folder = self._find(f"{outer}node_modules/{package}", map_folder)
                if folder := folder or find_package(package, self._bases[0], self._export):
                    self._copies.setdefault(package, set()).add(folder)
            elif (file := self._find(name, map_folder)) and file.is_file():
                files[file.relative_to(self._export).as_posix()] += size
        return dict(+packages), dict(+files)

    def versions(self) -> dict[str, list[str]]:
        copies = sorted(self._copies.items())
        return {
            name: sorted(str(package_data(folder).get("version", "?")) for folder in found) for name, found in copies
        }

    def _find(self, name: str, map_folder: Path) -> Path | None:
        for base in (map_folder, *self._bases):
            for spelling in dict.fromkeys((name, unquote(name))):
                path = os.path.normpath(base / spelling)
                if os.path.exists(path) and (found := Path(os.path.realpath(path))).is_relative_to(self._export):
                    return found
        return None
