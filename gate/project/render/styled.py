"""Renders the components of styled-components and Emotion."""

from gate.project.evaluate.libraries.class_names import ClassList
from gate.project.evaluate.libraries.styled import Styled
from gate.project.evaluate.values import Closure, Created, Layer, Record, Value, each
from gate.project.render.nodes import STYLED, Node, Place, Tree


def _written(props: Record, name: str) -> Value:
    return props.find(name) if name in props.shape[0] else None


def render_styled(tree: Tree, styled: Styled, created: Created, props: Record, place: Place, out: list[Node]) -> None:
    layers: list[Layer] = [{STYLED: styled}, props]
    for attrs in styled.attrs:
        layers.append(styled.frame.call(attrs, [Record(list(layers))]) if type(attrs) is Closure else attrs)
    given = Record(layers)
    classes = [styled.class_name.given(given), given.find("className")]
    target = styled.target
    # `as` replaces the innermost target, and the styles of those around it still apply.
    if type(target) is Styled:
        render_styled(tree, target, created, Record([given, {"className": ClassList(classes)}]), place, out)
        return
    replacement = _written(given, "as")
    forwarded = {"as": given.find("forwardedAs")} if "forwardedAs" in given.shape[0] else {}
    inner = Record([Record([given], None, ("as", "forwardedAs")), forwarded, {"className": ClassList(classes)}])
    tree.mount(each(replacement, lambda tag: tag or target), created, inner, place, out)
