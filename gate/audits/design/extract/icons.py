"""Tells a package's icon by what its stub renders."""

from gate.project.evaluate.stub_calls import OWN_STYLES
from gate.project.evaluate.values import External
from gate.project.project import Project
from gate.project.render.nodes import Host, Pending, flattened
from gate.project.render.renderer import Renderer


def is_icon(project: Project, path: str, element: int) -> bool:
    """It is an `svg` that its library does not colour, so that a word given as its colour is CSS's."""
    tree = Renderer(project, path, Host)
    tree.render_element(element)
    calls = [node for node in tree.roots if isinstance(node, Pending) and type(node.created.type) is External]
    roots = [root for call in calls for root in flattened(call.nodes)]
    return bool(roots) and all(isinstance(it, Host) and it.tag == "svg" and not it.has(OWN_STYLES) for it in roots)
