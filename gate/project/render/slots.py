"""A slot, as in `asChild`: the child takes its place, and those of its props that the child does not set itself."""

from gate.project.evaluate.libraries.class_names import ClassList
from gate.project.evaluate.libraries.stub_helpers import SLOTTABLE
from gate.project.evaluate.values import Closure, Created, External, Items, Layer, Record, Unknown, Value, each


def slotted(props: Record) -> Value:
    given = Record([props], None, ("children",))

    def merged(child: Value) -> Value:
        if type(child) is Items:
            return _with_slottable(child, given) or Items([each(item, merged) for item in child.values])
        if type(child) is Closure:
            return each(child.frame.call(child, [Unknown("state")]), merged)
        if type(child) is not Created:
            return child
        layers: list[Layer] = [given, child.props]
        if "className" in given.shape[0] and "className" in child.props.shape[0]:
            layers.append({"className": ClassList([given.find("className"), child.props.find("className")])})
        return child.with_props(Record(layers))

    return each(props.find("children"), merged)


def _with_slottable(children: Items, given: Record) -> Value:
    """The child of `Slottable` is the one that takes the slot's place, and its siblings move inside it."""
    for item in children.values:
        if type(item) is Created and _is_slottable(item):
            target = item.props.find("children")
            if type(target) is not Created:
                return Unknown("slotted")
            inside = [target.props.find("children") if other is item else other for other in children.values]
            return target.with_props(Record([given, target.props, {"children": Items(inside)}]))
    return None


def _is_slottable(item: Created) -> bool:
    tag = item.type
    return (item.frame.evaluator.stubbed(tag) if type(tag) is External else tag) is SLOTTABLE
