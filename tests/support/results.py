"""Results to render, made without running an audit."""

from gate.core.agent_outcome import AgentOutcome
from gate.core.bundle_result import BundleResult
from gate.core.finding import Finding, Note, Unchecked
from gate.core.loosening import Loosening
from gate.core.result import ReleaseCounts, Result

# Text that would act on a terminal, a CI runner, Markdown or HTML.
ACTIVE = (
    "x\x1b[2J\x9b1A\r::error::a\n::add-mask::b\n  ::stop-commands::c ##[error]d \u202e\u2028::debug::e "
    "<img src=x onerror=document.write(1)></script> ![i](https://example.invalid/i) | `` %0A {0}\udcff"
)


def finding(**fields):
    defaults = {
        "id": "3f9c1a",
        "rule": "button-name",
        "audit": "a11y",
        "severity": "error",
        "path": "src/Toolbar.tsx",
        "line": 14,
        "column": 7,
        "end_line": fields.get("line", 14),
        "end_column": 36,
        "message": "<IconButton> renders a button with no accessible name",
        "fix": 'Add aria-label="Delete row".',
        "source_line": "      <IconButton onClick={remove}><Trash /></IconButton>",
        "content": "<IconButton onClick={remove}>",
    }
    return Finding(**defaults | fields)


def result(*findings, **fields):
    return Result(**{"findings": list(findings), "subject": "the staged change", "files": 1} | fields)


def active_result():
    """A result in which every piece of text that gate does not write itself is `ACTIVE`."""
    notes = (Note(ACTIVE, ACTIVE, 1),)
    texts = dict.fromkeys(("path", "message", "fix", "source_line", "component", "cause", "diff"), ACTIVE)
    return result(
        *[finding(**texts, trail=notes, notes=notes, swatches=((ACTIVE, ACTIVE),))] * 20,
        finding(path="::error::f/a.tsx", waive_reason=ACTIVE),
        subject=ACTIVE,
        is_full_audit=True,
        unchecked=[Unchecked(ACTIVE, ACTIVE)],
        notices=[ACTIVE],
        owners={ACTIVE: [ACTIVE], "::error::f/a.tsx": []},
        releases=[ReleaseCounts(ACTIVE, {"img-alt": 1}), ReleaseCounts("now", {})],
        loosened=[Loosening(ACTIVE, ACTIVE)],
        bundle=BundleResult(status="not-measured", summary=ACTIVE),
        agent=AgentOutcome(status="ran", summary=ACTIVE, model=ACTIVE),
    )
