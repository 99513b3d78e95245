"""Runs the Python files that gate.toml names, as they are in the audited snapshot."""

import posixpath
import sys
import traceback
from contextlib import redirect_stdout
from types import ModuleType
from typing import NamedTuple

from gate.core.cache import digest
from gate.core.config import CONFIG_PATH, Config
from gate.core.errors import GateError, Unreadable
from gate.vcs.snapshot import Snapshot


class Plugin(NamedTuple):
    path: str
    source: str

    def load(self) -> ModuleType:
        """Each content is run once in a process."""
        name = f"gate_plugin_{digest(*self)}"
        if name not in sys.modules:
            # `dataclass` looks its module up while the file runs.
            module = sys.modules[name] = ModuleType(name)
            vars(module).update(__file__=self.path, __plugin__=self)
            try:
                with redirect_stdout(sys.stderr):
                    exec(compile(self.source, self.path, "exec", dont_inherit=True), vars(module))
            except (Exception, SystemExit) as error:
                del sys.modules[name]
                raise GateError(f"the plugin {self.path} could not be loaded: {described(error, self.path)}") from error
        return sys.modules[name]


def load_plugins(snapshot: Snapshot, config: Config) -> list[ModuleType]:
    return [_read(snapshot, path).load() for path in dict.fromkeys(map(posixpath.normpath, config.plugins))]


def _read(snapshot: Snapshot, path: str) -> Plugin:
    try:
        return Plugin(path, snapshot.text(path))
    except Unreadable as error:
        raise GateError(f"{CONFIG_PATH} names the plugin {path}, but {error}. Is it added to git?") from None


def described(error: BaseException, plugin: str) -> str:
    """The error, with the plugin's line that led to it."""
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == plugin]
    return f"{type(error).__name__}: {error}" + (f" ({plugin}:{lines[-1]})" if lines else "")
