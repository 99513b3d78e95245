"""One element that became several of which only one is ever rendered, or the other way round."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping
from functools import cache

from msgspec import Struct
from msgspec.structs import astuple

from gate.engine.change.matching.likeness import likeness
from gate.engine.change.matching.pairing import candidates
from gate.engine.change.matching.written import Definition, MarkupFile, Written
from gate.syntax.lower.facts import Binary, Conditional, Expr, Markup, Text, Unary

# How each test came out on the way to an element.
_Outcomes = dict[Hashable, object]


def other_branches(leftover: list[Written], partner: Mapping[Written, Written]) -> Iterator[tuple[Written, Written]]:
    """Each element of one side that is a further branch of an element of the other, with that element."""
    outcomes_in = cache(_outcomes_in)

    def outcomes(element: Written) -> _Outcomes:
        by_index = outcomes_in(element.file)
        return {test: outcome for it in element.lineage() for test, outcome in by_index.get(it.index, {}).items()}

    by_definition: dict[Definition, list[Written]] = defaultdict(list)
    for element in filter(outcomes, leftover):
        by_definition[element.definition].append(element)
    for definition, others in by_definition.items():
        # A twin in a branch that was there already is a copy.
        firsts = [it for it in definition.elements if it in partner and len(outcomes(it)) > len(outcomes(partner[it]))]
        branches, wholes = [[it] for it in firsts], [partner[it] for it in firsts]
        for i, j in sorted(candidates(wholes, others, lambda it: it.terms)):
            found, tests = likeness(wholes[i], others[j]), outcomes(others[j])
            is_part = found.has_same_tag and not found.differing and bool(found.agreeing or not found.unknown)
            if is_part and all(_are_exclusive(tests, outcomes(branch)) for branch in branches[i]):
                branches[i].append(others[j])
                yield others[j], wholes[i]


def _are_exclusive(one: _Outcomes, other: _Outcomes) -> bool:
    return any(other.get(test, outcome) != outcome for test, outcome in one.items())


def _outcomes_in(file: MarkupFile) -> dict[int, _Outcomes]:
    """For each element, the tests between it and its parent or its function."""
    found: dict[int, _Outcomes] = {}
    pending: list[tuple[object, _Outcomes]] = [(file.facts, {})]
    while pending:
        node, outcomes = pending.pop()
        if type(node) is Markup:
            found[node.index] = outcomes or found.get(node.index, {})
        elif type(node) is Conditional:
            pending.append((node.then, outcomes | _outcome(node.test, True)))
            pending.append((node.otherwise, outcomes | _outcome(node.test, False)))
        elif type(node) is Binary and node.operator == "&&":
            pending.append((node.right, outcomes | _outcome(node.left, True)))
        elif isinstance(node, Struct):
            pending += ((part, outcomes) for part in astuple(node))
        elif isinstance(node, list | dict):
            pending += ((part, outcomes) for part in (node.values() if isinstance(node, dict) else node))
    return found


def _outcome(test: Expr, is_true: bool) -> _Outcomes:
    if type(test) is Unary and test.operator == "!":
        return _outcome(test.operand, not is_true)
    if type(test) is Binary and test.operator in ("===", "==", "!==", "!=") and type(test.right) is Text:
        subject, is_equal = repr(test.left), is_true != test.operator.startswith("!")
        return {(subject, test.right.value): is_equal} | ({(subject,): test.right.value} if is_equal else {})
    return {repr(test): is_true}
