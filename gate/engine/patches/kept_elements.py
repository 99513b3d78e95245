"""Whether a finding's element, and all around it, is still there for the user."""

from gate.audits.a11y.support.structure import enclosing_control
from gate.engine.patches.merges import Merges
from gate.engine.patches.patch import Refused
from gate.engine.patches.views import View
from gate.project.dom import aria, visibility
from gate.project.dom.element import Element
from gate.project.render.nodes import Content

_INVISIBLE_CLASSES = frozenset(
    {"sr-only", "visually-hidden", "opacity-0", "scale-0", "size-0", "w-0", "h-0", "collapse"}
)
_INVISIBLE_CLASSES |= {"hidden", "invisible", "text-transparent", "pointer-events-none"}
_KINDS = {"a": "control", "button": "control", "input": "field", "select": "field", "textarea": "field"}
_KINDS |= {tag: tag for tag in ("img", "svg", "iframe", "video", "audio", "table", "html", "label")}
_KINDS |= {f"h{level}": "heading" for level in range(1, 7)}
_SAME_ROLES = ({"button", "link"}, {"img", "none"})


def check_still_rendered(before: View, after: View, merges: Merges) -> None:
    for site, elements in before.by_site.items():
        name = elements[0].trail[0].jsx.name
        current = after.by_site.get(merges[site][1].sites[0] if site in merges else site, [])
        if not current or _conditions(current) > _conditions(elements):
            raise Refused(
                f"It hides <{name}>, which is now rendered less often or never. Keep it rendered and mend it."
            )
        if ways := _ways_unseen(current[0]) - _ways_unseen(elements[0]):
            raise Refused(f"It hides or disables <{name}> ({min(ways)}). Keep it as usable as it was, and mend it.")
    if lost := _words(before) - _words(after):
        raise Refused(f"It deletes the text {min(lost)!r}. Keep the content.")
    if _unknown_content(after) < _unknown_content(before):
        raise Refused("It deletes content that is given at run time. Keep the content.")


def counterparts(target: Element, before: View, after: View, merges: Merges, rule: str) -> list[Element]:
    """What the element has become. If a tag on its trail changed, that is one of the elements which the tag renders."""
    trail = before.trail(target)
    if trail[0] in merges:
        return [merges[trail[0]][1]]
    for length in range(len(trail), 0, -1):
        found = [element for element in after.elements if element.sites[:length] == trail[:length]]
        if found:
            break
    if length < len(trail) and any(element.sites[length:] for element in found):
        renamed = [
            element for element in found if element.trail[length - 1].jsx.name != target.trail[length - 1].jsx.name
        ]
        found = renamed or [element for element in found if not element.tag]
    if not found:
        raise Refused(f"The <{target.tag}> is no longer rendered. Keep it (its tag may change) and mend it.")
    losses = [_loss(target, element, rule) for element in found]
    if all(losses):
        raise Refused(f"{losses[0]} Keep the element as it is for the user, and mend it.")
    return [element for element, loss in zip(found, losses, strict=True) if not loss]


def _loss(was: Element, now: Element, rule: str) -> str:
    if ways := _ways_unseen(now) - _ways_unseen(was):
        return f"It hides or disables the <{was.tag}> ({min(ways)})."
    if not now.tag:
        return ""
    if now.is_hidden and not was.is_hidden:
        return f"It hides the <{was.tag}> from assistive technology."
    if aria.explicit_role(now) in ("none", "presentation") and aria.explicit_role(now) != aria.explicit_role(was):
        return f"Its `role` hides the <{was.tag}> from assistive technology."
    if was.tag in _KINDS and _KINDS.get(now.tag) != _KINDS[was.tag]:
        return f"A <{now.tag}> cannot stand in for the <{was.tag}>, so that is deleted in effect."
    is_role_at_fault = was.has("role") and ("role" in rule or "aria" in rule)
    had_meaning = was.role not in (None, "", "generic", "none") and (was.tag in _KINDS or was.has("role"))
    if had_meaning and not is_role_at_fault and now.role != was.role and {was.role, now.role} not in _SAME_ROLES:
        return f"The <{was.tag}> is no longer a {was.role}, so that is deleted in effect."
    holder = enclosing_control(now) or now
    if lost := [name for name in ("onClick", "onChange", "src") if was.has(name) and not _has_within(holder, name)]:
        return f"`{lost[0]}` no longer reaches the element."
    return ""


def _has_within(element: Element, name: str) -> bool:
    return element.has(name) or any(isinstance(node, Element) and node.has(name) for node in element.descendants())


def _conditions(elements: list[Element]) -> tuple[bool, int]:
    """Grows as the elements are rendered less surely. JSX that no component returns is the least sure."""
    alternatives = len({repr(element.place.assumed) for element in elements})
    tests = min(len(element.place.assumed) for element in elements)
    return all(element.tree.component is None for element in elements), max(tests - alternatives + 1, 0)


def _ways_unseen(element: Element) -> set[str]:
    ways = set() if element.is_displayed else {"it is not displayed"}
    for around in (element, *element.ancestors()):
        ways |= {f"`{name}`" for name in visibility.class_names(around) & _INVISIBLE_CLASSES}
        ways |= {
            f"`{name}`" for name in ("hidden", "inert", "disabled", "aria-disabled") if aria.may_be_set(around, name)
        }
        ways |= {
            f"`{name}: 0`" for name in ("opacity", "width", "height") if visibility.style_of(around, name) in (0, "0")
        }
    return ways | ({'`type="hidden"`'} if element.text("type") == "hidden" else set())


def _content(view: View) -> list[Content]:
    return [node for node in view.nodes if isinstance(node, Content)]


def _words(view: View) -> set[str]:
    return {word for node in _content(view) if type(node.value) is str for word in node.value.split()}


def _unknown_content(view: View) -> int:
    return sum(type(node.value) is not str for node in _content(view))
