"""Puts newly learned blocks into a stub, and keeps whatever the team wrote, changed or deleted there."""

import re
import textwrap
from collections.abc import Collection, Mapping
from typing import NamedTuple

from gate.core.cache import digest
from gate.learn.write import IMPORTS
from gate.project.modules.stub_versions import LEARNED_FROM

_BLOCK = re.compile(r"^// learned (\S+) ([0-9a-f]{6})[ \t]*\n(.*?)^// end[ \t]*$\n?", re.MULTILINE | re.DOTALL)
_RECORD = re.compile(r"^/\* Drafted so far[^\n]*\n(.*?)\*/\n?", re.MULTILINE | re.DOTALL)
_HEAD = """ by `gate learn`.
// Edit it freely: learning again replaces only the blocks that nobody has changed.
"""


class Merged(NamedTuple):
    text: str
    # The exports that were learned, for which the team's own text was kept.
    kept: list[str]


def merged(old: str, source: str, blocks: Mapping[str, str], exported: Collection[str]) -> Merged:
    """`source` is the package with its version, and `exported` has the names that the old text exports."""
    record = _RECORD.search(old)
    drafted = set(record[1].split()) if record else set()
    untouched = {it[1] for it in _BLOCK.finditer(old) if it[2] == _checksum(it[3])}
    theirs = _BLOCK.sub(lambda it: "" if it[1] in untouched else it[0], _RECORD.sub("", old))
    kept = [it for it in blocks if it not in untouched and (it in exported or it in drafted or _declares(theirs, it))]
    new = {name: code for name, code in blocks.items() if name not in kept}
    parts = [
        _with_head(theirs, source),
        *(f"// learned {it} {_checksum(code)}\n{code}\n// end" for it, code in new.items()),
    ]
    # What the team kept may use a context that the new draft does without, and the other way round.
    for context in sorted(set(re.findall(r"\bIn_\w+", "\n".join(parts)))):
        if not _declares("\n".join(parts), context):
            code = f"const {context} = createContext(undefined);"
            parts.append(f"// learned {context} {_checksum(code)}\n{code}\n// end")
    names = textwrap.fill(" ".join(sorted({*blocks, *(drafted - untouched)})), 110)
    parts.append(f"/* Drafted so far. Take a name out to have its deleted block learned again.\n{names} */\n")
    return Merged("\n\n".join(parts), kept)


def _checksum(code: str) -> str:
    """A formatter changes none of this."""
    return digest(re.sub(r"""[\s;,()'"`]""", "", code))[:6]


def _declares(text: str, name: str) -> bool:
    return bool(re.search(rf"^(?:export )?(?:const|let|function|class) {re.escape(name)}\b", text, re.MULTILINE))


def _with_head(text: str, source: str) -> str:
    line = f"// Learned from {source}"
    text = LEARNED_FROM.sub(lambda _: line, text, 1) if LEARNED_FROM.search(text) else line + _HEAD + text
    imported = set(re.findall(r"\w+", " ".join(re.findall(r"^import\b[^;\"']*", text, re.MULTILINE))))
    comment = re.match(r"(?://.*\n)*", text)
    end, imports = comment.end() if comment else 0, ""
    for module, names in IMPORTS.items():
        if missing := [name for name in names if name not in imported and not _declares(text, name)]:
            imports += f'import {{ {", ".join(missing)} }} from "{module}";\n'
    return re.sub(r"\n{3,}(?=// learned |$)", "\n\n", text[:end] + imports + text[end:]).rstrip()
