"""Finds elements with no accessible name, and a fix that really gives them one."""

from collections.abc import Callable, Iterable, Iterator

from gate.audits.a11y.support.structure import enclosing_control, is_form_control
from gate.core.rule import Hit
from gate.project.dom import reach
from gate.project.dom.element import Element
from gate.project.dom.names import accessible_name
from gate.project.dom.reach import rendered_at
from gate.project.evaluate.stub_calls import ADVICE
from gate.project.evaluate.values import Record
from gate.project.render.flow import Flow, Read, flow_of, only_props
from gate.project.render.nodes import Node

_NAMING_ATTRIBUTES = ("aria-label", "alt", "title")
_PROBE = "a name"
_ALTERNATIVES = frozenset({"alt", "title", "role", "aria-label", "aria-labelledby"})


def is_unnamed(element: Element) -> bool:
    return accessible_name(element).is_empty and not element.is_hidden


def unnamed(
    element: Element, what: str, fix: str | Callable[[], str], prop: str = "aria-label", needs_context: bool = False
) -> Hit:
    """`fix` holds for the host element. A wrapper may want another prop, or take none."""
    is_linked = element.has("aria-labelledby")
    if is_linked and not element.is_from_library("aria-labelledby"):
        fix = "`aria-labelledby` points at no text. Give it the id of an element that has some."
        return Hit(element, f"renders {what}", fix, needs_context=True)

    def exact_fix() -> str:
        text = element.text(ADVICE) or (fix if isinstance(fix, str) else fix())
        return _fix_through_wrapper(element, text, prop) if element.calls else text

    return Hit(element, f"renders {what}", "", needs_context=needs_context, exact_fix=exact_fix)


def _fix_through_wrapper(element: Element, fix: str, prop: str) -> str:
    wrapper = element.trail[0].jsx.name
    # A field would show the words, as a switch does in its thumb.
    working = working_prop(element, prop, may_show=not is_form_control(element))
    if working is None:
        dropped = f"<{wrapper}> drops `{prop}`, so make it pass that on to its <{element.tag}>."
        if element.trail[0].jsx.attribute(prop) and not element.text(ADVICE):
            return dropped
        return fix if prop not in fix else f"{fix} {dropped}"
    return fix if working == prop else f'Add {working}="…", which <{wrapper}> turns into the name. It drops `{prop}`.'


def working_prop(element: Element, usual: str = "aria-label", *, may_show: bool = False) -> str | None:
    """The prop of the outermost wrapper that becomes the element's name."""
    names = dict.fromkeys((usual, *_naming_props(element, may_show)))
    return next((name for name in names if _is_named_by(element, name)), None)


def _naming_props(element: Element, may_show: bool) -> Iterator[str]:
    """The props that the components on its trail put into a name, and then any that they show as content."""
    flows = [flow_of(call.closure.frame.facts, call.closure.index).elements.values() for call in element.calls]
    places = [place for flow in flows for place in flow]
    for attribute in _NAMING_ATTRIBUTES:
        yield from _props_in(place.attributes.get(attribute, frozenset()) for place in places)
    yield from _NAMING_ATTRIBUTES
    if not may_show:
        return
    given = {"children", *element.calls[0].props.shape[0]}
    yield from (
        prop for prop in _props_in(place.within - only_props(place.within) for place in places) if prop not in given
    )


def _props_in(flows: Iterable[Flow]) -> Iterator[str]:
    for flow in flows:
        yield from sorted(source.prop for source in flow if isinstance(source, Read))


def _is_named_by(element: Element, prop: str) -> bool:
    """Render the call again with the prop added."""
    call, nodes = element.calls[0], list[Node]()
    element.tree.mount(call.closure, call.created, Record([call.props, {prop: _PROBE}]), call.place, nodes)
    return any(_PROBE in accessible_name(again).text for again in rendered_at(nodes, element.route))


def shares_fault(element: Element) -> bool:
    """Another finding has the same fix: that of the control around it, or that of an image inside it."""
    outer = enclosing_control(element)
    if outer is not None and outer.role in ("button", "link") and accessible_name(outer).is_empty:
        return True
    images = (node for node in reach.inside(element) if isinstance(node, Element) and node.tag == "img")
    return any(not any(map(image.has, _ALTERNATIVES)) and not image.is_hidden for image in images)
