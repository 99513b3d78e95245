"""Builds an app in an export of a snapshot, outside the repository."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

from gate.audits.bundle.baseline import UNBUILT_FILES
from gate.audits.bundle.commands import Deadline, clean_environment
from gate.audits.bundle.detect.apps import App
from gate.audits.bundle.detect.manifests import folder_of, inside, is_within, upwards
from gate.audits.bundle.errors import BuildFailed, NotMeasured
from gate.audits.bundle.install.dependencies import Mirror, install
from gate.audits.bundle.install.installed import mismatch
from gate.audits.bundle.install.lockfiles import find_lockfile
from gate.audits.bundle.measure.bundlers.build import Build, with_preload
from gate.audits.bundle.measure.bundling import bundle
from gate.audits.bundle.measurement import Measurement
from gate.core.errors import Unreadable
from gate.core.progress import announce
from gate.vcs.export import add_empty_history, export
from gate.vcs.snapshot import Snapshot


def build_app(snapshot: Snapshot, app: App, label: str, deadline: Deadline, *, may_install: bool) -> Measurement:
    """`label` names the snapshot in progress messages."""
    lockfile, difference = find_lockfile(snapshot, app.path), mismatch(snapshot, app.path)
    if difference and lockfile is None:
        advice = "Commit a lockfile of npm, pnpm or Yarn, from which gate can install a release's dependencies."
        raise NotMeasured(f"{difference}, and it has no lockfile", advice=advice)
    if difference and not may_install:
        raise NotMeasured(f"{difference} (the hook installs nothing)")
    announce(f"{app.in_words}{'installing and building' if difference else 'building'} {label} ({app.bundler})")
    root, environment = snapshot.repository.root, clean_environment(snapshot.repository)
    with tempfile.TemporaryDirectory(prefix="gate-", dir=_temporary_parent(root), ignore_cleanup_errors=True) as name:
        # Two levels down, so that an output folder beside the repository is still inside what is removed.
        tree, scratch = Path(name).resolve() / "export" / (root.name or "tree"), Path(name).resolve() / "scratch"
        try:
            scratch.mkdir()
            export(snapshot, tree, UNBUILT_FILES, deadline.check)
            add_empty_history(tree, environment)
            for path in copied_paths(app):
                Mirror(root, tree, deadline, hard_links=False).add(path)
            if lockfile and difference:
                install(snapshot, lockfile, tree, environment | app.settings.env, deadline)
            else:
                _reuse_packages(snapshot, app, lockfile, tree, deadline)
            return bundle(Build(app, snapshot, tree, scratch, _build_environment(environment, app, tree), deadline))
        except (OSError, Unreadable) as error:
            raise NotMeasured(str(error)) from None
        except BuildFailed as failure:
            failure.log = failure.log.replace(f"{tree}/", "").replace(str(tree), ".")
            raise


def copied_paths(app: App) -> list[str]:
    paths = [inside(app.path, name) for name in app.settings.copy]
    for name, path in zip(app.settings.copy, paths, strict=True):
        if name.startswith("/") or path.split("/")[0] in ("..", ".", ".git"):
            raise NotMeasured(f"`{name}` is not a file or folder in the repository", advice="Mend `copy` in gate.toml.")
    return paths


def _reuse_packages(snapshot: Snapshot, app: App, lockfile: str | None, tree: Path, deadline: Deadline) -> None:
    project = folder_of(lockfile) if lockfile else "."
    folders = {folder_of(path) for path in snapshot.files if path.endswith("package.json") and is_within(path, project)}
    # Only Node can be kept from writing through a hard link, and a shell command may run anything.
    runs_shell = bool(app.settings.command or app.settings.prepare)
    mirror = Mirror(snapshot.repository.root, tree, deadline, hard_links=not runs_shell)
    for place in sorted(folders | set(upwards(app.path))):
        if "node_modules" not in place.split("/"):
            mirror.add(inside(place, "node_modules"))


def _build_environment(environment: dict[str, str], app: App, tree: Path) -> dict[str, str]:
    programs = [str(tree / place / "node_modules" / ".bin") for place in upwards(app.path)]
    variables = environment | {"NO_COLOR": "1"} | app.settings.env | {"NODE_ENV": "production"}
    return variables | {
        "PATH": os.pathsep.join([*programs, variables.get("PATH", os.defpath)]),
        "PWD": str(tree / app.path),
        "NODE_OPTIONS": with_preload(variables, Path(__file__).with_name("unshare.cjs")),
    }


def _temporary_parent(root: Path) -> Path:
    """Outside the repository, and on its file system if possible, where hard links save copying the packages."""
    usual = Path(tempfile.gettempdir()).resolve()
    for candidate in (usual, Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")).resolve()):
        with suppress(OSError):
            is_usable = not candidate.is_relative_to(root) and os.access(candidate, os.W_OK)
            if is_usable and candidate.stat().st_dev == root.stat().st_dev:
                return candidate
    return Path("/tmp") if usual.is_relative_to(root) else usual
