from collections.abc import Iterator

from gate.audits.a11y.support.naming import is_unnamed, unnamed
from gate.audits.a11y.support.structure import is_in_svg
from gate.core.rule import Hit, rule
from gate.project.dom import aria
from gate.project.dom.element import Element
from gate.project.evaluate.values import options


@rule(wcag=["1.1.1"], act=["23a2a8", "59796f"], replaces=["jsx-a11y/alt-text"], on=["img", "input", "role"])
def img_alt(element: Element) -> Iterator[Hit]:
    """An image has no text alternative.

    A screen reader reads out the file name instead, or nothing.

    Bad:  <img src={photo} />
    Bad:  <input type="image" src="/pay.png" />
    Good: <img src={photo} alt="A harbour at sunrise" />
    Good: <img src={flourish} alt="" />
    """
    if element.tag == "input":
        if aria.input_type(element) == "image" and is_unnamed(element):
            yield unnamed(element, "an image button with no `alt`", "Say what it does in `alt`.", "alt")
    elif element.role == "img" and not is_in_svg(element) and is_unnamed(element):
        if element.tag != "img":
            yield unnamed(element, "an image with no accessible name", "Describe it in `aria-label`.")
        elif "" not in options(element.get("alt")):
            fix = 'Describe it in `alt`, or use `alt=""` if it is decorative.'
            yield unnamed(element, "an image with no `alt`", fix, "alt")
