"""What every command starts from."""

from pathlib import Path
from typing import Self

from gate.core.cache import Cache
from gate.core.config import CONFIG_PATH, Config, parse_config
from gate.core.errors import GateError, Unreadable
from gate.vcs.git import Repository
from gate.vcs.snapshot import Snapshot


class Workspace:
    """A repository and its cache, open for the length of a `with` block."""

    def __init__(self, folder: Path, *, use_cache: bool = True, may_run_code: bool = True) -> None:
        self.repository = Repository(folder)
        self.cache = Cache(self.repository.state_dir / "cache.db" if use_cache else None)
        # False keeps the repository's Python from being loaded and its apps from being built.
        self.may_run_code = may_run_code

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.cache.close()
        self.repository.close()


def read_config(snapshot: Snapshot) -> Config:
    if CONFIG_PATH not in snapshot.files and CONFIG_PATH not in snapshot.links:
        return Config()
    try:
        return parse_config(snapshot.text(CONFIG_PATH))
    except Unreadable as error:
        raise GateError(f"{CONFIG_PATH} cannot be read: {error}.") from None
