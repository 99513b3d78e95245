"""Keeps a patch within the components on its finding's trail, their helpers, callers, types and stylesheets."""

import re
from collections import Counter

from gate.core.config import CONFIG_PATH
from gate.core.finding import Finding
from gate.engine.patches.patch import Patch, Refused, place
from gate.project.modules.exports import facts_or_nothing
from gate.project.modules.resolve import resolve
from gate.project.project import Project
from gate.project.selection import SCRIPTS, STYLESHEETS, is_audited
from gate.syntax.css.statements import read_css
from gate.syntax.lower.facts import Statement

_HIDING = re.compile(
    r"(?:(?:display|pointer-events):none|visibility:hidden|color:transparent|(?:opacity|width|height|font-size):0\w*)"
    r"(?: ?!important)?"
)
_TYPE_EXPORT = re.compile(r"export\s+(?:type|interface)\b")


def check_files(project: Project, finding: Finding, paths: list[str]) -> None:
    if CONFIG_PATH in paths:
        raise Refused(f"It edits {CONFIG_PATH}. Changing the settings mends nothing: change the code.")
    on_trail = {finding.path, *(step.path for step in finding.trail if is_audited(project, step.path))}
    allowed = on_trail.union(*(_stylesheets_of(project, path) for path in on_trail))
    for path in paths:
        if path not in allowed:
            raise Refused(f"{path} is not on the finding's trail. Edit only {', '.join(sorted(allowed))}.")


def _stylesheets_of(project: Project, path: str) -> list[str]:
    imported = (resolve(project, path, name) for name in facts_or_nothing(project, path).imports)
    return [target for target in imported if target and target.endswith(STYLESHEETS) and is_audited(project, target)]


def edited_callers(patch: Patch) -> list[int]:
    """An offset in each edited statement of the finding's file that uses the definition which holds the finding."""
    path = patch.finding.path
    statements = _statements(patch.before, path) if path.endswith(SCRIPTS) else []
    names = {name for it in statements if it.start <= patch.span.start < it.end for name in it.defines}
    callers = (it for it in statements if not names.isdisjoint(it.uses) and names.isdisjoint(it.defines))
    return [caller.start for caller in callers if patch.touches(path, caller.start, caller.end)]


def check_statements(patch: Patch) -> None:
    for path in patch.paths:
        if not path.endswith(SCRIPTS):
            (_check_block if path == patch.finding.path else _check_own_rules)(patch, path)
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
    callers = edited_callers(patch) if path == finding.path else []
    return editable + [statement for statement in statements if statement.start in callers]


def _check_own_rules(patch: Patch, path: str) -> None:
    """Only rules for the component's classes may change, and those may hide nothing and define no token."""
    scripts = {patch.finding.path, *(step.path for step in patch.finding.trail)}
    code = "".join(patch.after.text(script) for script in scripts if path in _stylesheets_of(patch.before, script))
    old, new = (
        Counter((it.context, it.name, " ".join(it.value.split())) for it in read_css(side.text(path)) if it.name)
        for side in (patch.before, patch.after)
    )
    for context, name, value in (new - old) + (old - new):
        classes = re.findall(r"\.([a-zA-Z_][\w-]*)", " ".join(context))
        if name[0] in "-$@" or not any(re.search(rf"(?<![\w-]){each}(?![\w-])", code) for each in classes):
            raise Refused(
                f"It changes `{name}` in {path}, which is a token or not the component's own. Leave that out."
            )
        if (context, name, value) in new - old and _HIDING.fullmatch(f"{name}:{value}"):
            raise Refused(f"It hides or disables something ({name}: {value}). Keep it as usable as it was.")


def _check_block(patch: Patch, path: str) -> None:
    text, (start, end) = patch.before.text(path), patch.span
    block_start, block_end = text.rfind("{", 0, start) + 1, text.find("}", end) % (len(text) + 1)
    if patch.touches(path, -1, block_start) or patch.touches(path, block_end, len(text) + 1):
        raise Refused(f"It changes {path} outside the block that holds the finding. Leave that edit out.")
