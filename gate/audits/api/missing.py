"""The project's own modules that are imported and are not there, as a client is that git ignores."""

import re

from gate.audits.api.calls.generated import may_be_called
from gate.core.globs import matches
from gate.project.modules.importers import imports_of
from gate.project.modules.packages import package_entries
from gate.project.modules.paths import best_match, folder_of, join
from gate.project.modules.resolve import resolve
from gate.project.modules.tsconfig import compiler_options, config_for
from gate.project.project import Project, memoized
from gate.project.selection import SCRIPTS

_NO_SCRIPT = re.compile(r"[?*]|\.(?:s?css|sass|less|json|svg|png|jpe?g|gif|webp|woff2?|wasm|mdx?|html)$")


@memoized
def missing_modules(project: Project) -> dict[str, list[str]]:
    """For each script that imports some, their names."""
    wanted = project.config.api.paths
    paths = (path for path in project.paths_ending(*SCRIPTS) if not wanted or matches(wanted, path))
    return {path: found for path in paths if may_be_called(project, path) and (found := _missing_in(project, path))}


@memoized
def _missing_in(project: Project, path: str) -> list[str]:
    return [
        join(folder_of(path), specifier) if specifier.startswith(".") else specifier
        for specifier in imports_of(project, path).packages
        if _is_own(project, path, specifier)
        and not _NO_SCRIPT.search(specifier)
        and not any(resolve(project, path, specifier + ending) for ending in (".d.ts", "/index.d.ts"))
    ]


def _is_own(project: Project, importer: str, specifier: str) -> bool:
    if specifier.startswith((".", "@/", "~/")):
        return True
    aliases = compiler_options(project, config_for(project, importer)).paths
    if (found := best_match(aliases, specifier)) and found[0] != "*":
        return not any("node_modules" in target for target in aliases[found[0]])
    return package_entries(project, specifier, ()) is not None
