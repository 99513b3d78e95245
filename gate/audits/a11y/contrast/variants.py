"""Who chooses the colours of a pair."""

from collections.abc import Iterable

from gate.audits.a11y.contrast.pairs import Layer, Pair
from gate.core.rule import Located
from gate.project.dom.element import Element
from gate.project.evaluate.questions import Equals, Question

_STYLE_PROPS = ("style", "sx", "css", "color", "background")


def owner_of(element: Element) -> object:
    return element.created.frame.owner


def giver_of(layer: Layer) -> int | None:
    """Which of the calls that lead to its element has the colour in its tag, from the outermost."""
    text_of, written = layer.source.tree.project.text, _words(layer)
    for depth, call in enumerate(it.created for it in layer.source.calls):
        places: Iterable[Located] = (
            [call.jsx] if layer.setting.spelling.is_class else filter(None, map(call.jsx.attribute, _STYLE_PROPS))
        )
        if any(written in text_of(call.frame.path)[it.start : it.end] for it in places):
            return depth
    return None


def _words(layer: Layer) -> str:
    return layer.setting.written.rpartition(": ")[2]


def is_chosen_here(layer: Layer) -> bool:
    """The audited file gives the colour to an element of its own, or to a component."""
    return not layer.source.calls or giver_of(layer) == 0


def is_written_here(pair: Pair) -> bool:
    tree = pair.ink.source.tree
    return all(_words(layer) in tree.project.text(tree.path) for layer in (pair.ink, pair.paper))


def is_overridden(pair: Pair) -> bool:
    """A caller gives an element one of its colours, and a component further in gives it the other."""
    return pair.ink.source is pair.paper.source and giver_of(pair.ink) != giver_of(pair.paper)


def is_picked_by_props(pair: Pair) -> bool:
    """It is seen only if a caller gives some prop a certain value, other than its default."""
    answers = {test: answer for test, answer in pair.answers.items() if test.is_on_props}
    compared = (test for test in answers if isinstance(test.question, Equals))
    return any(answers[test] or answers.get(test.asking(Question.NULLISH)) is False for test in compared)


def is_of_a_shared_component(pair: Pair) -> bool:
    """The audited file chooses neither colour, nor puts text of its own between two components that do."""
    if pair.is_on_page:
        return not is_chosen_here(pair.ink)
    if is_chosen_here(pair.ink) or is_chosen_here(pair.paper):
        return False
    first, second = pair.ink.source.calls[0], pair.paper.source.calls[0]
    return first is second or first.created.jsx.attribute("children") is None
