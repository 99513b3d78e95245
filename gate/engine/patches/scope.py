"""Keeps a patch within the components on its finding's trail, their helpers, their types and their imports."""

import re

from gate.core.config import CONFIG_PATH
from gate.core.finding import Finding
from gate.engine.patches.patch import Patch, Refused, place
from gate.project.project import Project
from gate.project.selection import SCRIPTS, is_audited
from gate.syntax.lower.facts import Statement

_TYPE_EXPORT = re.compile(r"export\s+(?:type|interface)\b")


def check_files(project: Project, finding: Finding, paths: list[str]) -> None:
    if CONFIG_PATH in paths:
        raise Refused(f"It edits {CONFIG_PATH}. Changing the settings mends nothing: change the code.")
    on_trail = {finding.path, *(step.path for step in finding.trail if is_audited(project, step.path))}
    for path in paths:
        if path not in on_trail:
            raise Refused(f"{path} is not on the finding's trail. Edit only {', '.join(sorted(on_trail))}.")


def check_statements(patch: Patch) -> None:
    for path in patch.paths:
        if not path.endswith(SCRIPTS):
            _check_stylesheet(patch, path)
            continue
        old, new = _statements(patch.before, path), _statements(patch.after, path)
        if [statement.defines for statement in old] != [statement.defines for statement in new]:
            raise Refused(f"It adds, removes or renames a definition in {path}. Mend the code where it stands.")
        editable = _editable(patch, path, old)
        for was, now in zip(old, new, strict=True):
            is_same = patch.before.text(path)[was.start : was.end] == patch.after.text(path)[now.start : now.end]
            if not is_same and was not in editable:
                raise Refused(
                    f"It changes the code at {place(patch.before, path, was.start)}, which is outside the components "
                    "on the finding's trail. Leave that edit out."
                )


def _statements(project: Project, path: str) -> list[Statement]:
    text = project.text(path)
    return [statement for statement in project.facts(path).statements if not _TYPE_EXPORT.match(text, statement.start)]


def _editable(patch: Patch, path: str, statements: list[Statement]) -> list[Statement]:
    text, finding = patch.before.text(path), patch.finding
    lines = [step.line for step in finding.trail if step.path == path] + [finding.line] * (finding.path == path)
    editable = [
        statement
        for statement in statements
        if any(text.count("\n", 0, statement.start) < line <= text.count("\n", 0, statement.end) + 1 for line in lines)
    ]
    # A component's variants and constants are part of it; another component is not.
    markup = [element.start for element in patch.before.facts(path).elements]
    helpers = [other for other in statements if not any(other.start <= start < other.end for start in markup)]
    for statement in editable:
        editable += [h for h in helpers if h not in editable and not set(h.defines).isdisjoint(statement.uses)]
    return editable


def _check_stylesheet(patch: Patch, path: str) -> None:
    text, (start, end) = patch.before.text(path), patch.span
    block_start, block_end = text.rfind("{", 0, start) + 1, text.find("}", end) % (len(text) + 1)
    if patch.touches(path, -1, block_start) or patch.touches(path, block_end, len(text) + 1):
        raise Refused(f"It changes {path} outside the block that holds the finding. Leave that edit out.")
