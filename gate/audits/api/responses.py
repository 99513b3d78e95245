"""Checks the type that the code expects against an operation's responses."""

from collections.abc import Iterator
from functools import partial

from gate.audits.api import rules
from gate.audits.api.calls.exchanges import Expectation
from gate.audits.api.compare import Mismatch, mismatches
from gate.audits.api.problem import Problem, brief
from gate.audits.api.spec.document import Table
from gate.audits.api.spec.operations import Operation, Spec
from gate.core.config import did_you_mean
from gate.core.finding import Note
from gate.project.types import model
from gate.project.types.model import Shape, Type, members, show


def response_problems(spec: Spec, operation: Operation, expectation: Expectation) -> Iterator[Problem]:
    responses = operation.table.table("responses")
    successes = [status for status in responses if status.startswith("2")] or ["default"] * ("default" in responses)
    expected = Note("the type is given", expectation.code.path, expectation.code.line)
    outcomes, schemas = [], spec.models if expectation.is_generated else spec.responses
    for status in successes:
        for media in _json_media(spec, responses.get(status)):
            found = _unguarded(expectation, schemas.read(media.get("schema")))
            outcomes.append(
                [_worded(own, expected, Note("the response is declared", *media.place("schema"))) for own in found]
            )
    if successes == ["204"] and all(isinstance(own, Shape | model.ArrayOf) for own in members(expectation.type)):
        notes = (expected, Note("204 is declared", *responses.place("204")))
        if any(not isinstance(own, Shape) or own.fields for own in members(expectation.type)):
            yield Problem(
                rules.api_response_type, "", "returns no content, but the code expects some", "Expect `void`.", notes
            )
    # The code may tell one success from another, or read a failure with the same call.
    if all(outcomes) and not _describes_failure(spec, responses, successes, expectation):
        yield from min(outcomes, key=len, default=[])


def _unguarded(expectation: Expectation, response: Type) -> list[Mismatch]:
    """Code that tests the body may have ruled out all but one of its forms, and the absence of what it names."""
    forms = members(model.present(response)) if expectation.tested else (response,)

    def is_guarded(found: Mismatch) -> bool:
        # A generator may take a field that has a default as always there.
        has_default = found.spot.theirs is not None and found.spot.theirs.default is not None
        if found.kind == "optional" and expectation.is_generated and has_default:
            return True
        return found.kind in ("optional", "nullable") and not expectation.tested.isdisjoint(found.spot.path[-1:])

    compare = partial(mismatches, expectation.type, expectation.path, is_exact=expectation.is_generated)
    outcomes = ([own for own in compare(form) if not is_guarded(own)] for form in forms)
    return min(outcomes, key=len, default=[])


def _json_media(spec: Spec, response: object) -> list[Table]:
    content = (spec.documents.resolved(response) or Table()).table("content")
    return [content.table(name) for name in content if "json" in name or name == "*/*"]


def _describes_failure(spec: Spec, responses: Table, successes: list[str], expectation: Expectation) -> bool:
    wanted = set(expectation.path[:1] or model.as_shape(expectation.type).fields)
    failures = (
        media for status in responses if status not in successes for media in _json_media(spec, responses[status])
    )
    shapes = (model.as_shape(spec.responses.read(media.get("schema"))) for media in failures)
    sent = (media for status in successes for media in _json_media(spec, responses[status]))
    usual = {name for media in sent for name in model.as_shape(spec.responses.read(media.get("schema"))).fields}
    return bool(wanted - usual) and any(wanted <= shape.fields.keys() for shape in shapes)


def _worded(found: Mismatch, expected: Note, declared: Note) -> Problem:
    spot = found.spot
    name = f"`{spot.name}`" if spot.path else "a body"
    hint = ""
    match found.kind:
        case "missing":
            hint = did_you_mean(spot.path[-1], list(model.as_shape(found.theirs).fields))
            message, fix = (
                f"returns no {name}, which the code expects",
                "Take it out of the type, or add it to the spec.",
            )
        case "optional":
            message = f"may leave out {name}, which the code takes as certain"
            fix = "Make it optional in the type, or list it under `required` in the spec."
        case "nullable":
            message, fix = f"may return null for {name}, which the code takes as certain", "Add `| null` to its type."
        case "enum":
            message = f"may return `{brief(found.ours)}` for {name}, which its type leaves out"
            fix = f"Add `{brief(found.ours)}` to its type, and handle it."
        case _:
            message = f"returns {name} of type `{brief(found.theirs)}`, where the code expects `{brief(found.ours)}`"
            fix = "Change the type to match the spec, or correct the spec."
    if spot.ours and (place := spot.ours.place):
        expected = Note("the code declares it", *place)
    if spot.theirs and (place := spot.theirs.place):
        declared = Note(f"the spec declares {'its parent' if found.kind == 'missing' else 'it'}", *place)
    values = show(found.ours).replace("|", ",") if found.kind == "enum" else ""
    return Problem(
        rules.api_response_type, f"{found.kind} {spot.name} {values}", message, fix, (expected, declared), hint
    )
