"""Renders library components from their descriptions, with Slot and styled components."""

from msgspec.structs import replace

from gate.project.evaluate.assumptions import assume, narrow
from gate.project.evaluate.libraries.class_names import ClassList
from gate.project.evaluate.libraries.part import Part
from gate.project.evaluate.libraries.styled import Styled
from gate.project.evaluate.operators import truthiness
from gate.project.evaluate.values import Choice, Closure, Created, External, Items, Layer, Record, Unknown, Value, each
from gate.project.render.nodes import PART, PORTAL_TAG, STYLED, UNKNOWN_TAG, Node, Place, Tree
from gate.project.render.slots import slotted

_CONSUMED = ("asChild", "render")


def content_props(part: Part, props: Record) -> Value:
    return Items([props.find(name) for name in part.content])


def render_part(tree: Tree, part: Part, created: Created, props: Record, place: Place, out: list[Node]) -> None:
    written = props.shape[0]
    if part.is_portal:
        inside = Created(created.index, created.frame, props, replace(part, is_portal=False))
        out.append(tree.host(tree, created, PORTAL_TAG, Record([{"children": inside}]), place))
        return
    tag = _written(props, part.tag_prop) or part.tag
    if not tag:
        tree.render(content_props(part, props), place, out)
        return

    attributes = _attributes(part, props)
    template = _written(props, "render")
    if template:
        _render_template(tree, template, created, attributes, place, out)
        return
    as_child: Value = part.is_slot or _is_fragment(tag)
    if not as_child and "asChild" in written:
        as_child = narrow(truthiness(props.find("asChild")), place.assumed)
    for is_slot, where in _answers(as_child, place):
        if is_slot:
            # A click on a tooltip's trigger only shows the tooltip to touch users.
            kept_back = ("children", "onClick") if part.mark == "hint" else ("children",)
            _render_slot(tree, props.find("children"), Record([attributes], None, kept_back), where, out)
        else:
            is_link = tag == "button" and part.is_styled and "href" in written
            tree.mount("a" if is_link else tag, created, attributes, where, out)


def _written(props: Record, name: str) -> Value:
    return props.find(name) if name in props.shape[0] else None


def _answers(answer: Value, place: Place) -> list[tuple[Value, Place]]:
    if type(answer) is not Choice:
        return [(answer, place)]
    return [
        (option, replace(place, assumed=assume(place.assumed, answer.test, is_yes)))
        for option, is_yes in ((answer.yes, True), (answer.no, False))
    ]


def _is_fragment(tag: Value) -> bool:
    return type(tag) is External and tag.names[-1:] == ("Fragment",)


def _attributes(part: Part, props: Record) -> Record:
    written = props.shape[0]
    defaults: dict[str, Value] = dict(part.attributes)
    if part.role:
        defaults["role"] = part.role
    renamed = {name: value for prop, name in part.renames.items() if (value := _written(props, prop))}
    layers: list[Layer] = [defaults, props, renamed]
    # Of two parts that become one element, the one with a role says what it is.
    outer = _written(props, PART)
    if not (type(outer) is Part and outer.role and not part.role) and (not part.is_slot or part.role):
        layers.append({PART: part})
    if any(prop in written for prop in part.opaque_props):
        layers.insert(0, Unknown("inner props"))
    return Record(layers, None, (*_CONSUMED, part.tag_prop))


def _render_template(
    tree: Tree, template: Value, created: Created, attributes: Record, place: Place, out: list[Node]
) -> None:
    """Base UI's `render`: an element to fill, or a function of the props."""
    if type(template) is Created:
        tree.render(template.with_props(Record([attributes, template.props])), place, out)
    elif type(template) is Closure:
        tree.render(created.frame.call(template, [attributes, Unknown("state")]), place, out)
    else:
        out.append(tree.host(tree, created, UNKNOWN_TAG, attributes, place))


def _render_slot(tree: Tree, children: Value, given: Record, place: Place, out: list[Node]) -> None:
    tree.render(slotted(Record([given, {"children": children}])), place, out)


def render_styled(tree: Tree, styled: Styled, created: Created, props: Record, place: Place, out: list[Node]) -> None:
    layers: list[Layer] = [{STYLED: styled}, props]
    for attrs in styled.attrs:
        layers.append(styled.frame.call(attrs, [Record(list(layers))]) if type(attrs) is Closure else attrs)
    given = Record(layers)
    classes = [styled.class_name, given.find("className")]
    target = styled.target
    # `as` replaces the innermost target, and the styles of those around it still apply.
    if type(target) is Styled:
        render_styled(tree, target, created, Record([given, {"className": ClassList(classes)}]), place, out)
        return
    replacement = _written(given, "as")
    forwarded = {"as": given.find("forwardedAs")} if "forwardedAs" in given.shape[0] else {}
    inner = Record([Record([given], None, ("as", "forwardedAs")), forwarded, {"className": ClassList(classes)}])
    tree.mount(each(replacement, lambda tag: tag or target), created, inner, place, out)
