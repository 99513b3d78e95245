"""Adds to a YAML file by inserting lines, so that its comments and layout stay."""

import json
import textwrap
from typing import Any

import yaml


class _AliasesInPlace(yaml.BaseLoader):
    """An alias gets a node of its own, since its anchor's node has the anchor's position."""

    def compose_node(self, parent: Any, index: Any) -> Any:
        if not self.check_event(yaml.AliasEvent):
            return super().compose_node(parent, index)
        alias = self.get_event()  # type: ignore[no-untyped-call]
        return yaml.ScalarNode("", "", alias.start_mark, alias.end_mark)


def load(text: str) -> Any:
    """Plain strings, lists and dicts, with tags ignored. None for text that is not one YAML document."""
    try:
        return yaml.load(text, yaml.BaseLoader) or {}
    except yaml.YAMLError:
        return None


def with_entry(text: str, keys: tuple[str, ...], entry: str) -> str | None:
    """`text` with `entry` last in the list or mapping at `keys`. None if that would change anything else."""
    old = load(text)
    if not isinstance(old, dict) or (expected := _merged(old, keys, load(entry))) is None:
        return None
    # The parser's offsets do not always count a byte order mark.
    body = text.removeprefix("\ufeff")
    node, missing = yaml.compose(body, _AliasesInPlace), list(keys)
    while missing and isinstance(node, yaml.MappingNode):
        child = next((value for key, value in node.value if key.value == missing[0]), None)
        if child is None:
            break
        node, missing = child, missing[1:]
    for key in reversed(missing):
        entry = f"{key}:\n{textwrap.indent(entry, '  ')}"
    edited = text[: len(text) - len(body)] + _inserted(body, node, entry)
    return edited if load(edited) == expected else None


def _merged(old: Any, keys: tuple[str, ...], entry: Any) -> Any:
    if old == "":
        old = {} if keys else type(entry)()
    if keys:
        inner = _merged(old.get(keys[0], ""), keys[1:], entry) if isinstance(old, dict) else None
        return None if inner is None else old | {keys[0]: inner}
    if isinstance(old, list) and isinstance(entry, list):
        return old + entry
    return old | entry if isinstance(old, dict) and isinstance(entry, dict) and old.keys().isdisjoint(entry) else None


def _inserted(text: str, node: Any, entry: str) -> str:
    if getattr(node, "flow_style", False):
        offset = node.start_mark.index + 1 if not node.value else _end(node.value[-1])
        return f"{text[:offset]}{', ' * bool(node.value)}{json.dumps(yaml.safe_load(entry))[1:-1]}{text[offset:]}"
    if node is None:
        offset, indent = len(text), 0
    else:
        end = len(text[: _end(node)].rstrip())
        offset = text.find("\n", end) + 1 or len(text)
        first = node if isinstance(node, yaml.ScalarNode) else node.value[0]
        start = (first[0] if isinstance(first, tuple) else first).start_mark.index
        line = text[text.rfind("\n", 0, start) + 1 :]
        indent = len(line) - len(line.lstrip(" ")) + 2 * isinstance(node, yaml.ScalarNode)
    gap = "\n" * (offset > 0 and text[offset - 1] != "\n") + "\n" * (offset > 0 and not indent and entry[0] != "-")
    lines = gap + textwrap.indent(entry, " " * indent)
    return text[:offset] + (lines.replace("\n", "\r\n") if "\r\n" in text else lines) + text[offset:]


def _end(node: Any) -> int:
    """Where a node's own text ends. A block's end mark lies after the comments that belong to what follows."""
    while isinstance(node, tuple) or (isinstance(node, yaml.CollectionNode) and not node.flow_style):
        node = node[1] if isinstance(node, tuple) else node.value[-1]
    return int(node.end_mark.index)
