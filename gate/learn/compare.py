"""Compares a stub with its package. gate judges each use twice: through the stub, and as the real markup."""

from collections.abc import Iterator, Sequence
from json import dumps
from typing import NamedTuple

from msgspec.structs import replace

from gate.core.cache import Cache
from gate.engine.audit.element_hits import ElementRules, sightings_in
from gate.engine.catalog import builtin_rules
from gate.learn.markup import JSX_NAMES, elements_in
from gate.learn.session import Dom, Seen
from gate.learn.uses import Use, as_jsx
from gate.project.dom import reach
from gate.project.dom.aria_tables import WIDGETS
from gate.project.dom.element import Element
from gate.project.dom.names import accessible_name
from gate.project.dom.trees import render_component
from gate.project.modules.paths import join
from gate.project.project import Project

_COMPARED_ROLES = WIDGETS | {"img", "progressbar", "meter", "dialog", "alertdialog", "heading"}
_CONTROLS = ("a", "button", "img", "input", "select", "textarea")
_USES_A_FILE = 200


class Judged(NamedTuple):
    rules: frozenset[str]
    # The roles that need a name, each with whether it has one. None is a name that gate does not know.
    exposed: list[tuple[str, bool | None]]
    has_unknown: bool


class Judge:
    def __init__(self, project: Project, home: str, package: str, stub_path: str) -> None:
        self._project, self._package, self._stub_path = project, package, stub_path
        self._path = join(home, "gate-learn-cases.tsx")
        self._rules = ElementRules(rule for rule in builtin_rules(["a11y"]).values() if not rule.follows_theme)
        self._real: dict[str, Judged] = {}

    def through(self, stub: str, uses: Sequence[Use]) -> list[Judged]:
        return self._judged([as_jsx(use, "lib.") for use in uses], stub)

    def real(self, seen: Sequence[Seen]) -> list[Judged]:
        markups = [f"<>{''.join(map(_jsx, it.nodes))}</>" for it in seen]
        new = [markup for markup in dict.fromkeys(markups) if markup not in self._real]
        self._real.update(zip(new, self._judged(new, ""), strict=True))
        return [self._real[markup] for markup in markups]

    def _judged(self, markups: list[str], stub: str) -> list[Judged]:
        head = f"import * as lib from {dumps(self._package)};\nconst act = () => go();\n"
        head += 'const Anchor = (props) => <a href="/" {...props} />;\n'
        found: list[Judged] = []
        for start in range(0, len(markups), _USES_A_FILE):
            code = head + "".join(
                f"const Case{n} = () => {it};\n" for n, it in enumerate(markups[start:][:_USES_A_FILE])
            )
            snapshot = self._project.snapshot.with_overlay({self._path: code.encode(), self._stub_path: stub.encode()})
            project = Project(snapshot, replace(self._project.config, components=()), Cache(None), self._project)
            functions = enumerate(project.facts(self._path).functions)
            cases = {function.name: index for index, function in functions}
            found += (self._case(project, cases[f"Case{n}"]) for n in range(len(markups[start:][:_USES_A_FILE])))
        return found

    def _case(self, project: Project, function: int) -> Judged:
        tree = render_component(project, self._path, function)
        rules = frozenset(sighting.rule.id for sighting in sightings_in(tree, self._rules))
        elements = [node for node in reach.whole_of(tree) if isinstance(node, Element)]
        names = ((it.role, accessible_name(it)) for it in elements if it.role in _COMPARED_ROLES and not it.is_hidden)
        exposed = [(role or "", None if name.is_unknown else not name.is_empty) for role, name in names]
        return Judged(rules, exposed, any(not element.tag or element.role is None for element in elements))


def false_alarms(stub: Judged, real: Judged) -> Iterator[str]:
    # What names one kind of control names another, so a link that is taken for a button is no false alarm.
    is_unnamed = any(map(is_about_names, real.rules))
    wrong = sorted(rule for rule in stub.rules - real.rules if not (is_unnamed and is_about_names(rule)))
    return (f"gate reports `{rule}`, which the package does not have" for rule in wrong)


def misses(stub: Judged, real: Judged) -> Iterator[str]:
    if stub.has_unknown:
        return
    for role, is_named in sorted(real.exposed, key=str):
        if is_named is False and {(role, False), (role, None)}.isdisjoint(stub.exposed):
            yield f"the package renders a {role} with no name, and the stub does not"


def is_about_names(rule: str) -> bool:
    return rule.endswith(("-name", "-label", "-alt")) and rule not in ("aria-prohibited-name", "label-in-name")


def _jsx(node: Dom | str) -> str:
    if isinstance(node, str):
        return f"{{{dumps(node)}}}"
    inside = "".join(map(_jsx, node.children))
    if not node.tag.replace("-", "").isalnum():
        return inside
    attributes = {JSX_NAMES.get(name, name): text for name, text in node.attributes.items() if name != "style"}
    if node.tag != "svg" and any(it.tag in _CONTROLS for it in elements_in(node.children)):
        # A stub renders a closed menu or panel as if open.
        attributes = {name: text for name, text in attributes.items() if name not in ("hidden", "aria-hidden")}
    flags = [name for name in ("hidden", "disabled", "multiple") if attributes.pop(name, None) is not None]
    flags += (
        f"{name}={{act}}" for name in ("onClick", "onKeyDown", "onKeyUp") if attributes.pop(name, None) is not None
    )
    return f"<{node.tag} {{...{dumps(attributes)}}} {' '.join(flags)}>{inside}</{node.tag}>"
