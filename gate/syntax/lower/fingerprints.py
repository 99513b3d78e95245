"""Top-level definitions in a form that is equal where only comments, layout or position differ."""

from msgspec import Struct

from gate.syntax.lower import facts as ir

_OFFSETS = frozenset({"start", "end", "close"})
# The fields that hold an index, and the table of `Facts` that it is into.
_REFERENCES: dict[tuple[type, str], str] = {
    (ir.Name, "slot"): "bindings",
    (ir.FunctionRef, "index"): "functions",
    (ir.Markup, "index"): "elements",
    (ir.Binding, "owner"): "functions",
    (ir.Function, "parent"): "functions",
    (ir.Jsx, "function"): "functions",
    (ir.Jsx, "parent"): "elements",
}

# A name that is assigned again has several bindings: the name, and which of them.
TopLevel = tuple[str, int]


def top_level_names(facts: ir.Facts) -> dict[int, TopLevel]:
    names: dict[int, TopLevel] = {}
    counts: dict[str, int] = {}
    for slot, binding in enumerate(facts.bindings):
        if binding.owner == ir.MODULE and binding.name:
            counts[binding.name] = counts.get(binding.name, 0) + 1
            names[slot] = binding.name, counts[binding.name]
    return names


def fingerprints(facts: ir.Facts) -> dict[str, list[object]]:
    """By top-level name. Another top-level name that it uses stands in it by name, and not by meaning."""
    names = top_level_names(facts)
    found: dict[str, list[object]] = {}
    for slot, (name, _) in names.items():
        found.setdefault(name, []).extend(_flattened(facts, facts.bindings[slot], names))
    return found


def _flattened(facts: ir.Facts, binding: ir.Binding, names: dict[int, TopLevel]) -> list[object]:
    """Locals, functions and elements are numbered as they are met, and written out the first time."""
    tokens: list[object] = []
    numbers: dict[tuple[str, int], int] = {}
    stack: list[object] = [binding]
    while stack:
        node = stack.pop()
        tokens.append(type(node))
        if isinstance(node, Struct):
            for field in node.__struct_fields__:
                value, table = getattr(node, field), _REFERENCES.get((type(node), field))
                if table is None:
                    if field not in _OFFSETS:
                        stack.append(value)
                elif value < 0 or (table == "bindings" and value in names):
                    tokens.append(names.get(value))
                else:
                    if (table, value) not in numbers:
                        numbers[table, value] = len(numbers)
                        stack.append(getattr(facts, table)[value])
                    tokens.append(numbers[table, value])
        elif isinstance(node, list | tuple):
            tokens.append(len(node))
            stack += node
        elif isinstance(node, dict):
            tokens.append(list(node))
            stack += node.values()
        else:
            tokens.append(node)
    return tokens
