"""Which files a change can affect."""

from gate.core.errors import Unreadable
from gate.project.exports import exported_as, facts_or_nothing, importers
from gate.project.project import Project
from gate.project.selection import SCRIPTS, is_audited
from gate.syntax.facts import MODULE, Facts, Import


def dependents(before: Project, after: Project, changed: set[str]) -> dict[str, str]:
    """The untouched files that use something that changed, each with the changed file that it depends on."""
    causes: dict[str, str] = {}
    queue = [
        (path, exported, path)
        for path in sorted(changed)
        if path.endswith(SCRIPTS) and path in after.snapshot.files and is_audited(path, after.config)
        if (exported := _changed_exports(before, after, path))
    ]
    followed: dict[str, set[str]] = {}
    for path, exported, cause in queue:
        for importer, names in importers(after, path, exported):
            if importer not in changed:
                causes.setdefault(importer, cause)
            facts = facts_or_nothing(after, importer)
            onward = exported_as(facts, _affected(facts, names, only_transparent=True)) - followed.setdefault(
                importer, set()
            )
            if onward:
                followed[importer] |= onward
                queue.append((importer, onward, cause))
    return causes


def _changed_exports(before: Project, after: Project, path: str) -> set[str]:
    old, new = _definitions(before, path), _definitions(after, path)
    facts, old_facts = facts_or_nothing(after, path), facts_or_nothing(before, path)
    edited = _affected(facts, {name for name, code in new.items() if old.get(name) != code}, only_transparent=False)
    local_names = {name: old_facts.bindings[slot].name for name, slot in old_facts.exports.items()}
    rebound = {name for name, slot in facts.exports.items() if local_names.get(name) != facts.bindings[slot].name}
    return exported_as(facts, edited) | rebound


def _definitions(project: Project, path: str) -> dict[str, str]:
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
            definitions[name] = definitions.get(name, "") + text[statement.start : statement.end]
    return definitions


def _affected(facts: Facts, names: set[str], only_transparent: bool) -> set[str]:
    """The names, and those whose definitions use them."""
    affected, size = set(names), -1
    while len(affected) != size:
        size = len(affected)
        for statement in facts.statements:
            if (statement.is_transparent or not only_transparent) and not affected.isdisjoint(statement.uses):
                affected.update(statement.defines)
    return affected
