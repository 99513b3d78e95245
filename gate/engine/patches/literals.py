"""For a finding about a value in the source, such as a colour: it must be replaced, not dropped or disguised."""

import re
from collections.abc import Iterator

from gate.audits.design.extract.class_helpers import helper_of
from gate.engine.patches.patch import Patch, Refused
from gate.engine.patches.soundness import nodes_in
from gate.project.modules.exports import facts_or_nothing
from gate.project.project import Project
from gate.project.selection import STYLESHEETS
from gate.project.tokens.libraries.lookup import libraries_for, library_theme
from gate.project.tokens.libraries.model import LibraryToken
from gate.project.tokens.lookup import theme_for
from gate.syntax.lower import facts as ir

_COMPUTED = (ir.Call, ir.Opaque, ir.Binary, ir.Template, ir.Spread, ir.Computed, ir.Name, ir.Global, ir.Member)
_VARIABLE = re.compile(r"\((?:[a-z]+:)?\s*(--[\w-]+)")
# What a library's style prop looks up, such as "primary.main".
_REFERENCE = re.compile(r"""["']([a-z]\w*(?:\.\w+)+)["']""")


def check_replaced(patch: Patch) -> None:
    path, (start, end) = patch.finding.path, patch.span
    if not patch.touches(path, start, end):
        raise Refused(f"It leaves `{patch.before.text(path)[start:end][:80]}` as it is. Replace that with a token.")
    if not any(re.search(r"\w", edit.new) for edit in patch.edits):
        raise Refused("It only deletes the style, which changes the look. Replace it with a token or a class.")
    old_text, new_text = patch.before.text(path), patch.after.text(path)
    if new_text.count("/*") + new_text.count("//") > old_text.count("/*") + old_text.count("//"):
        raise Refused("It adds a comment, which may hide the style. Replace the style with a token or a class.")
    theme = theme_for(patch.before, path)
    library_tokens = list(_library_tokens(patch.before, path))
    known = {*theme.variables, *theme.declared}
    known.update(name for token in library_tokens for name in (token.variable[4:-1], token.reference))
    for pattern in (_VARIABLE, _REFERENCE) if library_tokens else (_VARIABLE,):
        if unknown := set(pattern.findall(new_text)) - set(pattern.findall(old_text)) - known:
            raise Refused(f"The finding is not provably gone: `{min(unknown)}` is not a token. `list_tokens` has them.")
    names = {token.name for tokens in theme.named.values() for token in tokens}
    # MUI's spacing is a function, which takes any factor.
    members = {token.member.partition("(")[0] for token in library_tokens if token.member}
    names.update(members, (member.replace(".vars.", ".") for member in members))
    lookups = (re.escape(name) + r"(?![\w-])" for name in names if name in new_text)
    looks_up_token = any(len(re.findall(name, new_text)) > len(re.findall(name, old_text)) for name in lookups)
    is_in_stylesheet = any(other != path and other.endswith(STYLESHEETS) for other in patch.paths)
    if not looks_up_token and not is_in_stylesheet and _computed(patch.after, path) > _computed(patch.before, path):
        raise Refused(
            "The finding is not provably gone: the value is now computed, or kept elsewhere. "
            "Write the token or the class out in its place."
        )


def _library_tokens(project: Project, path: str) -> Iterator[LibraryToken]:
    for library in libraries_for(project, path):
        theme = library_theme(project, path, library)
        yield from (*theme.colors.values(), *theme.spacing.values())


def _computed(project: Project, path: str) -> int:
    """Class helpers such as `cn` are read, so calling one adds nothing."""
    facts = facts_or_nothing(project, path)
    nodes = nodes_in([facts.bindings, facts.functions, facts.elements])
    helpers = len(facts.style_calls) + sum(bool(helper_of(project, path, it.callee)) for it in facts.helper_calls)
    return sum(type(node) in _COMPUTED for node in nodes) - 2 * helpers
