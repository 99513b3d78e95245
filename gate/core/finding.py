"""What an audit reports."""

from typing import Literal

from msgspec import Struct

from gate.core.patch import Edit

Severity = Literal["error", "warning"]
AUDITS = ("design", "a11y", "custom", "bundle", "api")


class Note(Struct, frozen=True):
    """Another place that explains a finding, shown as "{text} at {path}:{line}"."""

    text: str
    path: str
    line: int


class Finding(Struct, kw_only=True, omit_defaults=True):
    """Lines and columns count from 1, in characters; `end_column` is one past the end."""

    rule: str
    audit: str
    severity: Severity
    path: str
    line: int
    column: int
    end_line: int
    end_column: int
    message: str
    fix: str
    source_line: str = ""
    id: str = ""
    # It is about a whole JSX element, and not about a value, a call or an import.
    is_on_element: bool = False
    # What is at fault, without layout: the element's code, or the value.
    content: str = ""
    # Tells apart several findings of one rule on one element.
    detail: str = ""
    # Measures of it, such as contrast ratios. Higher is better.
    scores: tuple[float, ...] = ()
    # The key of a defect that many places share. A file's audit has each use, and a run's result one finding for all.
    shared: str = ""
    # From the call site inwards; the last note is the host element.
    trail: tuple[Note, ...] = ()
    notes: tuple[Note, ...] = ()
    # The component called at the finding's place, if it is not a host element.
    component: str = ""
    # One edit in that component could mend this call and others like it.
    is_mendable_inside: bool = False
    # The changed file that broke this untouched one.
    cause: str = ""
    # Claude may waive a judgement, and never a proven finding.
    judgement: bool = False
    waive_reason: str = ""
    # A mechanical fix that leaves the look unchanged.
    edits: tuple[Edit, ...] = ()
    # A patch by Claude that passed gate's checks, as a unified diff.
    diff: str = ""
    # Labelled sRGB colours, such as ("text", "#777777").
    swatches: tuple[tuple[str, str], ...] = ()

    @property
    def signature(self) -> tuple[str, ...]:
        """All that names it, wherever in its file it is. Code hosts store fingerprints that are made from this."""
        return self.rule, self.path, *([self.detail] if self.is_on_element else []), self.content


class Unchecked(Struct, frozen=True):
    path: str
    reason: str
