from collections.abc import Iterator

from gate.core.rule import Hit, rule
from gate.project.dom.element import Element
from gate.project.evaluate.values import External, Imported, Joined, Value, options
from gate.project.render.nodes import Content


@rule(severity="warning", wcag=["1.2.2"], replaces=["jsx-a11y/media-has-caption"], on=["video"])
def media_captions(element: Element) -> Iterator[Hit]:
    """A video that can make sound has no captions.

    A video that is chosen at run time, such as an upload or a camera's, is left alone.

    Bad:  <video src="/tour.mp4" controls />
    Good: <video src="/tour.mp4" controls><track kind="captions" src="/tour.vtt" /></video>
    Good: <video src="/waves.mp4" muted autoPlay />
    """
    if element.tag != "video" or not element.lacks("muted") or element.is_hidden:
        return
    sources = (element, *(it for it in element.children if isinstance(it, Element) and it.tag == "source"))
    if any(_is_fixed(it.get("src")) for it in sources) and not any(map(_may_be_captions, element.children)):
        yield Hit(
            element, "renders a video with no captions", 'Add <track kind="captions">, or `muted` if it is silent.'
        )


def _is_fixed(address: Value) -> bool:
    """The source names the file, though perhaps not its host."""
    ends = (it.parts[-1] if type(it) is Joined else it for it in options(address))
    return any(end and type(end) in (str, Imported, External) for end in ends)


def _may_be_captions(node: Element | Content) -> bool:
    if isinstance(node, Content):
        return type(node.value) is not str
    return not node.tag or (node.tag == "track" and node.text("kind") in (None, "captions", "subtitles"))
