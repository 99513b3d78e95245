"""The facts of each script, which depend on its content alone and so serve every snapshot."""

from collections import OrderedDict
from collections.abc import Callable
from functools import cache

import msgspec

from gate.core.cache import Cache, code_version
from gate.core.errors import Unreadable
from gate.syntax.lower.facts import Facts

_MAX_IN_MEMORY = 2500


class ParsedScripts:
    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        self._recent: OrderedDict[tuple[str | None, str], Facts] = OrderedDict()

    def facts(self, path: str, blob_id: str | None, read: Callable[[str], str]) -> Facts:
        key = blob_id, path.rpartition(".")[2]
        facts = self._recent.get(key)
        if facts is None:
            facts = self._recent[key] = self._load(path, f"facts {code_version()} {key}", read)
            if len(self._recent) > _MAX_IN_MEMORY:
                self._recent.popitem(last=False)
        else:
            self._recent.move_to_end(key)
        return facts

    def keep_only(self, is_wanted: Callable[[str], bool]) -> None:
        self._recent = OrderedDict(item for item in self._recent.items() if is_wanted(item[0][0] or ""))

    def _load(self, path: str, key: str, read: Callable[[str], str]) -> Facts:
        stored = self._cache.get(key)
        if stored is not None:
            return _decoder().decode(stored)
        from gate.syntax.lower.modules import read_facts

        facts = read_facts(read(path), path)
        if self._cache.is_enabled:
            try:
                self._cache.put(key, msgspec.msgpack.encode(facts))
            except RecursionError:
                raise Unreadable("it is nested too deeply") from None
        return facts


@cache
def _decoder() -> msgspec.msgpack.Decoder[Facts]:
    return msgspec.msgpack.Decoder(Facts)
