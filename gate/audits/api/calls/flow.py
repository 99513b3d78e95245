"""When a piece of code runs, and what is written to a variable before it."""

from collections.abc import Iterator
from typing import NamedTuple

from gate.syntax.tree.code import FUNCTIONS, NOTHING, TRANSPARENT, Code
from gate.syntax.tree.names import Declared, declaration, uses_of

_ASSIGNMENTS = ("assignment_expression", "augmented_assignment_expression")
_ACCESSES = ("member_expression", "subscript_expression")
LOOPS = ("for_statement", "for_in_statement", "while_statement", "do_statement")
_EXITS = ("return_statement", "throw_statement", "continue_statement")
_PATTERNS = ("object_pattern", "array_pattern", "rest_pattern", "pair_pattern")
_DEFAULTS = ("assignment_pattern", "object_assignment_pattern")
_TAKE_CALLBACKS = ("map", "filter", "forEach", "reduce", "some", "every", "flatMap", "find", "then", "catch", "finally")
_READERS = ("JSON.", "console.", "Object.keys", "Object.entries", "Object.values", "String", "encodeURI")


class Guard(NamedTuple):
    """A condition, or a `case`, and the answer that it must have."""

    test: Code
    answer: bool


class Write(NamedTuple):
    """`kind` is an operator, "unknown", "property", "entry" for `append` and `set`, or "escape" to another name."""

    kind: str
    code: Code
    # The properties that lead from the variable to what is changed.
    path: tuple[Code, ...] = ()
    value: Code = NOTHING


def enclosing_guards(code: Code, outermost: Code) -> Iterator[Guard]:
    for parent in code.ancestors():
        if parent is outermost:
            return
        if parent.kind in ("if_statement", "ternary_expression") and code is not parent["condition"]:
            yield Guard(parent["condition"], code is parent["consequence"])
        elif parent.kind in ("switch_case", "switch_default"):
            yield Guard(parent, True)
        elif parent.kind == "binary_expression" and code is parent["right"] and parent["operator"].kind in ("&&", "||"):
            yield Guard(parent["left"], parent["operator"].kind == "&&")
        code = parent


def guards(code: Code, outermost: Code) -> Iterator[Guard]:
    """With those of each earlier `if` that leaves the block."""
    yield from enclosing_guards(code, outermost)
    for block in code.ancestors():
        if block is outermost:
            return
        for statement in block.parts if block.kind == "statement_block" else ():
            if statement.kind == "if_statement" and statement.end <= code.start:
                taken = statement["consequence"]
                if (taken.part(-1) if taken.kind == "statement_block" else taken).kind in _EXITS:
                    yield Guard(statement["condition"], False)


def returns(function: Code) -> list[tuple[Code, Code]]:
    """Where it returns, and what: NOTHING for a bare `return`."""
    body = function["body"]
    if body.kind != "statement_block":
        return [(body, body)]
    statements = body.search(r"\breturn\b", "return_statement")
    return [(found, found.part(0)) for found in statements if found.enclosing(FUNCTIONS) is function]


def only_runs_callback(call: Code) -> bool:
    """It is an array's or a promise's, so what it is called on need not be worked out."""
    return call["function"]["property"].text in _TAKE_CALLBACKS and call["arguments"].part(0).kind in FUNCTIONS


def may_leave(case: Code) -> bool:
    return any(case.search(r"\b(?:break|continue|return|throw)\b", "break_statement", *_EXITS))


def is_in(code: Code, kinds: tuple[str, ...], outermost: Code) -> bool:
    return any(
        outermost.holds(parent) and parent is not outermost for parent in code.ancestors() if parent.kind in kinds
    )


def is_repeated(write: Write, declared: Declared) -> bool:
    """It may run any number of times, at any moment."""
    return is_in(write.code, (*LOOPS, *FUNCTIONS), declared.scope)


def writes_to(declared: Declared) -> list[Write]:
    found = (_write(use) for use in uses_of(declared))
    return sorted((write for write in found if write is not None), key=lambda write: write.code.end)


def _write(use: Code) -> Write | None:
    path: list[Code] = []
    target, parent = use, use.parent
    while (parent.kind in _ACCESSES or parent.kind in TRANSPARENT) and target is parent.part(0):
        if parent.kind in _ACCESSES:
            path.append(parent["property"] or parent["index"])
        target, parent = parent, parent.parent
    if parent.kind in _ASSIGNMENTS and target is parent["left"]:
        operator = parent["operator"].kind or "="
        # What a property becomes by any other operator is not worked out.
        value = parent["right"] if operator == "=" or not path else parent
        return Write("property" if path else operator, parent, tuple(path), value)
    if parent.kind == "update_expression" or parent["operator"].kind == "delete" or _is_target(target):
        return Write("property" if path else "unknown", target, tuple(path), parent)
    if parent.kind == "call_expression" and path and path[-1].text in ("append", "set"):
        arguments = parent["arguments"]
        return Write("entry", parent, (*path[:-1], arguments.part(0)), arguments.part(1))
    if parent.kind == "arguments" and not parent.parent["function"].text.startswith(_READERS):
        return Write("escape", parent.parent, tuple(path), target)
    if parent.kind == "variable_declarator" and target is parent["value"] and parent["name"].kind == "identifier":
        return Write("escape", parent, tuple(path), target)
    return None


def _is_target(code: Code) -> bool:
    """Whether a destructuring assignment or a `for ... of` gives it a value."""
    while code.parent.kind in _PATTERNS or (code.parent.kind in _DEFAULTS and code is code.parent["left"]):
        code = code.parent
    user = code.parent
    return user.kind in ("assignment_expression", "for_in_statement") and code is user["left"] and not user["kind"]


def changes_through(holder: Code) -> list[Write]:
    """The writes to properties of the variable that a declarator or a parameter declares."""
    name = (holder["name"] or holder["pattern"] or holder).text
    declared = declaration(holder, name, "value") if holder else None
    writes = writes_to(declared) if declared else []
    return [write for write in writes if write.kind in ("property", "entry") or is_for_effect(write)]


def is_for_effect(write: Write) -> bool:
    """A call whose result is dropped is there for what it changes."""
    return write.code.kind == "call_expression" and write.code.parent.kind == "expression_statement"
