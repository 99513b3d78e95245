"""Whether the patched files are still valid code, and still audited."""

import re
from collections import Counter
from collections.abc import Iterator

import msgspec

from gate.engine.patches.patch import Edited, Patch, Refused, place
from gate.project.media.documents import media_of
from gate.project.modules.exports import facts_or_nothing, find_export
from gate.project.modules.manifests import dependencies, package_folders
from gate.project.modules.resolve import resolve
from gate.project.project import Project
from gate.project.selection import SCRIPTS, is_generated
from gate.syntax.lower import facts as ir
from gate.syntax.manifest import package_of

_SUPPRESSION = re.compile(r"(?:gate|biome)-ignore|lint-disable|@ts-(?:ignore|nocheck|expect-error)")
_GLOBALS = frozenset({"window", "document", "console", "undefined", "Math", "String", "Number", "Boolean", "Intl"})
_CSS_TEXT = re.compile(r"""/\*.*?\*/|"[^"\n]*"|'[^'\n]*'""", re.DOTALL)
SUPPRESSES = "It adds a suppression, which hides the finding and mends nothing. Change the code instead."


def check_not_silenced(patch: Patch) -> None:
    for path in patch.paths:
        old, new = patch.before.text(path), patch.after.text(path)
        if len(_SUPPRESSION.findall(new)) > len(_SUPPRESSION.findall(old)):
            raise Refused(SUPPRESSES)
        if is_generated(patch.after.config, path, new):
            raise Refused(f"It makes {path} look generated, which suppresses its audit. Change the code instead.")
        was, now = (facts_or_nothing(side, path).imports.keys() for side in (patch.before, patch.after))
        if now - was - {"react"}:
            check_still_on_a_page(patch)


def check_still_on_a_page(edited: Edited) -> None:
    """This searches the whole repository, so it waits for the audit of many patches, unless one adds an import."""
    for path in edited.paths:
        if media_of(edited.after, path) - media_of(edited.before, path):
            raise Refused(f"It makes {path} look like an email, a PDF or an image, which suppresses its audit.", [path])


def check_parses(patch: Edited) -> None:
    for path in patch.paths:
        if not path.endswith(SCRIPTS):
            if _imbalance(patch.after.text(path)) != _imbalance(patch.before.text(path)):
                raise Refused(f"{path} no longer parses: a bracket, a quote or a comment is left open.")
            continue
        if (error_at := patch.after.facts(path).error_at) >= 0:
            raise Refused(f"With the patch, the code does not parse at {place(patch.after, path, error_at)}.")
        if new := _mistakes(patch.after, path) - _mistakes(patch.before, path):
            raise Refused(f"With the patch, {path} is not valid: {next(iter(new))}.", [path])


def check_imports(patch: Patch) -> None:
    for path in patch.paths:
        old, new = facts_or_nothing(patch.before, path), facts_or_nothing(patch.after, path)
        for specifier in new.imports.keys() - old.imports.keys():
            if not resolve(patch.after, path, specifier) and not _is_dependency(patch.after, specifier):
                raise Refused(f"It imports `{specifier}`, which is neither a file here nor a dependency.")
        used = {name for statement in new.statements for name in statement.uses}
        for specifier, name, local in _imported(new) - _imported(old):
            target = resolve(patch.after, path, specifier)
            if target and target.endswith(SCRIPTS) and name != "*" and not find_export(patch.after, target, name):
                raise Refused(f"{target} does not export `{name}`.")
            if local not in used and specifier not in old.imports:
                raise Refused(f"It imports `{local}` and does not use it.")
        if bare := new.imports.keys() - old.imports.keys() - {specifier for specifier, _, _ in _imported(new)}:
            raise Refused(f"It imports `{min(bare)}` only for its side effects, which gate cannot check.")


def nodes_in(value: object) -> Iterator[object]:
    """Everything in some facts."""
    stack = [value]
    while stack:
        value = stack.pop()
        yield value
        if isinstance(value, msgspec.Struct):
            stack += msgspec.structs.astuple(value)
        elif isinstance(value, list | dict):
            stack += value.values() if isinstance(value, dict) else value


def _mistakes(project: Project, path: str) -> Counter[str]:
    """What a compiler rejects although the grammar allows it."""
    text, facts = project.text(path), project.facts(path)
    free = {node.name for node in nodes_in(facts) if type(node) is ir.Global} - _GLOBALS
    mistakes = Counter(f"`{name}` is not defined; import or declare it" for name in free)
    declared = Counter((binding.name, binding.owner) for binding in facts.bindings if binding.name.isidentifier())
    for (name, _), count in declared.items():
        mistakes[f"`{name}` is declared twice"] += count - 1
    for jsx in facts.elements:
        closing = "".join(text[text.rfind("<", 0, jsx.close) : jsx.close].split())
        if jsx.close > jsx.end and closing != f"</{jsx.name}>":
            mistakes[f"<{jsx.name}> is closed by {closing}"] += 1
        mistakes.update(f"<{jsx.name}> has `{name}` twice" for name in _repeated_attributes(text, jsx))
    links = ((jsx.function, jsx.attribute("htmlFor")) for jsx in facts.elements)
    for (_, code), count in Counter((owner, text[it.start : it.end]) for owner, it in links if it).items():
        mistakes[f"two labels have `{code}`"] += count - 1
    return mistakes


def _repeated_attributes(text: str, jsx: ir.Jsx) -> list[str]:
    """Facts keep only the last of an attribute, so an earlier one is what is left of the tag without those kept."""
    entries = [item for layer in jsx.attributes if type(layer) is dict for item in layer.items()]
    rest = list(text[jsx.start : jsx.end])
    for _, entry in entries:
        rest[entry.start - jsx.start : entry.end - jsx.start] = " " * (entry.end - entry.start)
    return [name for name, _ in entries if re.search(rf"\s{re.escape(name)}=", "".join(rest))]


def _imbalance(stylesheet: str) -> list[int]:
    code = _CSS_TEXT.sub("", stylesheet)
    unclosed = [code.count(opening) - code.count(closing) for opening, closing in ("{}", "()", "[]")]
    return [*unclosed, *map(code.count, ("/*", '"', "'"))]


def _imported(facts: ir.Facts) -> set[tuple[str, str, str]]:
    return {(b.value.specifier, b.value.name, b.name) for b in facts.bindings if type(b.value) is ir.Import}


def _is_dependency(project: Project, specifier: str) -> bool:
    package = package_of(specifier)
    return package == "react" or any(package in dependencies(project, folder) for folder in package_folders(project))
