"""Finds the project's own script that regenerates a client."""

import re
import shlex
from contextlib import suppress

from gate.core.errors import Unreadable
from gate.project.modules.paths import folder_of, folders_above, join
from gate.project.project import Project
from gate.syntax.manifest import section

# Each generator's command, and a word by which its output names it.
_GENERATORS = {
    r"openapi-ts": "hey-api",
    r"orval": "orval",
    r"openapi-typescript(?!-)": "openapi-typescript.",
    r"openapi-generator": "openapi-generator",
    r"rtk-query[-/]codegen-openapi": "injectEndpoints",
    r"openapi-typescript-codegen|openapi (?:-i|--input)": "openapi-typescript-codegen",
}
_MANAGERS = {"pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "bun.lock": "bun", "bun.lockb": "bun"}


def regenerating_command(project: Project, client: str) -> str:
    """Such as "`npm run generate` in web". The client's own generator goes first, and then the nearest package."""
    above, output = list(folders_above(folder_of(client))), _text(project, client)
    found = [
        (signature not in output, above.index(folder) if folder in above else len(above), folder, name)
        for folder in map(folder_of, project.paths_ending("package.json"))
        for name, command in section(project.json(join(folder, "package.json")), "scripts").items()
        for pattern, signature in _GENERATORS.items()
        if _names(pattern, _with_its_files(project, folder, command))
    ]
    if not found:
        return ""
    *_, folder, name = min(found)
    lockfiles = ((join(own, file), manager) for own in folders_above(folder) for file, manager in _MANAGERS.items())
    manager = next((manager for path, manager in lockfiles if project.exists(path)), "npm")
    return f"`{manager} run {shlex.quote(name)}`" + (f" in {folder}" if folder else "")


def has_generator(project: Project) -> bool:
    """Whether a package depends on a generator of clients, or has a script that runs one."""
    manifests = (project.json(path) for path in project.paths_ending("package.json"))
    entries = (
        section(own, name).items() for own in manifests for name in ("scripts", "dependencies", "devDependencies")
    )
    text = " ".join(f"{key} {value}" for items in entries for key, value in items)
    return any(_names(pattern, text) for pattern in _GENERATORS)


def _names(generator: str, text: str) -> bool:
    return re.search(rf"(?<![\w-])(?:{generator})\b", text) is not None


def _with_its_files(project: Project, folder: str, command: str) -> str:
    """A script may only start another, as in `node scripts/generate.mjs`."""
    files = re.findall(r"[\w./-]+\.(?:sh|[cm]?[jt]s)\b", command)
    return "\n".join([command, *(_text(project, join(folder, file)) for file in files)])


def _text(project: Project, path: str) -> str:
    with suppress(Unreadable):
        return project.text(path)
    return ""
