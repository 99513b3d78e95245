"""A lazy view of one snapshot, which records what each result was read from."""

import functools
import importlib
from collections.abc import Callable, Collection, Hashable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Concatenate, ParamSpec, TypeVar, get_type_hints

import msgspec

from gate.core.cache import Cache, code_version, digest
from gate.core.config import Config
from gate.core.errors import GateError, Unreadable
from gate.core.text import source_text
from gate.project.memo import keys
from gate.project.memo.differences import Tree, differing_keys
from gate.project.memo.keys import Key, Question
from gate.project.memo.lender import Lender
from gate.project.memo.memo import Memo
from gate.project.memo.parsed import ParsedScripts
from gate.project.memo.results import Result, packed
from gate.project.memo.saved import SavedMemo
from gate.project.supplied.files import is_supplied, supplied_id, supplied_text
from gate.syntax.jsonc import read_jsonc
from gate.syntax.lower.facts import Facts
from gate.vcs.snapshot import Snapshot

T = TypeVar("T")
P = ParamSpec("P")

_MAX_TEXTS_IN_MEMORY = 64
_MAX_REMEMBERED = 100_000


class _Remembered(msgspec.Struct):
    value: Any
    reads: tuple[Key, ...]
    last_used_in: object = None


class Project:
    """Read files only through these methods, or neither the cache nor a commit's scope will know of it."""

    def __init__(self, snapshot: Snapshot, config: Config, cache: Cache, sibling: "Project | None" = None) -> None:
        """A sibling is another snapshot's project, with the same settings, whose work is shared."""
        self.snapshot = snapshot
        self.config = config
        self.cache = cache
        self.reads: set[Key] = set()
        # Stands for `reads`, without keeping them in memory.
        self._recording = object()
        self._remembered: dict[Hashable, _Remembered] = {}
        self._answers: dict[Question, tuple[Any, Key]] = {}
        self._heights: dict[Key, int] = {}
        self._texts: dict[str, str] = {}
        self._scripts: ParsedScripts = sibling._scripts if sibling else ParsedScripts(cache)
        self._memo: Memo | None = None
        self._lenders: list[Lender] = []
        self._saved: SavedMemo = sibling._saved if sibling else SavedMemo(cache, self._cache_key())

    def exists(self, path: str) -> bool:
        return self.first_of([path]) is not None

    def first_of(self, spellings: list[str]) -> str | None:
        """The first that exists among the paths that an import of the first one could mean."""
        self.reads.add(keys.existence(spellings[0]))
        return next(filter(self.snapshot.files.__contains__, spellings), None)

    def paths_ending(self, *endings: str) -> list[str]:
        """Every file with one of these names ("package.json") or extensions (".css"), outside `node_modules`."""

        def search() -> list[str]:
            self.reads.update(map(keys.listing, endings))
            suffixes = tuple(ending if ending.startswith(".") else f"/{ending}" for ending in endings)
            found = (path for path in self.snapshot.files if path.endswith(suffixes) or path in endings)
            return sorted(path for path in found if "node_modules/" not in path)

        return self.remember(("paths", endings), search)

    def data(self, path: str) -> bytes:
        self.reads.add(keys.content(path))
        return self.snapshot.read(path)

    def text(self, path: str) -> str:
        self.reads.add(keys.content(path))
        return self._text(path)

    def _text(self, path: str) -> str:
        if path not in self._texts:
            if len(self._texts) >= _MAX_TEXTS_IN_MEMORY:
                self._texts.clear()
            self._texts[path] = supplied_text(path, self.config) if is_supplied(path) else self.snapshot.text(path)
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
        self.reads.add(keys.content(path))
        return self._facts(path)

    def parts(self, path: str) -> Facts:
        """As `facts`, for a caller that records each definition and export that it uses, and relies on no offset."""
        self.reads.add(keys.script(path))
        return self._facts(path)

    def _facts(self, path: str) -> Facts:
        return self._scripts.facts(path, self._content_id(path), self._text)

    def content_id(self, path: str) -> str | None:
        """Changes with a file's content. None if there is no such file."""
        self.reads.add(keys.content(path))
        return self._content_id(path)

    def _content_id(self, path: str) -> str | None:
        return self.snapshot.files.get(path) or supplied_id(path, self.config)

    @contextmanager
    def recording(self) -> Iterator[set[Key]]:
        """Collect the reads of a block apart from those around it. Whoever catches its failure depends on them."""
        outer, self.reads = self.reads, set()
        recording, self._recording = self._recording, object()
        try:
            yield self.reads
        except BaseException:
            outer |= self.reads
            raise
        finally:
            self.reads, self._recording = outer, recording

    def remember(self, key: Hashable, compute: Callable[[], T]) -> T:
        """Compute something once in this run. Each use counts as reading all that it read, so it must not be lazy."""
        known = self._remembered.get(key)
        if known is None:
            if len(self._remembered) >= _MAX_REMEMBERED:
                self._remembered.clear()
                self._answers.clear()
            with self.recording() as read:
                known = self._remembered[key] = _Remembered(compute(), tuple(read))
        if known.last_used_in is not self._recording:
            known.last_used_in = self._recording
            self.reads.update(known.reads)
        value: T = known.value
        return value

    def recall(self, question: Question, kind: type[T], compute: Callable[[], T]) -> T:
        """As `remember`, across runs, and never inside a `memoized` function.

        All that it depends on, other than files and settings, is in the question.
        """
        final = self.memo.final
        if question not in final:
            final[question] = self._borrowed(question) or self._result_of(compute)
        self.reads.update(final[question].reads)
        return msgspec.msgpack.decode(final[question].value, type=kind)

    def ask(self, question: Question) -> Any:
        """The value of a `memoized` function."""
        known = self._answers.get(question)
        if known is None:
            if question not in self.memo.shared:
                self._work_out(question)
            result, key = self.memo.shared[question], keys.answer(question)
            self._heights[key] = max(result.height, self._heights.get(key, 0))
            known = self._answers[question] = _decoder(question[0]).decode(result.value), key
        self.reads.add(known[1])
        return known[0]

    def reads_last_time(self, paths: Collection[str]) -> int:
        """How many keys the last run's results about these files read, which tells roughly how long they took."""
        wanted = set(paths)
        counts = {it[-1]: result.count_of_reads for it, result in self._saved.memo.final.items() if it[-1] in wanted}
        return sum(counts.values())

    def knows(self, function: Callable[..., object], *arguments: str) -> bool:
        """Whether a `memoized` function's answer is on record."""
        return (_name_of(function), *arguments) in self.memo.shared

    @property
    def memo(self) -> Memo:
        """The results that hold for this snapshot, starting with those of the last run."""
        if self._memo is None:
            self._memo = Memo(Tree(self.snapshot.files, self.snapshot.links))
            self.inherit(self._saved.memo)
        return self._memo

    def resume(self, memo: Memo) -> None:
        """Go on from another process's results for this very snapshot."""
        self._memo = memo

    def inherit(self, source: Memo) -> None:
        def work_out(question: Question) -> None:
            # The question may make no sense in this snapshot. Whatever read it is then worked out again.
            with self.recording(), suppress(GateError, Unreadable, RecursionError):
                self._work_out(question)

        if source.shared or source.final:
            self.memo.inherit(source, self._facts_of_blob, work_out)

    def borrow_from(self, *others: Memo) -> None:
        """Take these results, and the last run's, only as they are asked for. It suits a look at a few files."""
        self._memo = self._memo or Memo(Tree(self.snapshot.files, self.snapshot.links))
        self._lenders = [Lender(memo, self._memo.tree) for memo in (*others, self._saved.memo)]

    def forget_other_versions(self, sibling: "Project") -> None:
        """Free the facts of the scripts that neither of the two has."""
        ids = {*self.snapshot.files.values(), *sibling.snapshot.files.values()}
        self._scripts.keep_only(lambda blob_id: blob_id in ids or is_supplied(blob_id))

    def keys_differing_from(self, other: "Project") -> dict[str, set[Key]]:
        return differing_keys(other.memo.tree, self.memo.tree, self._facts_of_blob, lambda key: True)

    def save(self) -> None:
        """Keep this snapshot's results for the next run."""
        is_lasting = self.cache.is_enabled and self.snapshot.kind != "overlay"
        if is_lasting and self._memo is not None:
            self._saved.save(self._memo)

    def _cache_key(self) -> str:
        return f"memo {code_version()} {self.snapshot.repository.root} {digest(repr(self.config))}"

    def _work_out(self, question: Question) -> None:
        compute = functools.partial(_function(question[0]), self, *question[1:])
        self.memo.shared[question] = self._borrowed(question) or self._result_of(compute)

    def _borrowed(self, question: Question) -> Result | None:
        def is_same(question: Question, value: bytes) -> bool:
            self.ask(question)
            return self.memo.shared[question].value == value

        for lender in self._lenders:
            if offer := lender.offer(question):
                with self.recording() as read, suppress(GateError, Unreadable, RecursionError):
                    if all(is_same(*each) for each in offer.inputs.items()):
                        return msgspec.structs.replace(offer.result, height=self._height_above(read))
        return None

    def _result_of(self, compute: Callable[[], object]) -> Result:
        with self.recording() as read:
            value = compute()
        return Result(msgspec.msgpack.encode(value), packed(read), self._height_above(read))

    def _height_above(self, read: set[Key]) -> int:
        return 1 + max(map(self._heights.__getitem__, read & self._heights.keys()), default=0)

    def _facts_of_blob(self, path: str, blob_id: str) -> Facts:
        def read(path: str) -> str:
            if self.snapshot.files.get(path) == blob_id:
                return self._text(path)
            return source_text(self.snapshot.repository.blob(blob_id))

        return self._scripts.facts(path, blob_id, read)


_FUNCTIONS: dict[str, Callable[..., object]] = {}


def memoized(function: Callable[Concatenate[Project, P], T]) -> Callable[Concatenate[Project, P], T]:
    """Stores a function of the project and some strings across runs. Its callers depend on its value alone.

    The value is plain data with no sets, whose order differs between runs. Callers share it and must not change it.
    """
    name = _name_of(function)
    _FUNCTIONS[name] = function

    @functools.wraps(function)
    def ask(project: Project, /, *arguments: Any) -> Any:
        return project.ask((name, *arguments))

    return ask  # type: ignore[return-value]


def _name_of(function: Callable[..., object]) -> str:
    return f"{function.__module__} {function.__name__}"


def _function(name: str) -> Callable[..., object]:
    if name not in _FUNCTIONS:
        importlib.import_module(name.partition(" ")[0])
    return _FUNCTIONS[name]


@functools.cache
def _decoder(name: str) -> msgspec.msgpack.Decoder[Any]:
    return msgspec.msgpack.Decoder(get_type_hints(_function(name))["return"])
