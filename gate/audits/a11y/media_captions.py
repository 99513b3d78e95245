from collections.abc import Iterator

from gate.core.rule import Hit, rule
from gate.project.dom.element import Element
from gate.project.render.nodes import Content


@rule(severity="warning", wcag=["1.2.2"], replaces=["jsx-a11y/media-has-caption"], on=["video"])
def media_captions(element: Element) -> Iterator[Hit]:
    """A video that can make sound has no captions.

    Bad:  <video src="/tour.mp4" controls />
    Good: <video src="/tour.mp4" controls><track kind="captions" src="/tour.vtt" /></video>
    Good: <video src="/waves.mp4" muted autoPlay />
    """
    if element.tag != "video" or not element.lacks("muted") or element.is_hidden:
        return
    if not any(map(_may_be_captions, element.children)):
        yield Hit(
            element, "renders a video with no captions", 'Add <track kind="captions">, or `muted` if it is silent.'
        )


def _may_be_captions(node: Element | Content) -> bool:
    if isinstance(node, Content):
        return type(node.value) is not str
    return not node.tag or (node.tag == "track" and node.text("kind") in (None, "captions", "subtitles"))
