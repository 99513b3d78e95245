from collections.abc import Iterator

from gate.audits.a11y.support.focus_signs import focus_of, has_sign_around
from gate.audits.a11y.support.in_wrapper import IN_WRAPPER, blamed_on, wrapper_call_with_class
from gate.core.rule import Hit, rule
from gate.project.dom.element import Element

_CONTROLS = ("a", "button", "summary")
_FIELDS = ("input", "textarea", "select")
# These show focus by a caret, or through a state of their container's.
_WITH_OWN_SIGN = ("textbox", "searchbox", "combobox", "option", "menuitem", "menuitemcheckbox", "menuitemradio")


@rule(severity="warning", wcag=["2.4.7"], on=[*_CONTROLS, "tabIndex"], sharing=IN_WRAPPER)
def focus_indicator(element: Element) -> Iterator[Hit]:
    """A control's outline is removed, and nothing else shows that it has focus.

    Someone who uses the keyboard cannot tell where they are. Any style for focus counts as a sign: on the control, on
    a parent, on a child or in a global stylesheet. So does a text field's caret, and a highlighted or selected state.

    Bad:  <button className="outline-none">Save</button>
    Good: <button className="outline-none focus-visible:ring-2">Save</button>
    """
    is_control = element.tag in _CONTROLS or (element.has("onClick") and not element.is_from_library("tabIndex"))
    if not is_control or element.tag in _FIELDS or "contentEditable" in element.attribute_names:
        return
    styles = focus_of(element)
    if not styles.removal or styles.has_sign or styles.may_have_sign or element.role in _WITH_OWN_SIGN:
        return
    if not element.is_tabbable or element.is_hidden or has_sign_around(element):
        return
    sign = "`focus-visible:ring-2`" if styles.is_removed_by_class else "a `:focus-visible` rule with an outline"
    hit = Hit(
        element,
        f"has no sign of focus, since `{styles.removal}` removes its outline",
        f"Leave the outline, or add {sign}.",
        needs_context=True,
    )
    yield blamed_on(wrapper_call_with_class(element, styles.removal), hit, element.tree.project)
