"""Findings as Claude is shown them, with the code that it would otherwise spend a turn fetching."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby

from gate.core.errors import Unreadable
from gate.core.finding import Finding
from gate.core.rule import Rule
from gate.core.text import position
from gate.engine.patches.patch import offset_of
from gate.project.selection import SCRIPTS
from gate.syntax.tree.code import FUNCTIONS, Code, Source
from gate.syntax.tree.names import declaration
from gate.tools.audit import MAX_NOTES, described
from gate.tools.context import Context
from gate.tools.excerpt import clipped, numbered
from gate.tools.registry import ToolError

_LINES_AROUND = 5
_MAX_FINDING_LINES = 15
_MAX_IMPORT_LINES = 80
_MAX_DECLARATION_LINES = 6
_WIDTH = 400


class Dossier:
    """A line of code is sent once, however many findings concern it."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._files: dict[str, _File] = {}
        self._shown: dict[str, set[int]] = defaultdict(set)
        self.entries: dict[str, str] = {}
        self.size = 0

    def add(self, finding: Finding, room: int) -> bool:
        """Unless that takes it past `room` characters. The first finding always fits."""
        entry = _entry(finding)
        lines = {(path, line) for path, line in self._concerned(finding) if line not in self._shown[path]}
        size = self.size + len(entry) + sum(len(self._files[path].row(line)) + 1 for path, line in lines)
        if self.entries and size > room:
            return False
        self.entries[finding.id], self.size = entry, size
        for path, line in lines:
            self._shown[path].add(line)
        return True

    def section(self, group: Sequence[Finding], rule: Rule | None, remark: str = "") -> list[str]:
        """A heading and the entries of those that were added, for findings of one rule on one component."""
        shown = [self.entries[finding.id] for finding in group if finding.id in self.entries]
        component = group[0].component and f" on {clipped(group[0].component, 80)}"
        title = f"## {group[0].rule}{component} ({remark}{len(shown)} of {len(group)} shown)"
        return [f"{title}\n{clipped(rule.summary, 300) if rule else ''}".rstrip(), *shown] if shown else []

    def code(self) -> Iterator[str]:
        for path, lines in sorted(self._shown.items()):
            runs = groupby(enumerate(sorted(lines)), lambda pair: pair[1] - pair[0])
            if text := "\n[…]\n".join("\n".join(self._files[path].row(line) for _, line in run) for _, run in runs):
                yield f'<code path="{path}">\n{text}\n</code>'

    def _concerned(self, finding: Finding) -> Iterator[tuple[str, int]]:
        last = min(finding.end_line, finding.line + _MAX_FINDING_LINES)
        own = self._file(finding.path)
        wanted: list[tuple[str, Iterable[int]]] = [
            (finding.path, range(finding.line - _LINES_AROUND, last + _LINES_AROUND + 1)),
            (finding.path, own.in_scope_at(finding.line, finding.column)),
        ]
        for note in (*(*finding.trail, *finding.notes)[:MAX_NOTES], *finding.trail[-1:]):
            wanted.append((note.path, range(note.line - 3, note.line + _LINES_AROUND + 1)))
        for step in finding.trail[-1:]:
            wanted.append((step.path, self._file(step.path).in_scope_at(step.line)))
        return ((path, n) for path, lines in wanted for n in lines if 1 <= n <= len(self._file(path).lines))

    def _file(self, path: str) -> "_File":
        if path not in self._files:
            try:
                self._files[path] = _File(path, self._context.text(path))
            except ToolError:
                self._files[path] = _File(path, "")
        return self._files[path]


def _entry(finding: Finding) -> str:
    facts = described(finding)
    parts = [
        f'<finding id="{finding.id}" kind="{"judgement" if finding.judgement else "proven"}">',
        f"{finding.path}:{finding.line}:{finding.column}: {facts['message']}",
        *(f"Note: {note}" for note in facts["notes"]),
        f"The rule's own fix: {facts['fix']}",
        "</finding>",
    ]
    return "\n".join(parts)


class _File:
    def __init__(self, path: str, text: str) -> None:
        self._source = Source(path, text)
        self.lines = text.removesuffix("\n").split("\n") if text else []

    def row(self, line: int) -> str:
        return numbered(self.lines, line, line, _WIDTH)

    def in_scope_at(self, line: int, column: int | None = None) -> Iterator[int]:
        """The imports, and of each function around the place, its parameters and what it gets from hooks."""
        if self._root is None or line > len(self.lines):
            return
        imports = [n for part in self._root.parts if part.kind == "import_statement" for n in self._lines_of(part)]
        yield from imports[:_MAX_IMPORT_LINES]
        place = self._root.at(offset_of(self._source.text, line, column or len(self.lines[line - 1]) or 1))
        for function in (code for code in place.ancestors() if code.kind in FUNCTIONS):
            statements = function["body"].parts if function["body"].kind == "statement_block" else []
            for code in (function["parameters"] or function["parameter"], *filter(_calls_an_import, statements)):
                yield from self._lines_of(code)[:_MAX_DECLARATION_LINES]

    @cached_property
    def _root(self) -> Code | None:
        try:
            return self._source.root if self._source.path.endswith(SCRIPTS) else None
        except Unreadable:
            return None

    def _lines_of(self, code: Code) -> range:
        first, last = (position(self._source.text, offset)[0] for offset in (code.start, code.end))
        return range(first, last + 1)


def _calls_an_import(statement: Code) -> bool:
    """As in `const { t } = useLingui()` and `const t = await getTranslations()`."""
    call = statement.part(0)["value"].bare
    if statement.kind != "lexical_declaration" or call.kind != "call_expression":
        return False
    declared = declaration(call, call["function"].text.partition(".")[0], "value")
    return declared is not None and declared.imported is not None
