"""Runs the Python files that gate.toml names, as they are in the audited snapshot."""

import posixpath
import sys
import traceback
from contextlib import redirect_stdout
from types import ModuleType

from gate.core.cache import digest
from gate.core.config import CONFIG_PATH, Config
from gate.core.errors import GateError, Unreadable
from gate.vcs.snapshot import Snapshot


def load_plugins(snapshot: Snapshot, config: Config) -> list[ModuleType]:
    """Each content is run once in a process."""
    return [_load(snapshot, path) for path in dict.fromkeys(map(posixpath.normpath, config.plugins))]


def _load(snapshot: Snapshot, path: str) -> ModuleType:
    try:
        source = snapshot.text(path)
    except Unreadable as error:
        raise GateError(f"{CONFIG_PATH} names the plugin {path}, but {error}. Is it added to git?") from None
    name = f"gate_plugin_{digest(path, source)}"
    if name not in sys.modules:
        # `dataclass` looks its module up while the file runs.
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = path
        try:
            with redirect_stdout(sys.stderr):
                exec(compile(source, path, "exec", dont_inherit=True), vars(module))
        except (Exception, SystemExit) as error:
            del sys.modules[name]
            raise GateError(f"the plugin {path} could not be loaded: {described(error, path)}") from error
    return sys.modules[name]


def described(error: BaseException, plugin: str) -> str:
    """The error, with the plugin's line that led to it."""
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == plugin]
    return f"{type(error).__name__}: {error}" + (f" ({plugin}:{lines[-1]})" if lines else "")
