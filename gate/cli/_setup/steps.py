"""One change to the repository, described before it is made."""

from pathlib import Path

from msgspec import Struct

from gate.core.errors import GateError
from gate.core.files import drafted


class Step(Struct, kw_only=True):
    # Whom the step is for, such as "husky".
    tool: str
    file: Path
    # None when the file already runs gate, or must be edited by hand.
    text: str | None = None
    executable: bool = False
    # Where the present file is kept, when it cannot be added to.
    move_to: Path | None = None
    # What the user must add, because gate cannot do it safely.
    by_hand: str = ""
    advice: str = ""

    def apply(self) -> None:
        if self.text is None:
            return
        file = self.file if self.move_to else self.file.resolve()
        try:
            with drafted(file, self.text.encode("utf-8", "surrogateescape")) as draft:
                if self.executable:
                    draft.chmod(draft.stat().st_mode | 0o111)
                if self.move_to:
                    file.rename(self.move_to)
        except OSError as error:
            raise GateError(f"{self.file} cannot be written: {error.strerror}.") from None


def read(file: Path) -> str:
    """Text that gives the same bytes back when a step writes it. Empty if there is no such file."""
    try:
        return file.read_bytes().decode("utf-8", "surrogateescape") if file.is_file() else ""
    except OSError as error:
        raise GateError(f"{file} cannot be read: {error.strerror}.") from None
