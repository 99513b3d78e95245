"""Changes to the code that gate is made of in a repository: plugins, stubs, and the hooks and jobs that run it."""

import posixpath
import re
from collections.abc import Iterator

from gate.core.config import Config
from gate.engine.loosening.way import Scope, Sides, Way, listing, text_or_nothing
from gate.project.supplied.files import BUILT_IN_FOLDER, TEAM_FOLDER, built_in_stubs
from gate.syntax.manifest import package_of
from gate.vcs.snapshot import Snapshot

_CALLERS = {
    "commit hook": re.compile(r"(?:.*/)?(?:\.(?:husky|githooks)/.*|\.pre-commit-config\.ya?ml|\.?lefthook\.\w+)"),
    "CI job": re.compile(r"\.github/workflows/.*|\.gitlab-ci\.ya?ml"),
}
_CALL = re.compile(r"""^[^#\n]*(?:\bgate["']? run\b|gate/integrations/github-action@|\bid: ["']?gate\b)""", re.M)


def plugins(sides: Sides) -> Iterator[Way]:
    """A new one is taken to add rules. One that has only been renamed is the same."""
    kept = {sides.after.files.get(path) for path in _plugin_paths(sides.new)}
    for path in _plugin_paths(sides.old):
        if path in sides.before.files and sides.before.files[path] not in kept:
            how = "changed" if path in _plugin_paths(sides.new) else "no longer loaded"
            yield Way(f"The plugin `{path}` is {how}.", path, scope=Scope())


def _plugin_paths(config: Config) -> list[str]:
    return list(dict.fromkeys(map(posixpath.normpath, config.plugins)))


def stubs(sides: Sides) -> Iterator[Way]:
    """The first stub of a package that gate could not see into may as well show more."""
    if paths := sorted(path for path in sides.changed if path.startswith(TEAM_FOLDER)):
        packages = [_package_of(path.removeprefix(TEAM_FOLDER)) for path in paths]
        is_first = _described(sides).isdisjoint(packages)
        yield Way(f"Stubs are changed: {listing(paths)}.", paths[0], 1, Scope(), sides.earlier(paths), is_first)
    old, new = sides.old.components, sides.new.components
    differing = [it.package for it in (*old, *new) if it not in old or it not in new]
    if old != new:
        # The first table for an export holds, so their order may matter too.
        text = f"`[[components]]` changes what {listing(differing or (it.package for it in new))} is taken to render."
        is_first = _described(sides).isdisjoint(map(package_of, differing))
        yield sides.in_settings(text, "components", Scope(), needs_proof=is_first)


def _described(sides: Sides) -> set[str]:
    """The packages that had a stub of any kind."""
    own = (path.removeprefix(TEAM_FOLDER) for path in sides.before.files if path.startswith(TEAM_FOLDER))
    built_in = (path.removeprefix(BUILT_IN_FOLDER) for path in built_in_stubs())
    return {*map(_package_of, (*own, *built_in)), *(package_of(it.package) for it in sides.old.components)}


def _package_of(stub: str) -> str:
    return package_of(re.sub(r"(?:@\d+)?\.\w+$", "", stub))


def calls_of_gate(sides: Sides) -> Iterator[Way]:
    for kind, pattern in _CALLERS.items():
        lost = sorted(path for path in sides.changed if pattern.fullmatch(path) and _runs_gate(sides.before, path))
        if lost and not any(_runs_gate(sides.after, path) for path in filter(pattern.fullmatch, sides.after.files)):
            yield Way(f"No {kind} runs gate any more, as `{lost[0]}` did.", lost[0])


def _runs_gate(snapshot: Snapshot, path: str) -> bool:
    return bool(_CALL.search(text_or_nothing(snapshot, path)))
