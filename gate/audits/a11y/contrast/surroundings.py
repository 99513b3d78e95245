"""What the callers of a component do to a pair of colours: whether it is on the page, and whether it renders at all."""

import posixpath
import re
from collections.abc import Iterator
from enum import IntEnum

from gate.audits.a11y.contrast.legibility import may_be_covered
from gate.audits.a11y.contrast.pairs import Pair, failing_pairs
from gate.audits.a11y.contrast.settings import Kind
from gate.audits.a11y.contrast.styles import Styles, styles_of
from gate.audits.a11y.contrast.variants import is_picked_by_props
from gate.project.dom import reach
from gate.project.dom.callers import Component, calls_of, users_of
from gate.project.dom.element import Element, holder_of
from gate.project.dom.names import NamedElement
from gate.project.dom.trees import enclosing_component, render_component
from gate.project.evaluate.evaluator import Evaluator
from gate.project.evaluate.values import Closure, Created, Record, Unknown
from gate.project.modules.exports import exported_as, facts_or_nothing
from gate.project.modules.manifests import dependencies
from gate.project.modules.paths import folders_above
from gate.project.project import Project
from gate.project.render.nodes import PORTAL_TAG, Content, Place, Site
from gate.project.render.renderer import Renderer
from gate.project.selection import is_audited
from gate.syntax.lower.facts import MODULE

_MAX_USES = 200
_MOUNT = re.compile(r"(?:\.render\(|hydrateRoot\([^<]*,)[\s(]*\Z")
_BETWEEN = (Kind.BACKGROUND, Kind.FLOATS, Kind.OPACITY, Kind.EXEMPT, Kind.REACHES_IN)


class OnPage(IntEnum):
    """Whether nothing is between a component and the page."""

    UNKNOWN = 0
    # No script renders it, so a router does.
    ASSUMED = 1
    PROVEN = 2


def on_page(element: Element, pair: Pair) -> OnPage:
    """Every use of its component must show the same colours."""
    project, verdict = element.tree.project, OnPage.PROVEN
    waiting = _start(element)
    for _ in range(_MAX_USES):
        if not waiting:
            return verdict if element.tree.component is not None else OnPage.UNKNOWN
        component, route = waiting.pop()
        is_used = False
        for caller, copies in (it for uses in (_in_mounts, _in_callers) for it in uses(project, component, route)):
            is_used = True
            if not copies or not all(_is_still_on_page(copy, pair) for copy in copies):
                return OnPage.UNKNOWN
            waiting += [(caller, copies[0].route)] if caller else []
        if not is_used and not (verdict := min(verdict, _as_a_route(component, pair))):
            break
    return OnPage.UNKNOWN


def is_ever_picked(element: Element, pair: Pair) -> bool:
    """False if its component has callers, and none can ask for the variant that has this pair."""
    project, waiting = element.tree.project, _start(element)
    for _ in range(_MAX_USES):
        if not waiting:
            return element.tree.component is None
        component, route = waiting.pop()
        is_used = False
        for caller, copies in _in_callers(project, component, route):
            is_used, same = True, [other for copy in copies for other in _alike(copy, pair)]
            if not copies or not all(map(is_picked_by_props, same)):
                return True
            waiting += [(caller, copies[0].route)] if same and caller else []
        if not is_used:
            break
    return True


def is_picked_here(pair: Pair) -> bool:
    """The component that the audited file calls leaves this pair to whichever caller asks for it."""
    source, callee = pair.ink.source, pair.ink.source.calls[0].closure
    tree = render_component(source.tree.project, callee.frame.path, callee.index)
    alone = [other for copy in reach.rendered_at(tree.roots, source.route[1:]) for other in _alike(copy, pair)]
    tree.discard()
    return bool(alone) and all(map(is_picked_by_props, alone))


def _start(element: Element) -> list[tuple[Component, tuple[Site, ...]]]:
    tree = element.tree
    return [] if tree.component is None else [((tree.path, tree.component), element.route)]


def _alike(copy: Element, pair: Pair) -> Iterator[Pair]:
    return (other for other in failing_pairs(copy, styles_of(copy.tree), pair.is_dark) if other.colors == pair.colors)


