"""A rule's manual, made from its docstring: for `gate explain`, SARIF's help and the rules page."""

import re
import textwrap
from collections.abc import Iterable, Iterator

from gate.core.finding import AUDITS
from gate.core.rule import Rule
from gate.report.safe_text import CODE_SPAN

_AUDIT_TITLES = {
    "design": "Design system",
    "a11y": "Accessibility",
    "custom": "The team's own rules",
    "bundle": "Bundle size",
    "api": "API",
}
_INTRODUCTION = """\
# Rules

<!-- Generated from the rules' docstrings by `make rules`. -->

`gate rules` lists the rules with the severities in force, and `gate explain RULE` prints one. An error blocks; a
warning blocks only under `--strict`. To change a severity or suppress one finding, see [Settings](settings.md)."""


def in_order(rules: Iterable[Rule]) -> list[Rule]:
    return sorted(rules, key=lambda rule: (AUDITS.index(rule.audit), rule.id))


def prose(rule: Rule) -> list[str]:
    """The docstring's paragraphs, without its examples."""
    text = re.sub(r"^(Bad|Good):.*(\n[ ]+.*)*", "", rule.doc, flags=re.MULTILINE)
    paragraphs = (paragraph.strip("\n") for paragraph in re.split(r"\n\s*\n", text) if paragraph.strip())
    return [
        paragraph if re.search(r"^( {4}|- )", paragraph, re.MULTILINE) else " ".join(paragraph.split())
        for paragraph in paragraphs
    ]


def as_text(rule: Rule) -> str:
    blocks = [f"{rule.id} ({rule.audit}, {rule.severity})"]
    for paragraph in prose(rule):
        is_laid_out = "\n" in paragraph or paragraph.startswith(" ")
        blocks.append(paragraph if is_laid_out else textwrap.fill(paragraph, 100, break_on_hyphens=False))
    blocks += (f"{kind}:\n{textwrap.indent(code, '    ')}" for kind, code in _examples(rule))
    blocks.append("\n".join(f"{name}: {', '.join(values)}" for name, values in _facts(rule)))
    return "\n\n".join(blocks)


def as_markdown(rule: Rule) -> str:
    blocks = [paragraph if paragraph.startswith(" ") else _tags_as_text(paragraph) for paragraph in prose(rule)]
    blocks += (f"{kind}:\n\n```jsx\n{code}\n```" for kind, code in _examples(rule))
    blocks.append("\n".join(f"- {name}: {', '.join(values)}" for name, values in _facts(rule)))
    return "\n\n".join(blocks)


def page(rules: Iterable[Rule]) -> str:
    ordered = in_order(rules)
    index = ["| Rule | Audit | Severity | Reports |", "|---|---|---|---|"]
    for rule in ordered:
        summary = _tags_as_text(rule.summary).replace("|", "\\|")
        index.append(f"| [`{rule.id}`](#{rule.id}) | {rule.audit} | {rule.severity} | {summary} |")
    blocks = [_INTRODUCTION, "\n".join(index)]
    for audit in dict.fromkeys(rule.audit for rule in ordered):
        blocks.append(f"## {_AUDIT_TITLES[audit]}")
        blocks += (f"### {rule.id}\n\n{as_markdown(rule)}" for rule in ordered if rule.audit == audit)
    return "\n\n".join(blocks) + "\n"


def _examples(rule: Rule) -> Iterator[tuple[str, str]]:
    for kind in ("Bad", "Good"):
        if examples := rule.examples(kind):
            yield kind, "\n".join(examples)


def _facts(rule: Rule) -> list[tuple[str, list[str]]]:
    facts = {
        "WCAG": list(rule.wcag),
        "ACT rules": list(rule.act),
        "Replaces": list(rule.replaces),
        "Claude may waive it": ["yes" if rule.judgement else "no"],
    }
    return [(name, values) for name, values in facts.items() if values]


def _tags_as_text(text: str) -> str:
    parts = enumerate(CODE_SPAN.split(text))
    return "".join(f"`{part}`" if number % 2 else part.replace("<", "&lt;") for number, part in parts)
