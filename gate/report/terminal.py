"""The report for people, in the manner of rustc and Ruff."""

import unicodedata
from collections import Counter
from collections.abc import Iterator

from gate.core.finding import Finding
from gate.core.result import Result
from gate.report import loosened, wording
from gate.report.excerpt import excerpt
from gate.report.safe_text import one_line, plain
from gate.report.tables import Table, backlog_tables, bundle_tables, overview_tables
from gate.report.warning_groups import MOST_LISTED, Shown, shown

_BOLD, _DIM, _RED, _GREEN, _YELLOW, _BLUE = "1", "2", "1;31", "1;32", "1;33", "1;34"


def render(result: Result, colour: bool = False) -> str:
    blocks = ("\n".join(block) for block in _Writer(colour).blocks(result))
    return "\n\n".join(filter(None, blocks)) + "\n"


def render_table(table: Table, colour: bool = False) -> str:
    return "\n".join(_Writer(colour).table(table))


class _Writer:
    def __init__(self, colour: bool) -> None:
        self._colour = colour

    def blocks(self, result: Result) -> Iterator[Iterator[str]]:
        chosen = shown(result)
        by_cause: dict[str, list[Finding]] = {"": []}
        for finding in chosen.in_full:
            by_cause.setdefault(finding.cause, []).append(finding)
        for cause, findings in by_cause.items():
            if cause:
                yield self._cause(cause, findings)
            yield from map(self._finding, findings)
        yield from map(self._group, chosen.groups)
        yield self._not_shown(chosen)
        yield from map(self.table, (*overview_tables(result), *backlog_tables(result)))
        if result.bundle is not None and result.bundle.status == "fail":
            yield from map(self.table, bundle_tables(result, limit=5))
        yield self._remarks(result)
        yield self._ending(result)

    def _paint(self, text: str, style: str) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if self._colour and text else text

    def _cause(self, cause: str, findings: list[Finding]) -> Iterator[str]:
        files = wording.counted(len({finding.path for finding in findings}), "untouched file")
        heading = f"The change to {cause} causes {wording.counted(len(findings), 'finding')} in {files}:"
        yield self._paint(one_line(heading), _BOLD)

    def _finding(self, finding: Finding) -> Iterator[str]:
        label = wording.label(finding)
        style = {"error": _RED, "warning": _YELLOW, "waived": _GREEN}[label]
        margin = " " * max(len(str(finding.line)), 2)
        message = self._paint(one_line(finding.message), _BOLD)
        yield f"{self._paint(one_line(f'{label}[{finding.rule}]'), style)}: {message}"
        yield f"{margin}{self._paint('-->', _BLUE)} {one_line(finding.path)}:{finding.line}:{finding.column}"
        if finding.source_line.strip():
            yield from self._source(finding, margin, style)
        for note in (*finding.trail, *finding.notes):
            yield from self._remark(margin, "note", one_line(wording.placed(note)))
        if finding.waive_reason:
            yield from self._remark(margin, "reason", finding.waive_reason)
            keep = "to make it permanent, run `gate fix` on this file, which writes:"
            yield from self._remark(margin, "help", f"{keep}\n// {wording.suppression(finding)}")
        elif finding.fix:
            yield from self._remark(margin, "fix", finding.fix)
        if finding.diff:
            yield from self._remark(margin, "patch", "checked by gate; `gate fix` applies it")
            for line in plain(finding.diff).splitlines():
                yield f"{margin}   {self._paint(line, {'+': '32', '-': '31'}.get(line[:1], _DIM))}"

    def _group(self, warnings: list[Finding]) -> Iterator[str]:
        first, *others = warnings
        yield from self._finding(first)
        margin = " " * max(len(str(first.line)), 2)
        if first.cause:
            yield from self._remark(margin, "note", one_line(f"caused by the change to {first.cause}"))
        for it in others[:MOST_LISTED]:
            yield from self._remark(margin, "also", one_line(f"{it.path}:{it.line}:{it.column}: {it.message}"))
        if rest := others[MOST_LISTED:]:
            files = wording.counted(len({it.path for it in rest}), "file")
            yield from self._remark(margin, "also", f"{len(rest):,} more in {files}")

    def _not_shown(self, chosen: Shown) -> Iterator[str]:
        if chosen.counted:
            tally = ", ".join(f"{count:,} {rule}" for rule, count in Counter(it.rule for it in chosen.counted).items())
            yield f"{self._paint('more warnings', _YELLOW)}: {one_line(tally)}"
        if chosen.counted or any(len(group) > 1 for group in chosen.groups):
            yield f"{self._paint('help', _BLUE)}: `gate run --strict` shows every warning in full."

    def _source(self, finding: Finding, margin: str, style: str) -> Iterator[str]:
        parts = excerpt(finding)
        before, to_end, whole = (one_line("".join(parts[:count]).replace("\t", "  ")) for count in (1, 2, 3))
        gutter = self._paint(f"{margin} |", _BLUE)
        yield gutter
        yield f"{self._paint(f'{finding.line:>{len(margin)}} |', _BLUE)} {whole}"
        yield f"{gutter} {' ' * _width(before)}{self._paint('^' * max(_width(to_end) - _width(before), 1), style)}"

    def _remark(self, margin: str, label: str, text: str) -> Iterator[str]:
        first, *rest = plain(text.strip()).split("\n")
        yield f"{margin} {self._paint('=', _BLUE)} {self._paint(label, _BOLD)}: {first}"
        yield from (f"{margin}{' ' * (len(label) + 5)}{line}".rstrip() for line in rest)

    def table(self, table: Table) -> Iterator[str]:
        yield self._paint(one_line(table.title), _BOLD)
        rows = [[one_line(cell) for cell in row] for row in (table.header, *table.rows)]
        widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
        figures = table.figure_columns()
        for row in rows:
            gaps = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
            cells = (gap + cell if right else cell + gap for cell, gap, right in zip(row, gaps, figures, strict=True))
            line = f"  {'  '.join(cells)}".rstrip()
            yield self._paint(line, _DIM) if row is rows[0] else line

    def _remarks(self, result: Result) -> Iterator[str]:
        for text in loosened.sentences(result):
            yield f"{self._paint('loosened', _RED if result.strict else _YELLOW)}: {one_line(text)}"
        for file in result.unchecked:
            yield f"{self._paint('unchecked', _YELLOW)}: {one_line(file.path)}: {one_line(file.reason)}"
        for notice in wording.notices(result):
            yield f"{self._paint('note', _BLUE)}: {_hanging(notice)}"
        if result.bundle is not None:
            style = {"pass": _GREEN, "fail": _RED}.get(result.bundle.status, _YELLOW)
            yield f"{self._paint(f'bundle[{result.bundle.status}]', style)}: {_hanging(result.bundle.summary)}"
        if fixable := sum(bool(finding.edits) and not finding.waive_reason for finding in result.findings):
            help_text = f"`gate fix` with the same arguments mends {wording.counted(fixable, 'finding')}."
            yield f"{self._paint('help', _BLUE)}: {help_text}"
        yield from map(_hanging, wording.agent_lines(result.agent))

    def _ending(self, result: Result) -> Iterator[str]:
        yield self._paint(one_line(wording.verdict(result)), _RED if result.blocks else _GREEN)
        yield wording.counts(result)


def _hanging(text: str) -> str:
    """Later lines are indented, so that none can pass for one of gate's own."""
    return plain(text.strip()).replace("\n", "\n  ")


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    spacing = (character for character in text if unicodedata.category(character) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in spacing)
