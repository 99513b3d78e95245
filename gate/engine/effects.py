"""A quick look at an untouched file, to tell whether a change needs it audited in full."""

from gate.engine.audit.element_hits import ElementRules, sightings_in
from gate.engine.scope import Dependent
from gate.project.dom.reach import near
from gate.project.dom.trees import enclosing_component, render_component
from gate.project.modules.exports import facts_or_nothing
from gate.project.project import Project
from gate.syntax.lower.facts import MODULE, Facts


def may_be_broken(before: Project, after: Project, rules: ElementRules, path: str, dependent: Dependent) -> bool:
    """Whether rules find anything new in and around the places that use what changed, whoever is to blame for it."""
    facts = facts_or_nothing(after, path)
    focus = _focus(facts, dependent)
    if MODULE in focus:
        return True

    def hits(project: Project, component: int) -> set[object]:
        tree = render_component(project, path, component)
        found = sightings_in(tree, rules, list(near(tree.roots, facts.elements, focus[component])))
        return {(it.rule.id, it.sites[0], it.hit.detail, it.hit.message, len(it.sites)) for it in found}

    try:
        return any((now := hits(after, component)) and not now <= hits(before, component) for component in focus)
    except RecursionError:
        return True


def _focus(facts: Facts, dependent: Dependent) -> dict[int, list[int]]:
    """The elements to look at, by the component that they are written in, or under MODULE if in none."""
    focus: dict[int, list[int]] = {}
    for statement in facts.statements:
        used = dependent.names.intersection(statement.uses)
        inside = (
            [n for n, it in enumerate(facts.elements) if statement.start <= it.start < statement.end] if used else []
        )
        tags = {index: facts.elements[index].name.partition(".")[0] for index in inside}
        # A name that is not used as a tag is a value, which could end up anywhere in the statement.
        is_anywhere = dependent.reaches_siblings or not used <= set(tags.values())
        for index in inside:
            if tags[index] in used or (is_anywhere and facts.elements[index].parent < 0):
                focus.setdefault(enclosing_component(facts, facts.elements[index].function), []).append(index)
    return focus
