"""A lazy view of one snapshot, which records what each result was read from."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeVar

import msgspec

from gate.core.cache import Cache, code_version
from gate.core.config import Config
from gate.core.errors import Unreadable
from gate.project.memo import keys as reads
from gate.syntax.jsonc import read_jsonc
from gate.syntax.lower.facts import Facts
from gate.vcs.snapshot import Snapshot

T = TypeVar("T")

_MAX_FACTS_IN_MEMORY = 2500
_MAX_TEXTS_IN_MEMORY = 64


class Project:
    """Read files only through these methods, or cached findings will not notice when the files change."""

    def __init__(self, snapshot: Snapshot, config: Config, cache: Cache, sibling: "Project | None" = None) -> None:
        self.snapshot = snapshot
        self.config = config
        self.cache = cache
        self.reads: set[str] = set()
        self._remembered: dict[Hashable, tuple[Any, set[str]]] = {}
        self._borrowed: dict[Hashable, tuple[Any, set[str]]] = {}
        self._stale: set[str] = set()
        self._texts: dict[str, str] = {}
        # What depends only on a blob is shared between the sides of a change.
        self._facts: OrderedDict[str, Facts] = sibling._facts if sibling else OrderedDict()
        self.outlines: dict[str, tuple[str, str]] = sibling.outlines if sibling else {}

    def exists(self, path: str) -> bool:
        self.reads.add(reads.existence(path))
        return path in self.snapshot.files

    def paths_ending(self, ending: str) -> list[str]:
        """Every file with a name ("package.json") or an extension (".css"), outside `node_modules`."""

        def search() -> list[str]:
            self.reads.add(reads.listing(ending))
            suffix = ending if ending.startswith(".") else f"/{ending}"
            found = (path for path in self.snapshot.files if path.endswith(suffix) or path == ending)
            return sorted(path for path in found if "node_modules/" not in path)

        return self.remember(("paths", ending), search)

    def text(self, path: str) -> str:
        self.reads.add(path)
        if path not in self._texts:
            if len(self._texts) >= _MAX_TEXTS_IN_MEMORY:
                self._texts.clear()
            self._texts[path] = self.snapshot.text(path)
        return self._texts[path]

    def json(self, path: str) -> dict[str, Any]:
        """A JSON object, comments allowed. Empty if the file is missing or holds anything else."""

        def load() -> dict[str, Any]:
            try:
                content = read_jsonc(self.text(path))
            except Unreadable:
                return {}
            return content if isinstance(content, dict) else {}

        return self.remember(("json", path), load)

    def facts(self, path: str) -> Facts:
        self.reads.add(path)
        key = f"{self.snapshot.files.get(path)}{path[-3:]}"
        facts = self._facts.get(key)
        if facts is None:
            facts = self._facts[key] = self._load_facts(path, f"facts {code_version()} {key}")
            if len(self._facts) > _MAX_FACTS_IN_MEMORY:
                self._facts.popitem(last=False)
        else:
            self._facts.move_to_end(key)
        return facts

    def _load_facts(self, path: str, key: str) -> Facts:
        stored = self.cache.get(key)
        if stored is not None:
            return _facts_decoder().decode(stored)
        from gate.syntax.lower.modules import read_facts

        facts = read_facts(self.text(path), path)
        if self.cache.is_enabled:
            try:
                self.cache.put(key, msgspec.msgpack.encode(facts))
            except RecursionError:
                raise Unreadable("it is nested too deeply") from None
        return facts

    def remember(self, key: Hashable, compute: Callable[[], T]) -> T:
        """Compute something once for this snapshot. Each use counts as reading all that it read."""
        known = self._remembered.get(key)
        if known is None:
            known = self._borrowed.get(key)
            if known is None or not self._stale.isdisjoint(known[1]):
                with self.recording() as read:
                    known = compute(), read
            self._remembered[key] = known
        self.reads |= known[1]
        value: T = known[0]
        return value

    @contextmanager
    def borrowing(self, other: "Project", stale: set[str]) -> Iterator[None]:
        """For a while, take what another snapshot has remembered, unless it read one of the `stale` keys."""
        self._borrowed, self._stale = other._remembered, stale
        try:
            yield
        finally:
            self._borrowed = {}

    @contextmanager
    def recording(self) -> Iterator[set[str]]:
        """Collect the reads of a block apart from those around it."""
        outer, self.reads = self.reads, set()
        try:
            yield self.reads
        finally:
            self.reads = outer


@cache
def _facts_decoder() -> msgspec.msgpack.Decoder[Facts]:
    return msgspec.msgpack.Decoder(Facts)
