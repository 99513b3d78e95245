"""What the elements around some text do that puts its colours beyond a limit, or beyond knowing."""

from gate.audits.a11y.contrast.settings import Kind, Setting
from gate.audits.a11y.contrast.styles import Styles
from gate.project.dom import reach
from gate.project.dom.element import Element
from gate.project.evaluate.assumptions import Assumptions, narrow
from gate.project.evaluate.operators import truthiness
from gate.project.evaluate.questions import Question
from gate.project.evaluate.values import Choice
from gate.project.render.nodes import Tree, once_per_tree


def is_exempt(chain: list[Element], styles: Styles, assumed: Assumptions, is_dark: bool) -> bool:
    """WCAG sets no limit for what is disabled or not shown."""
    if any(
        answer and test.question is Question.TRUTHY and "disabled" in test.names for test, answer in assumed.items()
    ):
        return True
    if assumed and any(narrow(condition, assumed) is True for condition in _disabling(chain[0].tree)):
        return True
    return any(
        styles.winner(element, Kind.EXEMPT, assumed, is_dark) is not None
        or narrow(truthiness(element.get("disabled")), assumed) is True
        or narrow(element.get("aria-disabled"), assumed) in (True, "true")
        for element in chain
    )


@once_per_tree
def _disabling(tree: Tree) -> list[Choice]:
    """The conditions that turn a control off. Text that is dimmed under one of them belongs with that control."""
    answers = (truthiness(it.get("disabled")) for it in reach.elements_of(tree) if "disabled" in it.attribute_names)
    return [answer for answer in answers if type(answer) is Choice]


def is_restyled(chain: list[Element], styles: Styles, settings: list[Setting], is_dark: bool) -> bool:
    """Something on the chain picks a theme, redefines a variable of these settings, or colours what is inside it."""
    is_any_redefined = any(Kind.REDEFINES in styles.of(element) for element in chain)
    variables = {name for it in settings if is_any_redefined for name in styles.colors.variables_of(it.spelling)}
    tags_inside: set[str] = set()
    for element in chain:
        found = styles.of(element)
        for kind, names in ((Kind.REDEFINES, variables), (Kind.REACHES_IN, tags_inside)):
            given = (it.setting for it in found.get(kind, ()))
            if any(it.written in names and (is_dark or not it.is_dark_only) for it in given):
                return True
        if any(
            name.startswith("data-") and element.text(name) in ("dark", "light") for name in element.attribute_names
        ):
            return True
        tags_inside |= {"", element.tag}
    return False
