"""Audits one file of one snapshot."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from msgspec import Struct

from gate.core.errors import GateError, Unreadable
from gate.core.finding import Finding
from gate.core.patch import Edit
from gate.core.rule import Hit, Rule
from gate.core.text import line_at, position, without_layout
from gate.core.unseen import ElementCounts
from gate.engine.audit.blame import Blame
from gate.engine.audit.element_hits import ElementRules, Sighting, run_rule, trail_notes
from gate.engine.audit.one_edit import is_mendable_inside
from gate.engine.audit.suppress import apply_settings
from gate.engine.audit.unseen import count_elements
from gate.project.dom.element import is_element_rule
from gate.project.media.documents import medium_at
from gate.project.media.medium import Medium
from gate.project.project import Project
from gate.project.selection import is_generated
from gate.project.source_file import SourceFile

_CONFLICT_MARKER = re.compile(r"^<{7} .*\n(?:.*\n)*?={7}\n", re.MULTILINE)
_PLAIN_SCRIPTS = (".js", ".mjs", ".cjs")
_MAX_CONTENT = 600
MAX_SOURCE_LINE = 4000


class FileAudit(Struct, omit_defaults=True):
    findings: list[Finding] = []
    suppressed: int = 0
    # Why some or all of the file could not be audited.
    unchecked: str = ""
    # It was left out for a comment in it.
    is_generated: bool = False
    elements: ElementCounts | None = None


class Auditor:
    def __init__(self, project: Project, rules: list[Rule]) -> None:
        self.project = project
        config = project.config
        overridden = {name for override in config.overrides for name in override.rules}
        self.rules = [r for r in rules if r.id in overridden or config.rules.get(r.id, r.severity) != "off"]
        self.element_rules = ElementRules(self.rules)
        self._by_subject: dict[Any, list[Rule]] = {}
        for rule in self.rules:
            if rule.check is not None and not is_element_rule(rule):
                self._by_subject.setdefault(rule.subject, []).append(rule)

    def audit(self, path: str) -> FileAudit:
        return self._guarded(path, self._unless_generated)

    def audit_even_if_generated(self, path: str) -> FileAudit:
        return self._guarded(path, self._audit)

    def _guarded(self, path: str, audit: Callable[[SourceFile], FileAudit]) -> FileAudit:
        try:
            return audit(SourceFile(self.project, path))
        except Unreadable as error:
            return FileAudit(unchecked=str(error))
        except RecursionError:
            return FileAudit(unchecked="it is nested too deeply")
        except GateError:
            raise
        except Exception as error:
            raise GateError(f"internal error in auditing {path}: {error!r}") from error

    def _unless_generated(self, file: SourceFile) -> FileAudit:
        if is_generated(self.project.config, file.path, file.text):
            return FileAudit(is_generated=True)
        return self._audit(file)

    def _audit(self, file: SourceFile) -> FileAudit:
        if "<<<<<<< " in file.text and _CONFLICT_MARKER.search(file.text):
            raise Unreadable("it has conflict markers")
        blame = Blame(self.project, self.element_rules)
        audit = FileAudit(*apply_settings(self.project, list(self._findings(file, blame))))
        blame.close()
        audit.unchecked = blame.shortfall
        if self._renders(file):
            audit.elements = count_elements(self.project, file.path)
        if file.is_parsed and file.facts.error_at >= 0:
            line, _ = position(file.text, file.facts.error_at)
            audit.unchecked = f"it has a syntax error at line {line}, so only the rest was audited"
        audit.findings.sort(key=lambda finding: (finding.line, finding.column, finding.rule))
        return audit

    def _renders(self, file: SourceFile) -> bool:
        may_have_markup = file.path.endswith((".tsx", ".jsx")) or (
            file.path.endswith(_PLAIN_SCRIPTS) and "<" in file.text
        )
        may_have_markup = may_have_markup or ("createElement(" in file.text and "react" in file.text)
        return bool(may_have_markup and self.element_rules.rules and file.facts.elements)

    def _findings(self, file: SourceFile, blame: Blame) -> Iterator[tuple[Rule, Finding]]:
        if self._renders(file):
            for sighting in blame.sightings_of_file(file.path):
                if _applies(sighting.rule, file, sighting.hit):
                    yield sighting.rule, self._element_finding(file, sighting)
        for subject_type, rules in self._by_subject.items():
            for subject in subject_type.find(file):
                for rule in rules:
                    hits = run_rule(rule, subject, file.path)
                    yield from ((rule, _finding(file, rule, hit)) for hit in hits if _applies(rule, file, hit))

    def _element_finding(self, file: SourceFile, sighting: Sighting) -> Finding:
        jsx, hit = file.facts.elements[sighting.shown_at], sighting.hit
        if hit.exact_fix is not None:
            hit.fix = hit.exact_fix()
        finding = _finding(file, sighting.rule, hit)
        is_host = jsx.tag is None and sighting.sites[0][0] == file.path
        finding.message = f"<{jsx.name}> " + (re.sub(r"^renders ", "is ", hit.message) if is_host else hit.message)
        finding.component = "" if jsx.tag is None else jsx.name
        finding.trail = trail_notes(sighting, self.project)
        code = file.text[jsx.start : min(jsx.close, jsx.start + 20 * _MAX_CONTENT)]
        finding.is_on_element, finding.detail = True, hit.detail
        finding.content = without_layout(code)[:_MAX_CONTENT]
        finding.is_mendable_inside = bool(finding.component) and is_mendable_inside(finding, jsx)
        return finding


def _applies(rule: Rule, file: SourceFile, hit: Hit) -> bool:
    """An email lacks the app's theme. A PDF or a picture has no accessibility tree either."""
    if rule.audit == "design" or rule.follows_theme:
        return medium_at(file, hit.at.start) is Medium.PAGE
    return rule.audit != "a11y" or medium_at(file, hit.at.start) <= Medium.EMAIL


def _finding(file: SourceFile, rule: Rule, hit: Hit) -> Finding:
    text, start, end = file.text, hit.at.start, hit.at.end
    (line, column), (end_line, end_column) = position(text, start), position(text, end)
    return Finding(
        rule=rule.id,
        audit=rule.audit,
        severity="warning" if hit.only_warns else "error",
        path=file.path,
        line=line,
        column=column,
        end_line=end_line,
        end_column=end_column,
        message=hit.message,
        fix=hit.fix,
        source_line=line_at(text, start)[:MAX_SOURCE_LINE],
        content=without_layout(hit.detail or text[start:end])[:_MAX_CONTENT],
        scores=hit.scores,
        shared=hit.shared,
        notes=hit.notes,
        judgement=rule.judgement,
        edits=tuple(Edit(file.path, *position(text, a), text[a:b], new) for (a, b), new in hit.replacements),
        swatches=hit.swatches,
    )