def _is_still_on_page(copy: Element, pair: Pair) -> bool:
    return any(not may_be_covered(copy, other, styles_of(copy.tree)) for other in _alike(copy, pair))


_Uses = Iterator[tuple[Component | None, list[Element]]]


def _in_callers(project: Project, component: Component, route: tuple[Site, ...]) -> _Uses:
    """For each call, the component that makes it, and the element as it is rendered there."""
    for caller, calls in calls_of(project, component).items():
        if is_audited(project, caller[0]):
            tree = render_component(project, *caller)
            try:
                yield from ((caller, list(reach.rendered_at(tree.roots, (call, *route)))) for call in calls)
            finally:
                tree.discard()


def _in_mounts(project: Project, component: Component, route: tuple[Site, ...]) -> _Uses:
    """The same for calls outside any component. Only what is given to React's root is known to be on the page."""
    for path, names in users_of(project, component).items():
        facts = facts_or_nothing(project, path)
        for index, jsx in enumerate(facts.elements if is_audited(project, path) else ()):
            if jsx.name.partition(".")[0] not in names or enclosing_component(facts, jsx.function) != MODULE:
                continue
            top = index
            while facts.elements[top].parent >= 0:
                top = facts.elements[top].parent
            tree, outermost = Renderer(project, path, NamedElement), facts.elements[top]
            if _MOUNT.search(project.text(path), 0, outermost.start):
                frame = tree.evaluator.alone(path, outermost.function)
                tree.render(Created(top, frame, Record(outermost.attributes, frame)), Place(None, {}, {}), tree.roots)
            try:
                yield None, list(reach.rendered_at(tree.roots, ((path, index), *route)))
            finally:
                tree.discard()


def _as_a_route(component: Component, pair: Pair) -> OnPage:
    """For a component that no script is seen to call."""
    project, path = pair.ink.source.tree.project, component[0]
    theme, users = styles_of(pair.ink.source.tree).theme, users_of(project, component)
    is_handed_on = any(user != path and is_audited(project, user) for user in users)
    if is_handed_on or theme.host != theme.folder or not exported_as(project.facts(path), users[path]):
        return OnPage.UNKNOWN
    if "next" not in dependencies(project, theme.folder):
        return OnPage.ASSUMED
    endings = ("tsx", "jsx", "js")
    stems = (
        posixpath.join(it, name) for it in folders_above(posixpath.dirname(path)) for name in ("layout", "template")
    )
    layouts = (project.first_of([f"{stem}.{ending}" for ending in endings]) for stem in stems)
    verdicts = [_through_layout(project, layout, pair) for layout in layouts if layout and layout != path]
    is_page = "default" in exported_as(project.facts(path), users[path])
    return min(*verdicts, OnPage.PROVEN if is_page else OnPage.ASSUMED) if verdicts else OnPage.ASSUMED


def _through_layout(project: Project, path: str, pair: Pair) -> OnPage:
    layout = Evaluator(project).export(path, "default")
    if type(layout) is not Closure:
        return OnPage.UNKNOWN
    tree = render_component(project, layout.frame.path, layout.index)
    slots = [node for node in reach.everything_in(tree.roots) if type(node) is Content and _is_children(node)]
    around = [each for slot in slots if (holder := holder_of(slot)) for each in holder.lineage]
    verdict = min((_through(each, styles_of(tree), pair) for each in around), default=OnPage.PROVEN)
    tree.discard()
    return verdict if slots else OnPage.UNKNOWN


def _is_children(node: Content) -> bool:
    return isinstance(node.value, Unknown) and node.value.props_path == ("children",)


def _through(element: Element, styles: Styles, pair: Pair) -> OnPage:
    found, page = styles.of(element), pair.layers[-1].setting
    settings = [it.setting for kind in _BETWEEN for it in found.get(kind, ())]
    others = [it for it in settings if (it.light, it.dark) != (page.light, page.dark)]
    # A class on the page that gate cannot read is nearly always a font's.
    if element.tag == PORTAL_TAG or any(it.written or element.tag not in ("html", "body") for it in others):
        return OnPage.UNKNOWN
    return OnPage.ASSUMED if others else OnPage.PROVEN
