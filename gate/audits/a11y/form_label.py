from collections.abc import Iterator

from gate.audits.a11y.support.naming import is_unnamed, unnamed
from gate.audits.a11y.support.structure import is_form_control, is_out_of_use
from gate.core.rule import Hit, rule
from gate.project.dom import aria, reach, references, visibility
from gate.project.dom.element import Element
from gate.project.dom.labels import LABELABLE, OUTSIDE_LABELS, labels_of
from gate.project.dom.lists import repeats_its_id
from gate.project.dom.reach import everything_in
from gate.project.render.nodes import Tree, once_per_tree

_CONTROLS = {
    "combobox": "a select",
    "textbox": "a text field",
    "searchbox": "a search field",
    "radio": "a radio button",
}
_CONTROLS |= {"spinbutton": "a number field", "listbox": "a list box", "": "a field"}


@rule(
    wcag=["1.3.1", "4.1.2"],
    act=["e086e5"],
    replaces=["jsx-a11y/control-has-associated-label", "jsx-a11y/label-has-associated-control"],
    on=["input", "select", "textarea", "role"],
)
def form_label(element: Element) -> Iterator[Hit]:
    """A form control has no label.

    This covers inputs, selects, switches, checkboxes and sliders, by tag or by role. A placeholder is not a label,
    and an `id` is one only if an `htmlFor` matches it. In a list each item needs an id of its own. For a control that
    is always disabled this only warns.

    Bad:  <input type="search" placeholder="Find a recipe" />
    Bad:  <><label htmlFor="phone">Phone</label><input id="tel" /></>
    Bad:  <>{sizes.map((size) => <><label htmlFor="size">{size}</label><input id="size" /></>)}</>
    Good: <><label htmlFor="phone">Phone</label><input id="phone" /></>
    Good: <input type="search" aria-label="Find a recipe" />
    """
    if not is_form_control(element):
        return
    is_typed_in = element.tag == "input" and element.role == "combobox"
    what = "a combo box" if is_typed_in else _CONTROLS.get(element.role or "", f"a {element.role}")
    if is_unnamed(element) and not _is_out_of_reach(element):
        needs_context = (element.has("id") and element.tag in LABELABLE) or _is_only_control(element)
        hit = unnamed(element, f"{what} with no label", lambda: _fix(element), needs_context=needs_context)
        hit.only_warns = is_out_of_use(element)
        yield hit
    elif element.has("id") and repeats_its_id(element) and _is_labelled_by_id_alone(element):
        message = f"renders {what} with the same id for each item of a list, so every label goes to the first"
        yield Hit(element, message, "Put the item's key into `id` and `htmlFor`, or wrap the control in its label.")


def _is_labelled_by_id_alone(element: Element) -> bool:
    if not all(map(element.lacks, ("aria-label", "aria-labelledby", "title"))) or element.is_hidden:
        return False
    labels = list(labels_of(element))
    return any(labels) and all(label is None or label.has("htmlFor") for label in labels)


def _is_only_control(element: Element) -> bool:
    """Only a component that is little more than its control is ever put inside a label."""
    if any(ancestor.tag in OUTSIDE_LABELS | LABELABLE for ancestor in element.ancestors()):
        return False
    others = (node for node in everything_in(element.tree.roots) if isinstance(node, Element) and node is not element)
    return not any(other.tag in LABELABLE and is_form_control(other) for other in others)


def _is_out_of_reach(element: Element) -> bool:
    """A transparent or unseen input that only a script uses, such as the one behind an upload button."""
    is_unseen = not visibility.class_names(element).isdisjoint({"sr-only", "opacity-0"})
    return aria.tab_index(element) == -1 and (is_unseen or element.text("type") == "file")


def _fix(element: Element) -> str:
    if element.tag not in LABELABLE:
        return 'Add aria-label="…", or point `aria-labelledby` at its visible label.'
    if any(labels_of(element)):
        return "Its label has no text. Put some in it, visually hidden if need be."
    call = element.trail[0].jsx
    if call.attribute("id") and element.calls and "id" not in element.attribute_names:
        return f"<{call.name}> drops `id`, so no label can point at it. Make it pass that on."
    if _has_idle_label(element.tree):
        return "A label in this component points at an id that no control has. Link each label to its own control."
    return 'Give it an `id` and a <label htmlFor> that matches, or add aria-label="…".'


@once_per_tree
def _has_idle_label(tree: Tree) -> bool:
    """Then `aria-label` would name the control and leave that label broken."""
    labels = (it for it in reach.elements_of(tree) if it.tag == "label" and it.has("htmlFor"))
    return any(not references.elements_with(label, "id", label.get("htmlFor")) for label in labels)
