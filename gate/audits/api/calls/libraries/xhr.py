"""`XMLHttpRequest`. The request is at `open`, and the other calls on the same variable add its headers and body."""

from gate.audits.api.calls.exchanges import Request, Sent
from gate.audits.api.calls.options import UNKNOWN, Use
from gate.audits.api.calls.values import Hole, Record, Value, constant
from gate.syntax.tree.code import Code
from gate.syntax.tree.names import declaration, uses_of


def call(use: Use) -> Value:
    if use.client.method != "open":
        return Hole(use.code.text)
    variable = use.code["function"]["object"]
    declared = declaration(variable, variable.text, "value")
    mentions = [own for own in uses_of(declared) if own.parent is not declared.code] if declared else []

    def first_arguments(method: str) -> list[Value]:
        calls = (own.parent.parent for own in mentions if own.parent["property"].text == method)
        return [use.evaluator.value(own["arguments"].part(0), use.frame) for own in calls]

    names, bodies = first_arguments("setRequestHeader"), first_arguments("send")
    # Another function that is given the object may add headers.
    is_whole = declared is not None and declared.code.kind == "variable_declarator" and all(map(_is_read, mentions))
    headers = [Record({name: constant(UNKNOWN)}) if isinstance(name, str) else UNKNOWN for name in names]
    body = bodies[0] if len(bodies) == 1 else Hole("the body")
    return Sent(Request(use.argument(0), use.argument(1), [], headers + [UNKNOWN] * (not is_whole), body), None)


def _is_read(mention: Code) -> bool:
    return mention.parent.kind == "member_expression"
