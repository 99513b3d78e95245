"""Judges the requests of one file."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from msgspec import Struct

from gate.audits.api import rules
from gate.audits.api.calls.finder import Call
from gate.audits.api.calls.urls import Address, Unread
from gate.audits.api.outdated import own_routes, with_client_problems
from gate.audits.api.problem import Problem
from gate.audits.api.requests import request_problems
from gate.audits.api.responses import response_problems
from gate.audits.api.routing import Placement, Router, Trust
from gate.audits.api.spec.operations import Route, Spec
from gate.core.finding import Finding, Note
from gate.core.globs import matches
from gate.core.settings.api import ApiSettings
from gate.core.text import line_at, position

_OF_THE_OPERATION = (rules.api_unknown_path, rules.api_unknown_method)
_REGENERATE = "Regenerate the client and mend this call to suit it, or correct the spec."

# The requests that are taken to go to one server.
Group = tuple[Trust, str, bool, str]


class Verdict(Struct, array_like=True):
    """On one request. It holds if the request is for the spec's server, which may depend on other files."""

    line: int
    # The file and offset of each call inside the wrappers that it goes through.
    through: list[tuple[str, int]]
    trust: Trust = Trust.CERTAIN
    server: str = ""
    # The spec's path that it matches.
    route: str = ""
    findings: list[Finding] = []
    # Why it could not be checked, or not wholly.
    unread: str = ""
    # The offsets of the wrapper that it is in, if it is checked wherever that is called.
    wrapper: tuple[int, int] | None = None
    # The generated file that it goes through, if that is what disagrees with the spec.
    outdated_client: str = ""
    is_ignored: bool = False
    is_generated: bool = False
    # Tells apart two clients that have the same name for their server.
    sender: str = ""

    @property
    def group(self) -> Group:
        return self.trust, self.server, self.is_generated, self.sender


class Judge:
    def __init__(self, spec: Spec, settings: ApiSettings) -> None:
        self._spec, self._settings, self._router = spec, settings, Router(spec, settings)

    def verdicts(self, call: Call) -> Iterator[Verdict]:
        place = call.code.line, [(inner.path, inner.start) for inner in call.through]
        if isinstance(call.where, Unread):
            wrapper = (call.wrapper.start, call.wrapper.end) if call.wrapper else None
            yield Verdict(*place, unread=call.where.reason, wrapper=wrapper)
            return
        reported: set[tuple[str, str]] = set()
        for address in call.where:
            placement = self._router.place(address)
            placement.routes = own_routes(call, address, placement.routes)
            route = placement.routes[0].path if placement.routes else ""
            is_ignored = any(matches(self._settings.ignore, path[1:]) for path in (address.path, route) if path)
            verdict = Verdict(*place, Trust.ELSEWHERE if is_ignored else placement.trust, placement.server, route)
            verdict.is_ignored, verdict.is_generated = is_ignored, address.is_templated
            if address.base_is_given and not address.is_templated:
                verdict.sender = (call.code, *call.through)[-1].path
            for subject, problem in self._problems(call, address, placement, verdict) if verdict.trust else ():
                if call.request.generated and (problem.is_outdated or problem.rule in _OF_THE_OPERATION):
                    verdict.outdated_client, problem = call.request.generated.path, problem._replace(fix=_REGENERATE)
                finding = _finding(call, subject, problem)
                if (finding.rule, finding.content) not in reported:
                    reported.add((finding.rule, finding.content))
                    verdict.findings.append(finding)
            yield verdict

    def _problems(
        self, call: Call, address: Address, placement: Placement, verdict: Verdict
    ) -> Iterator[tuple[str, Problem]]:
        routes, subject = placement.routes, f"{(address.method or '').upper()} {address.path}".strip()
        found = (route.operations.get(address.method or "") for route in routes if route.operations)
        operation = next(filter(None, found), None)
        if operation is not None:
            if call.request.generated:
                problems = list(with_client_problems(self._spec, operation, call, address))
            else:
                problems = list(request_problems(self._spec, operation, call.request, address))
            for expectation in call.request.expectations:
                mismatched = response_problems(self._spec, operation, expectation)
                problems += (problem._replace(is_outdated=expectation.is_generated) for problem in mismatched)
            yield from ((subject, problem) for problem in problems)
        elif placement.may_match:
            verdict.unread = f"`{address.path}` may be any of several paths"
        elif placement.may_be_static:
            verdict.unread = f"`{address.path}` is not in the spec, and may be a static file"
        elif not routes:
            yield subject, self._unknown_path(address)
        elif address.method is None:
            verdict.unread = "its method is not known"
        elif any(route.operations is None for route in routes):
            verdict.unread = f"the spec's entry for `{routes[0].path}` cannot be read"
        else:
            methods = ", ".join(method.upper() for method in routes[0].operations or ()) or "no method"
            message, note = (
                f"is not in the spec, which has {methods} for `{routes[0].path}`",
                Note("the path is declared", *routes[0].place),
            )
            fix = "Use one of the path's methods, or add this one to the spec."
            yield subject, Problem(rules.api_unknown_method, "", message, fix, (note,))

    def _unknown_path(self, address: Address) -> Problem:
        routes: dict[str, Route] = {}
        for route in self._spec.routes:
            prefixes = ("".join(f"/{segment}" for segment in server.prefix) for server in route.servers)
            routes |= {prefix + route.path: route for prefix in (*prefixes, *[""] * bool(address.base))}
        by_shape = {_shape(path): path for path in routes}
        close = [by_shape[shape] for shape in get_close_matches(_shape(address.path), by_shape, 1)]
        note = (
            Note("the closest path is", *routes[close[0]].place)
            if close
            else Note("the paths are", *self._spec.root.place("paths"))
        )
        fix, hint = "Correct the URL, or add the path to the spec.", "".join(f" Did you mean `{it}`?" for it in close)
        return Problem(rules.api_unknown_path, "", "is not a path in the spec", fix, (note,), hint)


def _shape(path: str) -> str:
    return re.sub(r"\{[^}]*\}", "{}", path)


def _finding(call: Call, subject: str, problem: Problem) -> Finding:
    code, text = call.code, call.code.source.text
    start = (code["function"].bare or code).start
    (line, column), (end_line, end_column) = position(text, start), position(text, code.end)
    return Finding(
        rule=problem.rule.id,
        audit="api",
        severity="warning" if problem.rule.severity == "warning" else "error",
        path=code.path,
        line=line,
        column=column,
        end_line=end_line,
        end_column=end_column,
        message=f"`{subject}` {problem.message}",
        fix=problem.fix + problem.hint,
        source_line=line_at(text, start),
        # The request and not its code, so that an old finding stays old when the call is rewritten.
        content=f"{_shape(subject)} {problem.detail}".strip(),
        notes=(*problem.notes, *(Note("the request is sent", inner.path, inner.line) for inner in call.through[-1:])),
    )
