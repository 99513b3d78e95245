"""Holds commits to two full audits on a real repository, over random edits: `make exactness REPO=path`."""

import argparse
import gc
import random
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

from gate.vcs.change import staged_change
from tests.benchmarks.scratch import git, scratch_copy
from tests.support.exactness import AUDITS, FullAudits, comparable
from tests.support.marked import run

_VALUE = r"""(?:"[^"]*"|'[^']*'|\{[^{}]*\})"""
# By kind of file: what to find, and what to put in its place.
SCRIPT_EDITS = [
    (rf"\s(?:aria-label|aria-labelledby|alt|title|htmlFor|id|href|role|label|tooltip)={_VALUE}", ""),
    (r"\{\.\.\.\w+\}", ""),
    (r"\{(?:props\.)?children\}", ""),
    (r"\basChild\b", ""),
    (r"\bsr-only\b", "hidden"),
    (r"\b(bg|text)-(?:\w+-foreground|primary|background|card|muted|white)\b", r"\1-gray-300"),
    (r"(?s)<(label|button|a|span)\b(.*?)</\1>", r"<div\2</div>"),
    (r"(?s)<(div|span)\b(.*?)</\1>", r"<label\2</label>"),
    (r"(?s)<(div|span)\b(.*?)</\1>", r"<button\2</button>"),
    (r"styled\.(?:div|span)\b", "styled.button"),
    (r"styled\.(?:button|label|a)\b", "styled.div"),
    (r"<[A-Z]\w* [^<>]*/>", "<input />"),
    (r"(?<=>)\s*[A-Z][\w ]+\s*(?=</)", ""),
    (r"""(?<=[=:] )(["'])[A-Z][^"'\n]*\1""", '""'),
    (r"(?m)^export \* from .*\n", ""),
    (r"(?m)^export (?=const|function|class)", ""),
    (r"(?m)^export default (\w+);", r"export default () => <\1 />;"),
    (r"(?m)^import .*\n", ""),
    (r"\A", "// A comment that moves every line.\n"),
]
EDITS = {
    **dict.fromkeys((".tsx", ".jsx", ".ts", ".js"), SCRIPT_EDITS),
    ".css": [(r"(?m)(--[\w-]+:)[^;]+;", r"\1 #bbb;"), (r"(?m)^\s*--[\w-]+:[^;]+;\n", ""), (r"\A", "\n")],
    ".json": [(r'(?m)^\s*"[^"]+": .*,\n', ""), (r'/\*"\]', '/components/*"]')],
    ".svg": [(r"(<svg[^>]*>)", r"\1<title>A</title>")],
}


class Editor:
    def __init__(self, root, seed):
        self.root, self._chance = root, random.Random(seed)
        paths = [path for path in git(root, "ls-files", "-z").split("\0") if Path(path).suffix in EDITS]
        self._originals = {path: (root / path).read_text(errors="replace") for path in paths if "lock" not in path}
        imported = Counter(re.findall(r"""from ["'][^"']*?([\w-]+)["']""", "".join(self._originals.values())))
        # What many files depend on is what a scope can get wrong.
        self._weights = [self._weight(Path(path), imported) for path in self._originals]
        self._edited = []

    @staticmethod
    def _weight(path, imported):
        if path.suffix == ".css" or path.name in ("tsconfig.json", "tsconfig.app.json", "package.json"):
            return 20
        users = imported[path.parent.name if path.stem == "index" else path.stem]
        return (1 + min(users, 40)) * (1 if path.suffix.endswith("x") else 0.15)

    def edit_some(self):
        """Earlier edits are undone in time, so that the app stays an app."""
        while len(self._edited) > 12:
            path = self._edited.pop(0)
            (self.root / path).write_text(self._originals[path])
            (self.root / path).with_stem(f"{Path(path).stem}Moved").unlink(missing_ok=True)
        wanted = len(self._edited) + self._chance.randint(2, 5)
        while len(self._edited) < wanted:
            (path,) = self._chance.choices(list(self._originals), self._weights)
            if (self.root / path).exists() and self._edit(self.root / path):
                self._edited.append(path)

    def _edit(self, file):
        roll = self._chance.random()
        if roll < 0.03:
            file.unlink()
        elif roll < 0.06:
            file.rename(file.with_stem(f"{file.stem}Moved"))
        else:
            text = file.read_text(errors="replace")
            pattern, replacement = self._chance.choice(EDITS[file.suffix])
            if not (matches := list(re.finditer(pattern, text))):
                return False
            match = self._chance.choice(matches)
            file.write_text(text[: match.start()] + match.expand(replacement) + text[match.end() :])
        return True


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("repository", type=Path)
    parser.add_argument("--edits", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    # As in gate's own process. Collecting often would double the time.
    gc.set_threshold(1_000_000)
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        scratch_copy(options.repository, root)
        editor, slow_way, counts = Editor(root, options.seed), FullAudits(root), Counter()
        for number in range(1, options.edits + 1):
            editor.edit_some()
            git(root, "add", "-A")
            found = run(editor, staged_change, AUDITS, use_cache=True).findings
            expected, _ = slow_way.of_staged_change()
            counts.update(new=len(found), untouched=sum(bool(finding.cause) for finding in found))
            if difference := set(comparable(found)) ^ set(expected):
                counts["differences"] += 1
                print(
                    f"Edit {number} differs:", *sorted(difference)[:4], git(root, "diff", "--cached", "-U0"), sep="\n"
                )
            git(root, "commit", "-qm", f"Edit {number}", "--allow-empty")
            print(f"{number} edits, {counts['differences']} with a difference", end="\r", file=sys.stderr, flush=True)
    print(
        f"{options.edits} edits brought {counts['new']} findings, {counts['untouched']} of them in untouched files. "
        f"Edits with a difference from two full audits: {counts['differences']}."
    )
    return counts["differences"] > 0


if __name__ == "__main__":
    sys.exit(main())
