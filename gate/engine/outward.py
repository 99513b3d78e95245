"""The part of a component's source that its callers' findings can depend on."""

import re

from gate.syntax.lower.facts import MODULE, SMALL_COMPONENT, Facts, Jsx, Opaque, Statement

# A component with one of these can name or break an element beside it, and not only those in and around it.
REACHES_SIBLINGS = re.compile(r"htmlFor|\bid[=:]|Label\b|Title\b")
_CAN_NAME = re.compile(r"aria-|role|alt|title|href|hidden|invisible|display|[tT]ab[iI]ndex|\btext-|\bbg-|\.\.\.|type")
# Classes that only space or size things, and the white space around them.
_LAYOUT = re.compile(
    r"(?<=[\s\"'`])(?:\w+:)*-?(?:[mp][trblxyse]?|gap|space|(?:min-|max-)?[wh]|size|rounded|shadow|items|justify|leading"
    r"|tracking|duration)-[\w./-]+|\s+"
)


def outward_code(facts: Facts, text: str, statement: Statement) -> str:
    """A statement without its handlers, layout, and markup that no prop reaches."""
    functions = (it for it in facts.functions if statement.start <= it.start < statement.end)
    unseen = [
        (it.start, it.end, str(it.is_inert)) for it in functions if it.parent != MODULE and type(it.body) is Opaque
    ]
    elements = [it for it in facts.elements if statement.start <= it.start < statement.end]
    for element in elements:
        if element.parent < 0 or element.uses_props or (unseen and unseen[-1][0] <= element.start < unseen[-1][1]):
            continue
        code = text[element.start : element.close]
        if not REACHES_SIBLINGS.search(code):
            if len(elements) > SMALL_COMPONENT and not _may_be_in_a_control(facts, element):
                unseen.append((element.start, element.close, ""))
            elif element.tag is None and not element.holds_controls and not _CAN_NAME.search(code):
                unseen.append((element.start, element.end, f"<{element.name}>"))
    pieces, at = list[str](), statement.start
    for start, end, trace in sorted(unseen):
        if start >= at:
            pieces += text[at:start], trace
            at = end
    return _LAYOUT.sub("", "".join([*pieces, text[at : statement.end]]))


def _may_be_in_a_control(facts: Facts, element: Jsx) -> bool:
    """Then it may be the name of a control that callers could otherwise be blamed for."""
    while element.parent >= 0:
        element = facts.elements[element.parent]
        if element.uses_props and re.search(r"^a$|[bB]utton|[lL]abel|Link|Trigger|Comp|Tag", element.name):
            return True
    return False
