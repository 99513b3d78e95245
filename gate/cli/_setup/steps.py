"""One change to the repository, described before it is made."""

import os
from collections.abc import Callable
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from gate.core.errors import GateError
from gate.core.files import drafted
from gate.core.links import make_link
from gate.vcs.git import Repository


class Reach(Enum):
    """Whether a commit would reach gate."""

    YES = "a commit reaches gate. Only gate's own lines of the hook were run, and nothing was committed"
    UNKNOWN = "it is not proved that a commit reaches gate"
    # The project's usual set-up is still to come in this clone.
    NOT_YET = "a commit does not reach gate yet"
    NO = "a commit does not reach gate"


class Proof(NamedTuple):
    reach: Reach
    cause: str = ""


class Step(Struct, kw_only=True):
    # Whom the step is for, such as "husky".
    tool: str
    file: Path
    # None when the file already runs gate, or must be edited by hand.
    text: str | None = None
    # The file runs gate already, with lines that `text` brings up to date.
    is_upgrade: bool = False
    executable: bool = False
    # Where the present file is kept, when it cannot be added to.
    move_to: Path | None = None
    # What the user must add, because gate cannot do it safely.
    by_hand: str = ""
    advice: str = ""
    # Another file, without which this one has no effect.
    companion: "Step | None" = None
    # For a hook, once the step is applied.
    prove: Callable[[], Proof] | None = None

    def upgrading(self, text: str | None) -> "Step":
        return replace(self, text=text, is_upgrade=True)

    def apply(self) -> None:
        if self.text is None:
            return
        file = self.file if self.move_to else self.file.resolve()
        try:
            with drafted(file, self.text.encode("utf-8", "surrogateescape")) as draft:
                if self.executable:
                    draft.chmod(draft.stat().st_mode | 0o111)
                if self.move_to:
                    _move(file, self.move_to)
        except OSError as error:
            raise GateError(f"{self.file} cannot be written: {error.strerror}.") from None


def _move(file: Path, target: Path) -> None:
    """In another folder, links stand for the files that were beside it."""
    target.parent.mkdir(exist_ok=True)
    for other in file.parent.iterdir():
        link = target.with_name(other.name)
        if (
            other != file
            and not other.name.startswith(".gate-")
            and other.suffix != ".sample"
            and not os.path.lexists(link)
        ):
            make_link(str(link), file.parent.resolve() / other.name)
    file.rename(target)


def read(file: Path) -> str:
    """Text that gives the same bytes back when a step writes it. Empty if there is no such file."""
    try:
        return file.read_bytes().decode("utf-8", "surrogateescape") if file.is_file() else ""
    except OSError as error:
        raise GateError(f"{file} cannot be read: {error.strerror}.") from None


def is_ours(repository: Repository, file: Path) -> bool:
    return any(file.resolve().is_relative_to(folder) for folder in (repository.root, repository.common_dir))
