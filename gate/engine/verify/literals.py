"""For a finding about a value in the source, such as a colour: it must be replaced, not dropped or disguised."""

import re

from gate.engine.verify.patch import Patch, Refused
from gate.engine.verify.soundness import nodes_in
from gate.project.exports import facts_or_nothing
from gate.project.project import Project
from gate.syntax import facts as ir

_COMPUTED = (ir.Call, ir.Opaque, ir.Binary, ir.Template, ir.Spread, ir.Computed, ir.Name)
_THEME_LOOKUP = re.compile(r"\$\{[^`$]*?\btheme\.[\w.]+\s*\}")


def check_replaced(patch: Patch) -> None:
    path, (start, end) = patch.finding.path, patch.span
    if not patch.touches(path, start, end):
        raise Refused(f"It leaves `{patch.before.text(path)[start:end][:80]}` as it is. Replace that with a token.")
    if not any(re.search(r"\w", edit.new) for edit in patch.edits):
        raise Refused("It only deletes the style, which changes the look. Replace it with a token or a class.")
    new_text = patch.after.text(path)
    if new_text.count("/*") + new_text.count("//") > sum(map(patch.before.text(path).count, ("/*", "//"))):
        raise Refused("It adds a comment, which may hide the style. Replace the style with a token or a class.")
    lookups = len(_THEME_LOOKUP.findall(new_text)) - len(_THEME_LOOKUP.findall(patch.before.text(path)))
    if lookups <= 0 and _computed(patch.after, path) > _computed(patch.before, path):
        raise Refused(
            "The finding is not provably gone: the value is now computed, or kept elsewhere. "
            "Write the token or the class out in its place."
        )


def _computed(project: Project, path: str) -> int:
    """Class helpers such as `cn` are read, so calling one adds nothing."""
    facts = facts_or_nothing(project, path)
    nodes = nodes_in([facts.bindings, facts.functions, facts.elements])
    return sum(type(node) in _COMPUTED for node in nodes) - 2 * len(facts.style_calls)
