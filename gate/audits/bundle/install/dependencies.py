"""Installs what a lockfile pins into an export."""

import re
import shutil
from pathlib import Path

from gate.audits.bundle.commands import Deadline, run
from gate.audits.bundle.detect.manifests import folder_of, manifest, text_of
from gate.audits.bundle.install.lockfiles import manager_of
from gate.vcs.snapshot import Snapshot

# A project may name a place of the user's for either folder.
_PNPM_OPTIONS = ["--prod=false", "--modules-dir=node_modules", "--virtual-store-dir=node_modules/.pnpm"]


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
    if manager == "bun":
        bun = ["bun"] if shutil.which("bun") else ["npx", "--yes", named[0] if named else "bun@1"]
        return [*bun, "install", "--frozen-lockfile", "--ignore-scripts"]
    if "\n__metadata:" in text:
        yarn = ["corepack", "yarn"] if named and shutil.which("corepack") else ["yarn"]
        is_yarn_2 = re.search(r"__metadata:\n  version: 4\n", text)
        return [*yarn, "install", "--immutable", "--skip-builds" if is_yarn_2 else "--mode=skip-build"]
    if manager == "yarn":
        package, options = "yarn@1", ["--production=false", "--ignore-engines", "--non-interactive"]
    else:
        written_by = re.match(r"lockfileVersion: '?([56])", text)
        package, options = f"pnpm@{ ({'5': 7, '6': 8}[written_by[1]] if written_by else 10) }", _PNPM_OPTIONS
    # A current pnpm refuses the lockfile of an old release.
    is_usable = shutil.which(manager) and package in ("yarn@1", "pnpm@10")
    program = [manager] if is_usable else ["npx", "--yes", named[0] if named else package]
    return [*program, "install", "--frozen-lockfile", "--ignore-scripts", *options]
