"""Gives an export its packages: the user's own, or a fresh install from the lockfile."""

import os
import re
import shutil
from pathlib import Path

from gate.audits.bundle.commands import Deadline, run
from gate.audits.bundle.detect.manifests import folder_of, manifest, text_of
from gate.audits.bundle.install.lockfiles import manager_of
from gate.vcs.snapshot import Snapshot

# Tools rewrite what is in these, and a stale cache could hold unstaged work.
_CACHES = re.compile(r"\.(?:cache|tmp|vite.*|astro|next)$")


class Mirror:
    """Reproduces folders of the work tree in an export. A link to the folder itself would let a build change it."""

    def __init__(self, root: Path, export: Path, deadline: Deadline, *, hard_links: bool) -> None:
        self._root, self._export, self._deadline, self._hard_links = root, export, deadline, hard_links

    def add(self, path: str) -> None:
        source, target = self._root / path, self._export / path
        if os.path.lexists(target) and not target.is_dir():
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        if source.is_dir():
            self._folder(os.path.realpath(source), str(target), (Path(os.path.realpath(source)), target))
        elif source.is_file():
            shutil.copy(source, target)

    def _folder(self, source: str, target: str, top: tuple[Path, Path]) -> None:
        self._deadline.check()
        existed = os.path.isdir(target)
        if not existed:
            os.mkdir(target)
        holds_packages = target.endswith("node_modules")
        with os.scandir(source) as entries:
            for entry in entries:
                destination = f"{target}/{entry.name}"
                if entry.is_dir(follow_symlinks=False):
                    if not (holds_packages and _CACHES.match(entry.name)):
                        self._folder(entry.path, destination, top)
                elif existed and os.path.lexists(destination):
                    continue
                elif entry.is_symlink():
                    self._link(entry.path, destination, top)
                elif entry.is_file():
                    self._file(entry.path, destination)

    def _link(self, source: str, destination: str, top: tuple[Path, Path]) -> None:
        """A link to a workspace package must lead to the exported one, never to unstaged work."""
        leads_to = Path(os.path.normpath(os.path.join(os.path.dirname(source), os.readlink(source))))
        for original, exported in (top, (self._root, self._export)):
            for place in (leads_to, Path(os.path.realpath(leads_to))):
                if place.is_relative_to(original):
                    moved = exported / place.relative_to(original)
                    os.symlink(os.path.relpath(moved, os.path.dirname(destination)), destination)
                    return
        os.symlink(leads_to, destination)

    def _file(self, source: str, destination: str) -> None:
        if self._hard_links:
            try:
                os.link(source, destination)
                return
            except OSError:
                self._hard_links = False
        shutil.copy(source, destination)


def install(snapshot: Snapshot, lockfile: str, export: Path, environment: dict[str, str], deadline: Deadline) -> None:
    """Exactly what the lockfile pins, with no package's scripts."""
    command = _install_command(snapshot, lockfile)
    variables = {
        "CI": "true",
        "COREPACK_ENABLE_AUTO_PIN": "0",
        "COREPACK_ENABLE_DOWNLOAD_PROMPT": "0",
        "COREPACK_ENABLE_STRICT": "0",
    }
    if "--immutable" in command:
        variables |= {"YARN_NODE_LINKER": "node-modules", "YARN_ENABLE_SCRIPTS": "false"}
    run(f"`{' '.join(command)}`", command, export / folder_of(lockfile), environment | variables, deadline)


def _install_command(snapshot: Snapshot, lockfile: str) -> list[str]:
    manager, text = manager_of(lockfile), text_of(snapshot, lockfile)
    if manager == "npm":
        return ["npm", "ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"]
    named = re.match(rf"{manager}@\d[\w.-]*", str(manifest(snapshot, folder_of(lockfile)).get("packageManager")))
    if "\n__metadata:" in text:
        yarn = ["corepack", "yarn"] if named and shutil.which("corepack") else ["yarn"]
        is_yarn_2 = re.search(r"__metadata:\n  version: 4\n", text)
        return [*yarn, "install", "--immutable", "--skip-builds" if is_yarn_2 else "--mode=skip-build"]
    if manager == "yarn":
        package, options = "yarn@1", ["--production=false", "--ignore-engines", "--non-interactive"]
    else:
        written_by = re.match(r"lockfileVersion: '?([56])", text)
        package, options = f"pnpm@{ ({'5': 7, '6': 8}[written_by[1]] if written_by else 10) }", ["--prod=false"]
    # A current pnpm refuses the lockfile of an old release.
    is_usable = shutil.which(manager) and package in ("yarn@1", "pnpm@10")
    program = [manager] if is_usable else ["npx", "--yes", named[0] if named else package]
    return [*program, "install", "--frozen-lockfile", "--ignore-scripts", *options]
