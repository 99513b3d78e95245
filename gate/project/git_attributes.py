"""What a snapshot's own `.gitattributes` files call generated or vendored.

`git check-attr` would add the settings of this machine, and cannot see edits that are only in memory.
"""

import re
from collections.abc import Iterator

from msgspec import Struct

from gate.core.errors import Unreadable
from gate.core.globs import whole_path_pattern
from gate.core.left_out import Reason
from gate.project.project import Project, memoized

_REASONS = {"linguist-generated": Reason.GENERATED_ATTRIBUTE, "linguist-vendored": Reason.VENDORED_ATTRIBUTE}
_WILDCARD = re.compile(r"\*+/?|[?\\]|\[.*\]")
_LINE = re.compile(r'^[ \t]*(?:"([^"\n]*)"|([^#!\s]\S*))[ \t]+(.*)', re.MULTILINE)


class Marking(Struct, array_like=True):
    """One attribute on one line."""

    # That of the `.gitattributes`, with its slash.
    folder: str
    pattern: str
    reason: Reason
    is_set: bool

    def covers(self, path: str) -> bool:
        if not path.startswith(self.folder):
            return False
        subject = path[len(self.folder) :] if "/" in self.pattern else path.rpartition("/")[2]
        return whole_path_pattern(self.pattern.removeprefix("/")).fullmatch(subject) is not None


@memoized
def _markings(project: Project) -> list[Marking]:
    """Later ones override earlier ones."""
    files = [path for path in project.paths_ending(".gitattributes") if f"/{path}".endswith("/.gitattributes")]
    lines = [line for path in sorted(files, key=len) for line in _lines(project, path)]
    macros = {name[6:]: words for folder, name, words in lines if name.startswith("[attr]") and not folder}
    return [
        Marking(folder, pattern, reason, is_set)
        for folder, pattern, words in lines
        if not pattern.startswith("[attr]")
        for word in words
        for reason, is_set in _settings([*macros.get(word, ()), word])
    ]


class Attributes:
    def __init__(self, project: Project) -> None:
        self._markings = _markings(project)
        # Few paths hold any of these, and looking for them is far quicker than trying each pattern.
        plain_parts = (max(_WILDCARD.split(f"{it.folder}*{it.pattern.lstrip('/')}"), key=len) for it in self._markings)
        self._hint = re.compile("|".join(map(re.escape, plain_parts)))

    @property
    def patterns(self) -> list[str]:
        """From the repository's root."""
        return [marking.folder + marking.pattern.lstrip("/") for marking in self._markings]

    def of(self, path: str) -> list[Marking]:
        """Those that are in force for a file."""
        if not self._markings or not self._hint.search(path):
            return []
        last = {marking.reason: marking for marking in self._markings if marking.covers(path)}
        return [marking for marking in last.values() if marking.is_set]


def _lines(project: Project, path: str) -> list[tuple[str, str, list[str]]]:
    try:
        found = _LINE.findall(project.text(path))
    except Unreadable:
        return []
    return [(path.removesuffix(".gitattributes"), quoted or bare, words.split()) for quoted, bare, words in found]


def _settings(words: list[str]) -> Iterator[tuple[Reason, bool]]:
    for word in words:
        name, _, value = word.lstrip("-!").partition("=")
        if name in _REASONS:
            yield _REASONS[name], word[0] not in "-!" and value != "false"
