"""The line of source that a report shows for a finding."""

from typing import NamedTuple

from gate.core.finding import Finding

_MAX_MARKED, _MAX_AROUND = 100, 60


class Excerpt(NamedTuple):
    before: str
    marked: str
    after: str


def excerpt(finding: Finding) -> Excerpt:
    """The finding's first line, split around the offending code and cut if it is long."""
    line, start = finding.source_line.rstrip(), max(finding.column - 1, 0)
    end = finding.end_column - 1 if finding.end_line == finding.line else len(line)
    end = min(max(end, start + 1), start + _MAX_MARKED)
    before, after = line[:start], line[end:]
    if len(before) > _MAX_AROUND:
        before = "..." + before.lstrip()[-_MAX_AROUND:]
    if len(after) > _MAX_AROUND:
        after = after[:_MAX_AROUND] + "..."
    return Excerpt(before, line[start:end], after)
