"""Two elements that a patch has made one, by `asChild` or by giving the inner control's job to the outer."""

from gate.audits.a11y.support.structure import enclosing_control
from gate.engine.patches.alignment import Alignment
from gate.engine.patches.patch import Patch, Refused
from gate.engine.patches.views import View
from gate.project.dom.element import Element
from gate.project.evaluate.values import Created, Items, options
from gate.project.render.nodes import Site
from gate.syntax.lower import facts as ir

# By the site of the one that is gone: what it was, and what now does its job.
Merges = dict[Site, tuple[Element, Element]]

_CONTROLS = ("button", "link")
_NOT_HANDED_ON = frozenset({"children", "type", "ref", "key", "asChild"})


def merges_of(patch: Patch, alignment: Alignment, before: View, after: View) -> Merges:
    merges: Merges = {}
    for site, (was, *_) in before.by_site.items():
        if alignment.is_new(site, "asChild") and (child := _slotted_child(patch, site, after)) is not None:
            _check_slot(was, child)
            merges[site] = was, child
    if patch.finding.rule == "nested-interactive":
        for was in before.written_at(patch.finding.path, patch.span.start)[:1]:
            site, outer = before.trail(was)[0], enclosing_control(was)
            is_plain = all(now.role == "generic" and not now.is_tabbable for now in after.by_site.get(site, [])[:1])
            if outer is not None and was.role in _CONTROLS and is_plain and site not in merges:
                takers = (now for now in after.by_site.get(before.trail(outer)[0], ()) if now.role in _CONTROLS)
                if (taker := next(takers, None)) is not None:
                    _check_takes_over(was, taker, [name for name in ("onClick", "href") if was.has(name)])
                    merges[site] = was, taker
    return merges


def _slotted_child(patch: Patch, site: Site, after: View) -> Element | None:
    path, index = site
    jsx = patch.after.facts(path).elements[index]
    content = jsx.attribute("children")
    if content is None or jsx.attribute("asChild") is None:
        return None
    if type(content.value) is not ir.Markup:
        raise Refused(f"With `asChild`, <{jsx.name}> must hold one element and nothing else.")
    child = path, content.value.index
    return after.by_site[child][0] if child in after.by_site else _slotted_child(patch, child, after)


def _check_slot(was: Element, child: Element) -> None:
    for content in options(was.props.find("children")) if was.created.jsx.tag is not None else ():
        if type(content) is Items and not any(_is_slottable(item) for item in content.values):
            raise Refused(
                f"<{was.trail[0].jsx.name}> puts more than its child into its slot, so `asChild` would throw."
            )
    _check_takes_over(was, child, [name for name in was.attribute_names if was.has(name)])


def _is_slottable(item: object) -> bool:
    return type(item) is Created and item.jsx.name.endswith("Slottable")


def _check_takes_over(was: Element, now: Element, names: list[str]) -> None:
    taker, giver = now.trail[0].jsx.name, was.trail[0].jsx.name
    if not now.is_open and set(names) - _NOT_HANDED_ON - set(now.attribute_names):
        raise Refused(f"<{taker}> does not get, or drops, the props of <{giver}>, which would stop working.")
    if was.is_tabbable and now.tag and not now.is_tabbable:
        raise Refused(f"The keyboard cannot reach <{taker}>, which takes the place of <{giver}>.")
