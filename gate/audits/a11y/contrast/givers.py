"""The wrapper that gives a colour to all its uses, as a kit's `CardDescription` does."""

from typing import NamedTuple

from gate.audits.a11y.contrast.pairs import Layer
from gate.audits.a11y.support.in_wrapper import wrapper_call_with_class
from gate.core.text import position
from gate.project.modules.exports import facts_or_nothing
from gate.project.project import Project


class Giver(NamedTuple):
    path: str
    # The top-level definition that holds the class.
    name: str
    written: str


def giver_of(layer: Layer) -> Giver | None:
    written = layer.setting.written
    if (call := wrapper_call_with_class(layer.source, written)) is None:
        return None
    around = (it for it in call.frame.facts.statements if it.start <= call.jsx.start < it.end)
    givers = (Giver(call.frame.path, name, written) for it in around for name in it.defines)
    return next((giver for giver in givers if line_of(layer.source.tree.project, giver)), None)


def line_of(project: Project, giver: Giver) -> int | None:
    """None if that snapshot's definition does not have the class."""
    for statement in facts_or_nothing(project, giver.path).statements:
        if giver.name in statement.defines:
            text = project.text(giver.path)
            if (offset := text.find(giver.written, statement.start, statement.end)) >= 0:
                return position(text, offset)[0]
    return None
