"""Finds where a component is used."""

from gate.project.dom.trees import enclosing_component
from gate.project.modules.exports import exported_as, facts_or_nothing
from gate.project.modules.importers import importers
from gate.project.project import Project
from gate.project.render.nodes import Site
from gate.syntax.lower.facts import MODULE, Facts

# A component: its file, and its index among that file's functions.
Component = tuple[str, int]


def calls_of(project: Project, component: Component) -> dict[Component, list[Site]]:
    """The elements that may be it, by the component that they are written in."""

    def search() -> dict[Component, list[Site]]:
        calls: dict[Component, list[Site]] = {}
        for path, names in users_of(project, component).items():
            facts = facts_or_nothing(project, path)
            for index, element in enumerate(facts.elements):
                is_call = element.name.partition(".")[0] in names
                if is_call and (function := enclosing_component(facts, element.function)) != MODULE:
                    calls.setdefault((path, function), []).append((path, index))
        return calls

    return project.remember(("calls", component), search)


def users_of(project: Project, component: Component) -> dict[str, set[str]]:
    """Each file that can render it, with its names there."""

    def search() -> dict[str, set[str]]:
        path, index = component
        facts = project.facts(path)
        start = facts.functions[index].start
        names = {name for it in facts.statements if it.start <= start < it.end for name in it.defines}
        users: dict[str, set[str]] = {}
        found = [(path, names | {facts.functions[index].name})]
        for user, names in found:
            if new := names - users.setdefault(user, set()):
                facts = facts_or_nothing(project, user)
                users[user] |= new
                found.append((user, _aliases(facts, new)))
                if exported := exported_as(facts, new):
                    found += importers(project, user, exported)
        return users

    return project.remember(("users", component), search)


def _aliases(facts: Facts, names: set[str]) -> set[str]:
    """Names given by statements with no markup, such as `export default memo(Field)`."""
    starts = [element.start for element in facts.elements]
    return {
        name
        for statement in facts.statements
        if not names.isdisjoint(statement.uses) and not any(statement.start <= at < statement.end for at in starts)
        for name in statement.defines
    }
