"""Builds an app in an export of a snapshot, outside the repository."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from gate.audits.bundle.baseline import unbuilt_files
from gate.audits.bundle.commands import Deadline, clean_environment
from gate.audits.bundle.detect.apps import App
from gate.audits.bundle.detect.manifests import folder_of, inside, is_within, manifest, upwards
from gate.audits.bundle.errors import NotMeasured
from gate.audits.bundle.install.build_folders import claimed
from gate.audits.bundle.install.bundled_packages import mismatch_in_build
from gate.audits.bundle.install.dependencies import install
from gate.audits.bundle.install.lockfiles import find_lockfile
from gate.audits.bundle.install.matching import mismatch
from gate.audits.bundle.install.mirror import Mirror
from gate.audits.bundle.install.patches import apply_patches
from gate.audits.bundle.install.private_copy import PrivateCopy
from gate.audits.bundle.install.ranges import used_folders, workspaces
from gate.audits.bundle.masking import without_contents
from gate.audits.bundle.measure.bundlers.build import Build
from gate.audits.bundle.measure.run_bundler import bundle
from gate.audits.bundle.measurement import Measurement
from gate.core.errors import Unreadable
from gate.core.progress import announce
from gate.vcs.export import add_empty_history, export
from gate.vcs.snapshot import Snapshot


def build_app(snapshot: Snapshot, app: App, label: str, deadline: Deadline, *, may_install: bool) -> Measurement:
    """`label` names the snapshot in progress messages."""
    if (difference := mismatch(snapshot, app.path)) is None:
        measurement = _build(snapshot, app, label, deadline, installs=False)
        if (difference := mismatch_in_build(snapshot, app.path, measurement)) is None:
            return measurement
    if not difference.is_installable:
        raise NotMeasured(difference.reason, advice=difference.advice)
    if not may_install:
        raise NotMeasured(f"{difference.reason} (the hook installs nothing)", advice=difference.advice)
    return _build(snapshot, app, label, deadline, installs=True)


def _build(snapshot: Snapshot, app: App, label: str, deadline: Deadline, *, installs: bool) -> Measurement:
    announce(f"{app.in_words}{'installing and building' if installs else 'building'} {label} ({app.bundler})")
    lockfile = find_lockfile(snapshot, app.path)
    root, environment = snapshot.repository.root, clean_environment(snapshot.repository)
    project = folder_of(lockfile) if lockfile else "."
    try:
        with claimed(root, project) as (folder, run), ExitStack() as stack:
            # Two levels down, so that an output folder beside the repository is still inside what is removed.
            tree, scratch = run / "export" / (root.name or "tree"), run / "scratch"
            stack.enter_context(_presentable_log(tree, [root / path for path in copied_paths(app)]))
            scratch.mkdir()
            export(snapshot, tree, unbuilt_files(snapshot), deadline.check)
            add_empty_history(tree, environment)
            mirror = Mirror(root, tree, run / "linked", deadline)
            for path in copied_paths(app):
                mirror.add(path)
            if lockfile and installs:
                install(snapshot, lockfile, tree, environment | app.settings.env, deadline)
                mirror.detach()
            else:
                packages = PrivateCopy(folder, root, tree, run / "linked-packages", deadline)
                stack.enter_context(packages.lent(_package_folders(snapshot, app, project)))
            apply_patches(
                snapshot, _patched_folders(snapshot, app, project), tree, environment, deadline, is_fresh=installs
            )
            return bundle(Build(app, snapshot, tree, scratch, _build_environment(environment, app, tree), deadline))
    except (OSError, Unreadable) as error:
        raise NotMeasured(str(error)) from None


def copied_paths(app: App) -> list[str]:
    paths = [inside(app.path, name) for name in app.settings.copy]
    for name, path in zip(app.settings.copy, paths, strict=True):
        if name.startswith("/") or path.split("/")[0] in ("..", ".", ".git"):
            raise NotMeasured(f"`{name}` is not a file or folder in the repository", advice="Mend `copy` in gate.toml.")
    return paths


@contextmanager
def _presentable_log(tree: Path, copied: list[Path]) -> Iterator[None]:
    try:
        yield
    except NotMeasured as failure:
        failure.log = without_contents(failure.log.replace(f"{tree}{os.sep}", "").replace(str(tree), "."), copied)
        raise


def _patched_folders(snapshot: Snapshot, app: App, project: str) -> list[str]:
    return used_folders(
        {folder: manifest(snapshot, folder) for folder in {*workspaces(snapshot, project), *upwards(app.path)}},
        app.path,
    )


def _package_folders(snapshot: Snapshot, app: App, project: str) -> list[str]:
    folders = {folder_of(path) for path in snapshot.files if path.endswith("package.json") and is_within(path, project)}
    places = sorted(folders | set(upwards(app.path)))
    return [inside(place, "node_modules") for place in places if "node_modules" not in place.split("/")]


def _build_environment(environment: dict[str, str], app: App, tree: Path) -> dict[str, str]:
    programs = [str(tree / place / "node_modules" / ".bin") for place in upwards(app.path)]
    variables = environment | {"NO_COLOR": "1"} | app.settings.env | {"NODE_ENV": "production"}
    return variables | {
        "PATH": os.pathsep.join([*programs, variables.get("PATH", os.defpath)]),
        "PWD": str(tree / app.path),
    }
