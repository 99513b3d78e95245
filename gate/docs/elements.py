"""The elements that components render at their top, as the renderer sees them."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

from gate.docs.components import Component
from gate.project.dom.element import Element, top_of
from gate.project.dom.trees import render_component
from gate.project.project import Project
from gate.project.render.nodes import PORTAL_TAG, Content

_PROBE = "gate docs probe.jsx"
_MAX_ELEMENTS = 5


@dataclass(frozen=True)
class Rendered:
    # A host element's tag, or the name of a component from a package.
    tag: str
    role: str


def rendered_by(project: Project, components: list[Component]) -> list[list[Rendered]]:
    """Each is rendered, with unknown props, from a file that exists only in memory."""
    lines = (
        f"import {{ {own.export} as C{index} }} from {json.dumps('./' + own.path, ensure_ascii=False)};"
        f"function P{index}(props) {{ return <C{index} {{...props}} /> }}"
        for index, own in enumerate(components)
    )
    probed = Project(project.snapshot.with_overlay({_PROBE: "\n".join(lines).encode()}), project.config, project.cache)
    found = (_tops(top_of(render_component(probed, _PROBE, index))) for index in range(len(components)))
    chosen = (list(elements) or _as_written(own) for own, elements in zip(components, found, strict=True))
    return [list(dict.fromkeys(elements))[:_MAX_ELEMENTS] for elements in chosen]


def _as_written(component: Component) -> list[Rendered]:
    """For one that has no element of its own, such as a provider."""
    returned = [code.bare for code in component.anatomy.body.returned()]
    names = [(code["open_tag"] or code)["name"].text for code in returned if code.kind.startswith("jsx_")]
    return [Rendered(name, "") for name in (*names, component.anatomy.base.string) if name]


def _tops(nodes: list[Element | Content]) -> Iterator[Rendered]:
    for node in nodes:
        if not isinstance(node, Element):
            continue
        if node.tag == PORTAL_TAG:
            yield from _tops(node.children)
        elif node.tag:
            yield Rendered(node.tag, node.text("role") or "")
        elif node.created.frame.path != _PROBE and node.created.jsx.name:
            yield Rendered(node.created.jsx.name, "")
