"""The sentences that every report shares."""

from gate.core.agent_outcome import AgentOutcome
from gate.core.finding import Finding, Note
from gate.core.left_out import LeftOut, Reason
from gate.core.result import Result
from gate.report.loosened import effect
from gate.report.safe_text import one_line

_MAX_PACKAGES = 5


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."


def label(finding: Finding) -> str:
    return "waived" if finding.waive_reason else finding.severity


def by_severity(findings: list[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: ("error", "warning", "waived").index(label(finding)))


def placed(note: Note) -> str:
    return f"{note.text} at {note.path}:{note.line}"


def verdict(result: Result) -> str:
    """Such as "Blocked: 1 error and 2 warnings in the staged change."."""
    waived = [finding for finding in result.findings if finding.waive_reason]
    errors = sum(finding.severity == "error" and not finding.waive_reason for finding in result.findings)
    warnings = len(result.findings) - len(waived) - errors
    numbers = {"error": errors, "warning": warnings, "waived finding": len(waived)}
    if result.strict:
        numbers["unchecked file"] = len(result.unchecked)
    parts = [counted(number, noun) for noun, number in numbers.items() if number]
    if result.bundle is not None and result.bundle.blocks:
        parts.append("a bundle that was not measured")
    if result.loosened:
        parts.append(f"{counted(len(result.loosened), 'loosening')} of the gate")
    if parts:
        found = " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))
    elif result.files or result.bundle is not None:
        found = "no findings" if result.is_full_audit else "nothing new"
    else:
        found = "no file to audit"
    return f"{'Blocked' if result.blocks else 'Passed'}: {found} in {result.subject}. {effect(result.hidden)}".rstrip()


def counts(result: Result) -> str:
    compared = f"{len(result.findings):,} new, {result.existing:,} existing, {result.fixed:,} fixed"
    found = f"{len(result.findings):,} found" if result.is_full_audit else compared
    passed_over = f"{result.suppressed:,} suppressed, {len(result.unchecked):,} unchecked"
    if left_out := len(result.left_out) + len(result.left_out_stylesheets):
        passed_over += f", {left_out:,} left out"
    return f"gate audited {counted(result.files, 'file')}: {found}, {passed_over}."


def left_out_lines(files: list[LeftOut]) -> list[str]:
    """One for each reason, such as "Left out (a test): a.test.ts and 2 more."."""
    by_reason: dict[Reason, list[str]] = {}
    for file in files:
        by_reason.setdefault(file.reason, []).append(file.path)
    return [
        f"Left out ({reason}): {one_line(first)}{f' and {len(others):,} more' if others else ''}."
        for reason, (first, *others) in by_reason.items()
    ]


def _share_seen(result: Result) -> str:
    """Rounded down, so that 100% means all."""
    share = 100 * (result.elements - result.unseen_elements) // result.elements
    return f"gate sees into {share}% of {counted(result.elements, 'element')}."


def _unknown_package_lines(result: Result) -> list[str]:
    """One at most. A change is told only of what its author can do something about."""
    learnable = [it for it in result.unknown_packages if it.is_learnable]
    packages = result.unknown_packages if result.is_full_audit else learnable
    if not packages:
        return []
    named = ", ".join(f"{it.package} ({counted(it.uses, 'use')})" for it in packages[:_MAX_PACKAGES])
    more = f" and {len(packages) - _MAX_PACKAGES:,} more" if len(packages) > _MAX_PACKAGES else ""
    advice = f" Run `gate learn {learnable[0].package}`." if learnable else ""
    opening = (
        "Unknown components are from" if result.is_full_audit else "This adds components that gate cannot see into:"
    )
    return [f"{opening} {named}{more}.{advice}"]


def unseen_lines(result: Result) -> list[str]:
    return [*([_share_seen(result)] if result.elements else []), *_unknown_package_lines(result)]


def notices(result: Result) -> list[str]:
    left_out = left_out_lines([*result.left_out, *result.left_out_stylesheets])
    return [*left_out, *unseen_lines(result), *result.notices]


def agent_lines(agent: AgentOutcome) -> list[str]:
    if agent.status != "ran":
        return [f"Claude {'failed' if agent.status == 'failed' else 'was not asked'}: {agent.reason}"] * bool(
            agent.reason
        )
    tokens = f"{agent.input_tokens:,} tokens in, {agent.output_tokens:,} out"
    cost = "from the cache, no tokens used" if agent.cached else f"{counted(agent.requests, 'request')}, {tokens}"
    return [
        f"Claude ({agent.model}; {cost}){':' if agent.summary else ''} {agent.summary}".strip(),
        *filter(None, [agent.reason]),
    ]


def suppression(finding: Finding) -> str:
    """The text of the comment that makes a waiver permanent."""
    return f"gate-ignore {finding.rule}: {' '.join(finding.waive_reason.split()).replace('*/', '* /')}"
