import re
from collections.abc import Iterator

from gate.core.rule import Hit, rule
from gate.project.dom.element import Element


@rule(wcag=["1.4.4"], act=["b4f0c3"], on=["meta"])
def viewport_zoom(element: Element) -> Iterator[Hit]:
    """The viewport stops people from zooming to 200%.

    Bad:  <meta name="viewport" content="width=device-width, user-scalable=no" />
    Good: <meta name="viewport" content="width=device-width, initial-scale=1" />
    """
    if (element.text("name") or "").lower() != "viewport":
        return
    settings = dict(re.findall(r"([\w-]+)\s*=\s*([^\s,;]+)", (element.text("content") or "").lower()))
    if "user-scalable" in settings and abs(_number(settings["user-scalable"])) < 1:
        yield Hit(element, "turns zooming off", "Remove `user-scalable`, and any `maximum-scale` under 2.")
    elif "maximum-scale" in settings and 0 <= _number(settings["maximum-scale"]) < 2:
        yield Hit(element, "limits zooming to under 200%", "Remove `maximum-scale`.")


def _number(value: str) -> float:
    """As browsers read it."""
    number = re.match(r"-?\d*\.?\d+", value)
    return float(number[0]) if number else {"yes": 1, "device-width": 10, "device-height": 10}.get(value, 0)
