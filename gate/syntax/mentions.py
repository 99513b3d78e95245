"""The names that a file imports and exports, found without parsing. It may list too many, and only narrows a search."""

import re
from functools import lru_cache

_IMPORT = re.compile(r"""port\b([^'"`;()=]{0,4000}?)from\s*["']([^"'\n]+)["']""")
_EXPORT = re.compile(
    r"export\s+(?:(?:async|abstract|const|let|var|function|class|enum)\b[\s*]*)*(?:\*\s*as\s+)?(\{[^}]*\}|[\w$]+|\*)"
)
_WORD = re.compile(r"[\w$]+|\*")
_SUFFIX = re.compile(r"(?:/index)?(?:\.[cm]?[jt]sx?)?/?$")


def imported_from(text: str, words: set[str]) -> list[str]:
    """The specifiers of the imports that name one of these words."""
    return [specifier for names, specifier in _IMPORT.findall(text) if not words.isdisjoint(_WORD.findall(names))]


def outline(text: str) -> tuple[str, str]:
    """What it mentions and what it exports, each as words with a space on both sides.

    It mentions the names that it imports, and the `stem` of each module that it imports them from, after a `*`
    if it takes them all.
    """
    mentions = set[str]()
    for names, specifier in _IMPORT.findall(text):
        mentions.update(_WORD.findall(names))
        mentions.add("*" + stem(specifier) if "*" in names else stem(specifier))
    exports = _WORD.findall(" ".join(_EXPORT.findall(text)))
    return f" {' '.join(sorted(mentions))} ", f" {' '.join(exports)} "


@lru_cache(maxsize=20_000)
def stem(path: str) -> str:
    """The last part of a path or a specifier, the same for `./a`, `../a.js` and `src/a/index.ts`."""
    name = _SUFFIX.sub("", path, count=1).rpartition("/")[2]
    return "/" + ("." if name == ".." else name.replace(" ", "_"))
