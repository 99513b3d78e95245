"""Follows an expression, within its own file, to the literals that it may be."""

from collections.abc import Iterator

from gate.syntax.lower import facts as ir
from gate.syntax.lower.origins import origin

_MAX_DEPTH = 12
_MAX_STEPS = 2000


def possible(facts: ir.Facts, expression: ir.Expr, with_defaults: bool = False) -> list[ir.Expr]:
    """Through constants, lookups, conditions and functions. `with_defaults` adds the `b` of `a ?? b` and the like."""
    steps = 0

    def follow(node: ir.Expr, depth: int) -> Iterator[ir.Expr]:
        nonlocal steps
        steps += 1
        if depth > _MAX_DEPTH or steps > _MAX_STEPS:
            return
        options: list[ir.Expr]
        if type(node) is ir.Name:
            options = [facts.bindings[node.slot].value]
        elif type(node) is ir.Conditional:
            options = [node.then, node.otherwise]
        elif type(node) is ir.Binary and node.operator in ("&&", "||", "??", "default"):
            is_default = not with_defaults and not (node.operator == "||" and type(node.left) is ir.Binary)
            options = [node.right] if node.operator == "&&" else [node.left] if is_default else [node.left, node.right]
        elif type(node) is ir.FunctionRef:
            options = [facts.functions[node.index].body]
        elif type(node) is ir.Member:
            key = node.key.value if type(node.key) is ir.Text else node.key
            options = [item for target in follow(node.target, depth + 1) for item in _members(target, key)]
        else:
            yield node
            return
        for option in options:
            yield from follow(option, depth + 1)

    return list(follow(expression, 0))


def _members(target: ir.Expr, key: ir.Expr | str) -> Iterator[ir.Expr]:
    if type(target) is ir.Array and (type(key) is not str or key.isdecimal()):
        yield from target.items[int(key) : int(key) + 1] if type(key) is str else target.items
    elif type(target) is ir.Object:
        yield from (entry.value for name, entry in entries(target.layers) if type(key) is not str or name == key)


def entries(layers: list[ir.Layer]) -> Iterator[tuple[str, ir.Entry]]:
    """What is written out in an object or a tag. A computed key is empty."""
    for layer in layers:
        if type(layer) is dict:
            yield from layer.items()
        elif type(layer) is ir.Computed:
            yield "", layer.entry


def origin_of(facts: ir.Facts, callee: ir.Expr) -> tuple[str, str]:
    """The export or the global that a chain such as `styled.div.attrs()` starts with, and its module."""
    root = callee
    while isinstance(root, ir.Member | ir.Call):
        if isinstance(root, ir.Call):
            root = callee = root.callee
        else:
            root = root.target
    return origin(facts.bindings, callee)[:2]


def parts_of(node: ir.Expr) -> list[ir.Expr]:
    """The items of an array or a spread, or the values of an object."""
    if type(node) is ir.Object:
        spreads = [layer.value for layer in node.layers if type(layer) is ir.Spread]
        return [*spreads, *(entry.value for _, entry in entries(node.layers))]
    return node.items if type(node) is ir.Array else [node.value] if type(node) is ir.Spread else []
