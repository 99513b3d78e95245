"""Which untouched files a change can affect."""

from collections.abc import Callable

from msgspec import Struct

from gate.core.errors import Unreadable
from gate.engine.outward import REACHES_SIBLINGS, outward_code
from gate.project.dom.trees import is_component
from gate.project.evaluate.frame import is_followed
from gate.project.modules.exports import exported_as, facts_or_nothing, importers
from gate.project.project import Project
from gate.project.selection import SCRIPTS, is_audited
from gate.syntax.lower.facts import MODULE, SMALL_COMPONENT, Facts, Import, Statement


class Dependent(Struct):
    # The changed file that it depends on.
    cause: str
    # Its top-level names whose meaning may have changed.
    names: set[str]
    reaches_siblings: bool


def dependents(before: Project, after: Project, changed: set[str]) -> dict[str, Dependent]:
    found: dict[str, Dependent] = {}
    scripts = (path for path in sorted(changed) if path.endswith(SCRIPTS) and path in after.snapshot.files)
    queue = [(path, path, *_changed_exports(before, after, path)) for path in scripts if is_audited(path, after.config)]
    followed: dict[str, set[str]] = {}
    for path, cause, exported, reaches_siblings in queue:
        # Rendering does not follow most hooks into other files.
        exported = {name for name in exported if not name.startswith("use") or is_followed(name)}
        for importer, names in importers(after, path, exported) if exported else ():
            facts = facts_or_nothing(after, importer)
            passed_on = _passed_on(facts, names)
            if importer not in changed:
                dependent = found.setdefault(importer, Dependent(cause, set(), False))
                dependent.names |= passed_on
                dependent.reaches_siblings |= reaches_siblings
            if onward := exported_as(facts, passed_on) - followed.setdefault(importer, set()):
                followed[importer] |= onward
                queue.append((importer, cause, onward, reaches_siblings))
    return found


def _changed_exports(before: Project, after: Project, path: str) -> tuple[set[str], bool]:
    facts, old_facts = facts_or_nothing(after, path), facts_or_nothing(before, path)
    old, new = _definitions(before, path, _whole_code), _definitions(after, path, _whole_code)
    edited = {name for name, code in new.items() if old.get(name) != code}
    lines = [{line for name in edited for line in side.get(name, "").split("\n")} for side in (old, new)]
    reaches_siblings = any(map(REACHES_SIBLINGS.search, lines[0] ^ lines[1]))
    if not reaches_siblings:
        edited -= _opaque_components(facts) & _opaque_components(old_facts)
    if edited:
        old, new = _definitions(before, path, outward_code), _definitions(after, path, outward_code)
        edited = {name for name in edited if old.get(name) != new[name]}
    local_names = {name: old_facts.bindings[slot].name for name, slot in old_facts.exports.items()}
    rebound = {name for name, slot in facts.exports.items() if local_names.get(name) != facts.bindings[slot].name}
    return exported_as(facts, _passed_on(facts, edited)) | rebound, reaches_siblings


def _opaque_components(facts: Facts) -> set[str]:
    """Those that are too large to be a control's content, and take only data. No caller's finding depends on them."""
    large = (it for it in facts.functions if it.parent == MODULE and it.size > SMALL_COMPONENT and not it.is_wrapper)
    starts = [function.start for function in large if is_component(function)]
    return {name for it in facts.statements if any(it.start <= at < it.end for at in starts) for name in it.defines}


def _definitions(project: Project, path: str, code_of: Callable[[Facts, str, Statement], str]) -> dict[str, str]:
    """The source of each top-level name."""
    try:
        text = project.text(path)
    except Unreadable:
        return {}
    facts = facts_or_nothing(project, path)
    imports = (binding for binding in facts.bindings if binding.owner == MODULE and type(binding.value) is Import)
    definitions = {binding.name: repr(binding.value) for binding in imports}
    for statement in facts.statements:
        for name in statement.defines:
            definitions[name] = definitions.get(name, "") + code_of(facts, text, statement)
    return definitions


def _whole_code(facts: Facts, text: str, statement: Statement) -> str:
    return text[statement.start : statement.end]


def _passed_on(facts: Facts, names: set[str]) -> set[str]:
    """The names, and those of the file through which their users could notice them."""
    affected, size = set(names), -1
    while len(affected) != size:
        size = len(affected)
        for statement in facts.statements:
            is_open = not affected.issuperset(statement.defines) and not affected.isdisjoint(statement.uses)
            if is_open and _shows(facts, statement, affected):
                affected.update(statement.defines)
    return affected


def _shows(facts: Facts, statement: Statement, names: set[str]) -> bool:
    """A large component hides what it renders from its callers, unless it hands their props to it."""
    elements = [element for element in facts.elements if statement.start <= element.start < statement.end]
    if len(elements) <= SMALL_COMPONENT // 3:
        return True
    function = next((it for it in facts.functions if statement.start <= it.start < statement.end and it.size), None)
    if function is not None and not function.is_wrapper:
        return False
    uses = [element for element in elements if element.name.partition(".")[0] in names]
    return not uses or any(element.uses_props for element in uses)
