"""The Node process in which the real package renders. It is started again after a component hangs or ends it."""

import io
import math
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue

import msgspec
from msgspec import Struct

from gate.audits.bundle.commands import Deadline, log_ending, run, started
from gate.audits.bundle.errors import NotMeasured
from gate.core.errors import GateError
from gate.learn.installed import SCRIPTS, Installed, explained, toolkit
from gate.learn.uses import Use

OUT_OF_TIME = "the time ran out"
_SECONDS_TO_RENDER = 10
_SECONDS_TO_START = 300


class Dom(Struct):
    tag: str
    attributes: dict[str, str]
    children: "list[Dom | str]"


class Seen(Struct):
    """What one use gave."""

    error: str = ""
    nodes: list[Dom | str] = []
    # The elements around and beside the subject, each with its text.
    outside: list[Dom] = []
    # React contexts, by number: those that anything asked for, and those that the subject gives its children.
    reads: list[int] = []
    provides: list[int] = []


class Export(Struct):
    module: str
    # The first name under which the package exports this component.
    same_as: str
    props: list[str]
    values: dict[str, list[str]]


class Catalog(Struct):
    components: dict[str, Export]
    # Why a module could not be loaded.
    errors: dict[str, str]


class Crashed(Exception):
    """The message says what the component did."""


class Session:
    def __init__(self, package: Installed, folder: Path, environment: dict[str, str]) -> None:
        self._package, self._folder, self._environment = package, folder, environment
        self._running = ExitStack()
        self._seen: dict[bytes, Seen] = {}
        self.catalog = self._start()
        # After it, nothing more is rendered.
        self.deadline = Deadline(math.inf)

    def close(self) -> None:
        self._running.close()

    def render(self, uses: Sequence[Use]) -> list[Seen]:
        keys = [msgspec.json.encode(use) for use in uses]
        if new := [key for key in dict.fromkeys(keys) if key not in self._seen]:
            if self.deadline.left <= 0:
                raise Crashed(OUT_OF_TIME)
            (self._folder / "batch").write_bytes(b"[%b]" % b",".join(new))
            # If the process has ended, the wait for its answer says so.
            with suppress(OSError):
                self._asks.write(b"\n")
            try:
                for key in new:
                    self._seen[key] = _decoded(self._answer(_SECONDS_TO_RENDER))
            except Crashed:
                self._start()
                raise
        return [self._seen[key] for key in keys]

    def one(self, use: Use) -> Seen:
        return self.render([use])[0]

    def forget(self) -> None:
        """Frees the answers so far."""
        self._seen.clear()

    def _start(self) -> Catalog:
        self.close()
        log = self._running.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        command: list[str | Path] = ["node", SCRIPTS / "serve.mjs", self._folder / "job.json"]
        # What the package writes beside itself lands in the temporary folder.
        self._process = self._running.enter_context(
            started(command, self._folder, self._environment, log, answers=True)
        )
        assert self._process.stdin is not None
        self._asks, self._answers = self._running.enter_context(self._process.stdin), SimpleQueue[bytes]()
        threading.Thread(target=_pass_lines, args=(self._process.stdout, self._answers), daemon=True).start()
        try:
            return msgspec.json.decode(self._answer(_SECONDS_TO_START), type=Catalog)
        except Crashed as crash:
            ending = log_ending(log, self._environment)
            self.close()
            raise GateError(f"{self._package.name} could not be loaded: {crash}.\n{ending}".strip()) from None

    def _answer(self, seconds: float) -> bytes:
        end = time.monotonic() + seconds
        while True:
            with suppress(Empty):
                return self._answers.get(timeout=0.1)
            if self._process.poll() is not None:
                raise Crashed("it ends the process")
            if time.monotonic() > end:
                raise Crashed("it hangs")


def _pass_lines(pipe: io.RawIOBase, lines: SimpleQueue[bytes]) -> None:
    with io.BufferedReader(pipe) as stream:
        for line in stream:
            if line.endswith(b"\n"):
                lines.put(line)


def _decoded(line: bytes) -> Seen:
    try:
        return msgspec.json.decode(line, type=Seen)
    except msgspec.DecodeError:
        return Seen(error="its text is not valid Unicode")


@contextmanager
def session_with(package: Installed, modules: list[str], environment: dict[str, str]) -> Iterator[Session]:
    tools = toolkit(environment, Deadline(2 * _SECONDS_TO_START))
    with tempfile.TemporaryDirectory(prefix="gate-learn-") as name:
        folder = Path(name)
        paths = {"toolkit": tools, "home": package.home, "bundle": folder / "bundle.mjs", "batch": folder / "batch"}
        job = {"package": package.name, "modules": modules} | {name: str(path) for name, path in paths.items()}
        (folder / "job.json").write_bytes(msgspec.json.encode(job))
        command: list[str | Path] = ["node", SCRIPTS / "bundle.cjs", folder / "job.json"]
        try:
            run("esbuild", command, folder, environment, Deadline(_SECONDS_TO_START))
        except NotMeasured as failure:
            raise explained(f"{package.name} could not be loaded", failure) from None
        session = Session(package, folder, environment)
        try:
            yield session
        finally:
            session.close()
