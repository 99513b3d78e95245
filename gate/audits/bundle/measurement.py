"""The sizes of one build of one app. This is also the stored form of a baseline, so fields are only ever added."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct


class Chunk(Struct, kw_only=True, omit_defaults=True):
    """One file of JavaScript or CSS."""

    # What it was built from, which outlasts its hash. Empty for code that several chunks share.
    name: str = ""
    size: int
    gzip: int | None = None
    # The bytes that came from each package and each of the project's own files.
    packages: dict[str, int] = {}
    files: dict[str, int] = {}


class Measurement(Struct, kw_only=True, omit_defaults=True):
    bundler: str
    chunks: list[Chunk]
    # For each route or entry point, the indexes of the chunks that it loads at once.
    entries: dict[str, list[int]] = {}
    # The version of each bundled copy of a package.
    versions: dict[str, list[str]] = {}
    # Images, fonts and the like.
    other_size: int = 0

    def load(self, entry: str | None = None) -> Chunk:
        """The sum of one entry's initial load, or of everything."""
        return combined(self.chunks if entry is None else (self.chunks[index] for index in self.entries[entry]))

    def size(self, entry: str | None = None) -> int:
        indexes = range(len(self.chunks)) if entry is None else self.entries[entry]
        return sum(self.chunks[index].size for index in indexes)


def combined(chunks: Iterable[Chunk]) -> Chunk:
    packages: Counter[str] = Counter()
    files: Counter[str] = Counter()
    total = Chunk(size=0, gzip=0, packages=packages, files=files)
    for chunk in chunks:
        total.size += chunk.size
        total.gzip = None if total.gzip is None or chunk.gzip is None else total.gzip + chunk.gzip
        packages.update(chunk.packages)
        files.update(chunk.files)
    return total
