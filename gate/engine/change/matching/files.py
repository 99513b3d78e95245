"""Which file became which, and where its lines went."""

from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress

from gate.core.errors import Unreadable
from gate.core.text import decode, without_layout
from gate.engine.change.matching.sequences import kept, mostly_equal, same_keys
from gate.engine.change.matching.traits import phrases, without_variables
from gate.project.project import Project
from gate.project.selection import SCRIPTS


class Files:
    def __init__(self, before: Project, after: Project, of_interest: Iterable[str]) -> None:
        """Renames are sought among scripts, and among other files of the same types as those `of_interest`."""
        self.before, self.after = before, after
        self.changed = before.snapshot.changed_paths(after.snapshot)
        types = (*SCRIPTS, *{path[path.rfind(".") :] for path in of_interest})
        changed = sorted(path for path in self.changed if path.endswith(types))
        self.removed = [path for path in changed if path not in after.snapshot.files]
        self.added = [path for path in changed if path not in before.snapshot.files]
        self._new_names: dict[str, str] = {}
        self._old_names: dict[str, str] = {}
        self._kept_lines: dict[str, dict[int, int]] = {}
        self._find_renames()

    def path_after(self, path: str) -> str:
        return self._new_names.get(path, path)

    def path_before(self, path: str) -> str:
        return self._old_names.get(path, path)

    def line_before(self, path: str, line: int) -> int | None:
        """For a line after the change. None if it is new or edited."""
        if path not in self.changed:
            return line
        if path not in self._kept_lines:
            texts = text_of(self.before, self.path_before(path)), text_of(self.after, path)
            old, new = ([without_layout(line) for line in text.split("\n")] for text in texts)
            self._kept_lines[path] = {j + 1: i + 1 for i, j in kept(old, new)}
        return self._kept_lines[path].get(line)

    def _find_renames(self) -> None:
        self._rename_equal(lambda project, path: project.snapshot.files.get(path))
        self._rename_equal(lambda project, path: without_variables(text_of(project, path)))
        removed, added = self._not_renamed()
        old = [phrases(text_of(self.before, path)) for path in removed]
        for i, j in mostly_equal(old, [phrases(text_of(self.after, path)) for path in added], 0.5):
            self._rename(removed[i], added[j])

    def _rename_equal(self, key: Callable[[Project, str], Hashable]) -> None:
        removed, added = self._not_renamed()
        old, new = ([key(self.before, path)] for path in removed), ([key(self.after, path)] for path in added)
        for i, j in same_keys(old, new):
            self._rename(removed[i], added[j])

    def _not_renamed(self) -> tuple[list[str], list[str]]:
        removed = [path for path in self.removed if path not in self._new_names]
        added = [path for path in self.added if path not in self._old_names]
        return (removed, added) if removed and added else ([], [])

    def _rename(self, old: str, new: str) -> None:
        self._new_names[old], self._old_names[new] = new, old


def text_of(project: Project, path: str) -> str:
    """Even of a file that cannot be audited. Without its zero bytes, code in UTF-16 reads as it does in UTF-8."""
    with suppress(Unreadable):
        return project.text(path)
    with suppress(Unreadable):
        return decode(project.snapshot.read(path).replace(b"\0", b""))
    return ""
