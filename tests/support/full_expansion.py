"""The slow, plain way: every element of every component, in every branch, is shown to the rules."""

from types import SimpleNamespace
from unittest import mock

from gate.engine.audit import element_hits
from gate.project.render.nodes import PORTAL_TAG, Host, flattened


def _hosts(nodes):
    for node in flattened(nodes):
        if isinstance(node, Host):
            if node.tag and node.tag != PORTAL_TAG:
                yield node
            yield from _hosts(node.nodes)


def full_expansion():
    plain = SimpleNamespace(elements_of=lambda tree: dict.fromkeys(_hosts(tree.roots)), copies_of=lambda element: ())
    return mock.patch.object(element_hits, "reach", plain)
