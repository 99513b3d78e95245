"""Reads stats in webpack's format, which other tools also write."""

import json
import re
from pathlib import Path
from typing import Any

from gate.audits.bundle.measure.file_names import is_code, is_shipped, without_hash
from gate.audits.bundle.measurement import Chunk, Measurement
from gate.core.errors import GateError

_EXAMPLE = '{"assets": [{"name": "main.js", "size": 1024}]}'


def read_stats(file: Path) -> Measurement:
    try:
        builds = browser_builds(json.loads(file.read_bytes()))
        sizes = {_file(asset): asset["size"] for stats in builds for asset in stats["assets"] if "name" in asset}
        entries = {entry: files for stats in builds for entry, files in initial_files(stats).items()}
        if not all(type(size) in (int, float) and 0 <= size < 2**53 for size in sizes.values()):
            raise ValueError
    except OSError as error:
        raise GateError(f"{file} cannot be read: {error.strerror}.") from None
    except (ValueError, LookupError, TypeError, AttributeError):
        raise GateError(f"{file} is not a stats file, which is JSON such as {_EXAMPLE}.") from None
    indexes = {name: index for index, name in enumerate(filter(is_code, sizes))}
    if not indexes:
        raise GateError(f"{file} lists no JavaScript or CSS under `assets`.")
    return Measurement(
        bundler="stats file",
        chunks=[Chunk(name=without_hash(name), size=int(sizes[name])) for name in indexes],
        entries={entry: [indexes[name] for name in files if name in indexes] for entry, files in entries.items()},
        other_size=sum(int(size) for name, size in sizes.items() if is_shipped(name) and not is_code(name)),
    )


def browser_builds(stats: dict[str, Any]) -> list[dict[str, Any]]:
    """A config that is a list gives one build for each of its members."""
    if "assets" in stats:
        return [stats]
    return [child for child in stats["children"] if not re.search("server|ssr|node", child.get("name") or "", re.I)]


def initial_files(stats: dict[str, Any]) -> dict[str, list[str]]:
    entries = {name: list(map(_file, entry["assets"])) for name, entry in stats.get("entrypoints", {}).items()}
    initial = [_file(file) for chunk in stats.get("chunks", ()) if chunk.get("initial") for file in chunk["files"]]
    return entries or ({"main": list(dict.fromkeys(initial))} if initial else {})


def chunk_names(stats: dict[str, Any]) -> dict[str, str]:
    """For the files of named chunks. Numeric ids change from build to build."""
    named = [chunk for chunk in stats.get("chunks", ()) if chunk.get("names")]
    files = [(_file(file), chunk["names"][0]) for chunk in named for file in chunk["files"]]
    return {file: f"{name} (CSS)" if file.endswith(".css") else name for file, name in files}


def _file(asset: str | dict[str, Any]) -> str:
    return (asset if isinstance(asset, str) else asset["name"]).partition("?")[0]
