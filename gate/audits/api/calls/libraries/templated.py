"""What the clients whose URLs are the spec's own templates, such as `/pets/{id}`, have in common."""

import re

from gate.audits.api.calls.options import Use, base_of, changed_by, under
from gate.audits.api.calls.values import Hole, Record, Text, Value, as_record, each, joined
from gate.project.modules.paths import folder_of
from gate.syntax.tree.code import Code


def filled(template: Value) -> Value:
    """With a hole for each parameter."""

    def fill(own: Value) -> Value:
        if not isinstance(own, str):
            return joined(map(fill, own.parts)) if isinstance(own, Text) else own
        pieces = re.split(r"\{[.;]?([^{}*]+)\*?\}", own)
        return joined(Hole(piece) if index % 2 else piece for index, piece in enumerate(pieces))

    return each(template, fill)


def url_of(template: Value, home: Code | None, layers: list[Record]) -> Value:
    """The template is the whole of the spec's path, so the base matters only where it tells one API from another."""
    base = base_of([*layers, Record()], "baseUrl", "baseURL")
    is_telling = isinstance(base, Hole) or (isinstance(base, str) and base.startswith("https://"))
    return under(base if is_telling else Hole(folder_of(home.path if home else "") or "baseUrl"), filled(template))


def layers_of(use: Use) -> list[Record]:
    """The options that the client was made with, and those that are set on it later."""
    return [*map(as_record, use.client.defaults), *map(as_record, _set_up(use, "config"))]


def intercepted(use: Use, kind: str) -> str:
    return " ".join(map(changed_by, _set_up(use, kind)))


def _set_up(use: Use, kind: str) -> list[Value]:
    evaluator = use.evaluator
    own = (setup for setup in evaluator.setups if setup.kind == kind and setup.home is use.client.home)
    return [evaluator.value(setup.value, evaluator.root) for setup in own]
