"""Declares `const id = useId()`. The edits are the same for every control of a component, so they are made once."""

import re
from collections.abc import Callable
from typing import NamedTuple

from gate.core.patch import Edit, apply_edits
from gate.engine.fixes.layout import can_be_shifted
from gate.engine.fixes.target import Target
from gate.syntax.tree.code import Code
from gate.syntax.tree.names import declared_in

_CALL = re.compile(r"(?:\w+\.)?useId\(\)")
_NAMES = ("id", "fieldId", "controlId", "uniqueId")
_MENTIONS = ("identifier", "shorthand_property_identifier", "shorthand_property_identifier_pattern")


class Variable(NamedTuple):
    name: str
    # Adds those that declare it to the edits that use it.
    declared: Callable[[list[Edit]], list[Edit]] = list


def id_variable(target: Target, component: Code, used_at: int) -> Variable | None:
    body = component["body"]
    for (_, name), declared in declared_in(body).items() if body.kind == "statement_block" else ():
        if _CALL.fullmatch(declared.code["value"].text) and declared.code.end < used_at:
            return Variable(name)
    free = [name for name in _NAMES if name not in (it.text for it in component.search(rf"\b{name}\b", *_MENTIONS))]
    if not free or not (body.kind == "statement_block" or can_be_shifted(body)):
        return None
    hook, imports = _imported(target)
    statement = f"const {free[0]} = {hook}()"
    if body.kind == "statement_block":
        return Variable(free[0], lambda uses: [*imports, _in_block(target, component, statement), *uses])
    return Variable(free[0], lambda uses: [*imports, _in_new_block(target, component, statement, uses)])


def _in_block(target: Target, component: Code, statement: str) -> Edit:
    """First, where no early return can skip it."""
    layout, body = target.layout, component["body"]
    at = _after_directives(body, body.start + 1)
    first = next(part for part in body.parts if part.start >= at)
    if not layout.starts_line(first.start):
        return target.edit(at, at, f" {statement};")
    return target.edit(at, at, f"\n{layout.indent_at(first.start)}{statement}{layout.semicolon}")


def _in_new_block(target: Target, component: Code, statement: str, uses: list[Edit]) -> Edit:
    """The body moves a level deeper, so this one edit holds those inside it too."""
    layout, body = target.layout, component["body"]
    indent, end = layout.indent_at(component.start), layout.semicolon
    edited = apply_edits(target.text.encode(), uses).decode()
    value = edited[body.start : len(edited) - len(target.text) + body.end]
    value = value if layout.starts_line(body.start) else layout.shifted(value, 1)
    lines = (" {", f"{layout.step}{statement}{end}", f"{layout.step}return {value}{end}", "}")
    return target.edit(target.text.rfind("=>", 0, body.start) + 2, body.end, f"\n{indent}".join(lines))


def _after_directives(block: Code, start: int) -> int:
    directives = (it for it in block.parts if it.kind == "expression_statement" and it.part(0).kind == "string")
    return max((directive.end for directive in directives), default=start)


def _imported(target: Target) -> tuple[str, list[Edit]]:
    root, layout = target.source.root, target.layout
    imports = [part for part in root.parts if part.kind == "import_statement"]
    clauses = [it.child("import_clause") for it in imports if it["source"].string == "react" and not it.has("type")]
    lists = [names for clause in clauses if (names := clause.child("named_imports")).parts]
    if own := next((name for names in lists for name in names.parts if name.part(0).text == "useId"), None):
        return own.part(-1).text, []
    if lists:
        return "useId", [layout.add_import(lists[0], "useId")]
    for clause in clauses:
        if whole := clause.child("identifier") or clause.child("namespace_import").part(0):
            return f"{whole.text}.useId", []
    line = f"import {{ useId }} from {layout.code_quote}react{layout.code_quote}{layout.semicolon}"
    if not imports:
        at = _after_directives(root, 0)
        return "useId", [target.edit(at, at, f"\n\n{line}" if at else f"{line}\n\n")]
    # Among the packages, in the order of the alphabet.
    sources = ((it, it["source"].string) for it in imports)
    earlier = [it for it, name in sources if name < "react" and not name.startswith((".", "@/", "~", "#"))]
    if earlier and target.text[earlier[-1].end] == "\n":
        return "useId", [target.edit(earlier[-1].end, earlier[-1].end, f"\n{line}")]
    return "useId", [target.edit(imports[0].start, imports[0].start, f"{line}\n")]
