"""Whether a commit could change an app's bundle enough to be worth a build. This runs on every commit."""

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from gate.audits.bundle.detect.apps import App, option
from gate.audits.bundle.detect.manifests import build_commands, folder_of, inside, is_within, text_of
from gate.core.cache import Cache
from gate.core.errors import Unreadable
from gate.syntax.manifest import read_manifest
from gate.vcs.snapshot import Snapshot

if TYPE_CHECKING:
    from gate.syntax.tree.imports import Load

NEW_SOURCE_BYTES = 4 * 1024

SCRIPTS = (".js", ".jsx", ".ts", ".tsx", ".mjs", ".cjs", ".mts", ".cts")
IMPORTERS = (*SCRIPTS, ".css", ".scss", ".sass", ".less")
_SOURCES = (*IMPORTERS, ".json", ".svg", ".mdx", ".astro", ".html", ".graphql", ".gql")
_LOCKFILES = ("package-lock.json", "npm-shrinkwrap.json", "pnpm-lock.yaml", "yarn.lock", "bun.lock", "bun.lockb")
_SETTINGS = re.compile(
    r"(?:^|/)(?:(?:vite|next|webpack|esbuild|rollup|rsbuild|craco|react-router|babel|postcss|tailwind)"
    r"\.(?:config|common|base|prod)[\w.-]*"
    r"|[tj]sconfig[\w.-]*\.json|\.(?:babelrc|swcrc|cracorc|postcssrc|browserslistrc)[\w.]*|\.env(?:\.production)?"
    r"|index\.html|[^/]+\.patch)$"
)
_NEVER_SHIPPED = re.compile(
    r"(?:^|/)(?:node_modules|__(?:tests|mocks|fixtures|snapshots|stories)__|test-utils|\.[^/]+)/"
    r"|^(?:tests?|e2e|cypress|playwright)/|\.(?:test|spec|cy|e2e|stories|story|d)\.\w+$|(?:^|/)gate-\w+\.json$"
    r"|(?:^|/)\.?(?:eslint|prettier|vitest|jest|playwright|cypress|knip|stylelint|commitlint|lint-staged)(?:rc|\.config)\b"
)
_ROUTES = re.compile(r"(?:^|/)(?:app|pages|routes|public)/")
# It brings files in by their names, with no import.
_ROUTE_TABLE = re.compile(r"(?:^|/)routes\.m?[jt]s$")
_MANIFEST_FIELDS = (
    *("dependencies", "devDependencies", "optionalDependencies", "overrides", "resolutions", "pnpm"),
    *("browserslist", "babel", "postcss", "sideEffects", "exports", "imports", "main", "module", "browser", "type"),
)
# Loose on purpose: if what this finds is the same in both versions, neither needs parsing.
_IMPORT_TEXT = re.compile(
    r"""\b(?:import|require|use|forward|plugin|source|export(?=\s*[*{]))\b[^"'`;=]{0,4000}["'`][^"'`\n]*(?:.*eager)?"""
)
_COMMENT_OR_STRING = re.compile(r"""//.*|/\*[\s\S]*?\*/|("[^"\n]*"|'[^'\n]*')""")
_CLIENT_DIRECTIVE = re.compile(r"""^\s*["']use client["']""", re.MULTILINE)


def may_ship(path: str) -> bool:
    """By its name alone."""
    could_count = path.endswith(_SOURCES + _LOCKFILES) or _SETTINGS.search(path)
    return bool(could_count) and not _NEVER_SHIPPED.search(path)


def is_about_dependencies(path: str) -> bool:
    return path.rpartition("/")[2] in (*_LOCKFILES, "package.json")


def why_build(
    app: App, apps: list[App], before: Snapshot, after: Snapshot, changed: list[str], cache: Cache
) -> str | None:
    """`changed` holds the paths that `may_ship`. None if they cannot add more than a few KB."""
    moved = {before.files[path] for path in changed if path in before.files and path not in after.files}
    idle = set((cache.get(idle_key(app)) or b"").decode("utf-8", "surrogateescape").split("\0"))
    new_bytes = 0
    for path in paths_of(app, apps, changed):
        if path.endswith("package.json"):
            if _build_fields(text_of(before, path)) != _build_fields(text_of(after, path)):
                return f"{path} changed"
        elif path.endswith(_LOCKFILES) or _is_setting(app, path):
            return f"{path} changed"
        elif path in after.files and not (path.endswith(SCRIPTS) and area_of(app, path) in idle):
            if after.files[path] in moved and not _ROUTES.search(path):
                continue
            old, new = text_of(before, path), text_of(after, path)
            new_bytes += max(len(new.encode()) - len(old.encode()), 0)
            if new_bytes > NEW_SOURCE_BYTES:
                return f"it adds over {NEW_SOURCE_BYTES >> 10} KB of source"
            if app.bundler == "Next.js" and _CLIENT_DIRECTIVE.search(new) and not _CLIENT_DIRECTIVE.search(old):
                return f"{path} became a client component"
            if load := next(added_loads(path, old, new), None):
                return f"{path} imports {load.specifier}"
    return None


def paths_of(app: App, apps: list[App], paths: Iterable[str]) -> Iterator[str]:
    """An app may import from anywhere but another app."""
    others = [other.path for other in apps if not is_within(app.path, other.path)]
    for path in paths:
        if any(is_within(path, other) for other in others):
            continue
        # Another project's lockfile pins nothing of this one.
        if not path.endswith(_LOCKFILES) or is_within(app.path, folder_of(path)):
            yield path


def added_loads(path: str, old: str, new: str) -> Iterator["Load"]:
    """Imports that are new, take more names than they did, or are no longer lazy."""
    if not path.endswith(IMPORTERS) or _import_texts(new) <= _import_texts(old):
        return
    from gate.syntax.tree.imports import read_loads

    try:
        earlier, later = read_loads(old, path), read_loads(new, path)
    except Unreadable:
        return
    for load in later:
        same = (e for e in earlier if e.specifier == load.specifier and e.is_lazy == load.is_lazy)
        had = {name for other in same for name in other.names}
        if not load.names <= had and load.specifier != "react" and not load.specifier.startswith("node:"):
            yield load


def idle_key(app: App) -> str:
    """Under it the cache has the areas whose scripts gave nothing to the last build, such as a server's."""
    return f"bundle-idle:{app.path}:{app.bundler}"


def area_of(app: App, path: str) -> str | None:
    """A folder directly inside the app, or two levels down elsewhere. None where an unbundled script can matter."""
    parts = path.split("/")
    if not is_within(path, app.path):
        depth = 2
    elif app.bundler == "Next.js":
        return None
    else:
        depth = 1 if app.path == "." else app.path.count("/") + 2
    return "/".join(parts[:depth]) if len(parts) > depth and "public" not in parts else None


def _is_setting(app: App, path: str) -> bool:
    named = option(app.arguments, "--config", "-c") or option(app.arguments, "node")
    is_route_table = app.bundler in ("React Router", "Remix") and _ROUTE_TABLE.search(path)
    return bool(_SETTINGS.search(path) or is_route_table or (named and path == inside(app.path, named)))


def _import_texts(text: str) -> set[tuple[bool, str]]:
    """With comments and without: removing them shows an import that was uncommented, but can also hide one."""
    versions = {False: text, True: _COMMENT_OR_STRING.sub(lambda match: match[1] or "", text)}
    return {(is_bare, found) for is_bare, version in versions.items() for found in _IMPORT_TEXT.findall(version)}


def _build_fields(text: str) -> object:
    data = read_manifest(text)
    return [data.get(field) for field in _MANIFEST_FIELDS], list(build_commands(data))
