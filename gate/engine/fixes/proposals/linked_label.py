"""Links a field and the label that is written for it."""

from collections.abc import Iterator

from gate.core.patch import Edit
from gate.engine.fixes.fix import Fix, proposal
from gate.engine.fixes.ids import can_repeat, new_id
from gate.engine.fixes.target import Target
from gate.engine.patches.label_owners import controls_for, is_checkable, popup_of, would_act_twice
from gate.project.dom import reach, references
from gate.project.dom.element import Element
from gate.project.dom.labels import LABELABLE
from gate.project.dom.names import content_name
from gate.project.render.nodes import Content
from gate.syntax.tree.jsx import Tag


@proposal("form-label", rank=20)
def linked_label(target: Target) -> Iterator[Fix]:
    control, tag = target.unnamed, target.tag
    if control is None or tag is None or control.tag not in LABELABLE:
        return
    labels = [it for it in target.view.elements if it.tag == "label" and it.tree is control.tree]
    for label in sorted(labels, key=lambda it: abs(it.start - control.start))[:3]:
        written, name = target.tag_of(label), content_name(label)
        if written is None or name.is_empty or popup_of(label) is not popup_of(control):
            continue
        controls = controls_for(label, control)
        is_alone = len(controls) == 1
        if controls[:1] != [control] or (is_checkable(control) and not is_alone) or would_act_twice(label, control):
            continue
        if written.list_callbacks == tag.list_callbacks:
            title = f'Link the label "{name.text}"' if name.text else "Link its label"
            is_sure = is_alone and _is_adjacent(label, control)
            for how, edits, is_unique in _links(target, label, written, tag):
                yield Fix(f"{title}: {how}", tuple(edits), is_sure and is_unique)


def _links(target: Target, label: Element, written: Tag, control: Tag) -> Iterator[tuple[str, list[Edit], bool]]:
    """By what either already has, or else by a new id. Each with whether nothing else on the page can have that."""
    layout, wanted, own = target.layout, written.written("htmlFor"), control.written("id")
    is_fixed = (control.value("id") or written.value("htmlFor")).kind == "string"
    is_unique = not (is_fixed and can_repeat(target, control))
    if own:
        yield f"give it htmlFor={own}", layout.retag(written, {"htmlFor": own}), is_unique
        return
    if wanted and is_unique and not _is_shared(label):
        yield f"give this id={wanted}", layout.retag(control, {"id": wanted}), True
    # A form kit's label finds its control by itself, and would lose it.
    if (wanted or not label.has("htmlFor")) and (new := new_id(target, control, content_name(label).text)):
        edits = [*layout.retag(written, {"htmlFor": new.written}), *layout.retag(control, {"id": new.written})]
        how = "give it `htmlFor` and this the same `id`" + ", from `useId`" * new.is_unique
        yield how, new.declared(edits), new.is_unique


def _is_shared(label: Element) -> bool:
    """A label that was copied may still have the other's `htmlFor`."""
    wanted = label.get("htmlFor")
    others = references.elements_with(label, "htmlFor", wanted)
    return any(other.sites != label.sites and repr(other.get("htmlFor")) == repr(wanted) for other in others)


def _is_adjacent(label: Element, control: Element) -> bool:
    """No other text stands with the label apart from the control, which it could be the label of."""
    around = [it for it in label.ancestors() if it not in control.ancestors()]
    texts = (node for node in (reach.shown_inside(around[-1]) if around else ()) if isinstance(node, Content))
    return all(label in node.place.parent.lineage for node in texts if node.place.parent is not None)
