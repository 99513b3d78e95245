"""Real Tailwind 3 and 4, on the apps in fixtures/tailwind."""

import os
import shutil
import subprocess

from tests.support.node import installed
from tests.support.repo import FIXTURES, ROOT

FOLDER = FIXTURES / "tailwind"
SOURCES = {3: "apps/web/src", 4: "src"}


def _node(script, *arguments, input=""):
    env = os.environ | {"NODE_PATH": str(installed(FOLDER) / "node_modules")}
    done = subprocess.run(["node", FOLDER / script, *arguments], env=env, input=input, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def default_theme(version):
    return _node("defaults.cjs", str(version))


def copy_app(version, root):
    shutil.copytree(FOLDER / f"v{version}", root, dirs_exist_ok=True)
    if version == 3:
        (root / "node_modules/@acme").mkdir(parents=True)
        (root / "node_modules/@acme/preset").symlink_to(root / "packages/preset")
        (root / "node_modules/tailwindcss").symlink_to(installed(FOLDER) / "node_modules/tailwind3")


def compiled(version, root, classes):
    paths = root / SOURCES[version] / "index.css", root / "apps/web/tailwind.config.ts"
    return _node("compile.cjs", str(version), *paths, input=" ".join(classes))


if __name__ == "__main__":
    for major in (3, 4):
        (ROOT / f"gate/project/tokens/tailwind{major}.json").write_text(default_theme(major))
