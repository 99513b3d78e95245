"""The real pnpm, Yarn and bun, at the versions that fixtures/package-managers pins."""

import os
import subprocess

from tests.support.node import installed
from tests.support.repo import FIXTURES

PROGRAMS = {
    "bun": ("bun", "@oven/bun-*/bin/bun"),
    "pnpm": ("pnpm", "pnpm/bin/pnpm.cjs"),
    "yarn": ("yarn", "yarn/bin/yarn.js"),
    "yarn-berry": ("yarn", "yarn-berry/bin/yarn.js"),
}


def put_on_path(manager, folder, monkeypatch):
    # Yarn has a default of its own, which may be out of reach where npm's is not.
    registry = subprocess.check_output(["npm", "config", "get", "registry"], text=True).strip().rstrip("/")
    name, program = PROGRAMS[manager]
    launcher = folder / "bin" / name
    launcher.parent.mkdir()
    file = min((installed(FIXTURES / "package-managers") / "node_modules").glob(program), key=lambda f: len(str(f)))
    launcher.write_text(f'#!/bin/sh\nexec {"" if manager == "bun" else "node"} {file} "$@"')
    launcher.chmod(0o755)
    monkeypatch.setenv("PATH", str(launcher.parent), prepend=os.pathsep)
    monkeypatch.setenv("BUN_CONFIG_REGISTRY", registry)
    monkeypatch.setenv("YARN_REGISTRY" if manager == "yarn" else "YARN_NPM_REGISTRY_SERVER", registry)
