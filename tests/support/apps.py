"""Repositories that hold an app which really builds, and has been released."""

import hashlib
import os
import shutil

from tests.support.node import installed
from tests.support.repo import FIXTURES

APPS = FIXTURES / "apps"
KB = 1024
# What every bundler makes of `import _ from "lodash"`.
LODASH_BYTES = range(66 * KB, 76 * KB)
LODASH_CHART = """import _ from "lodash";

export default function Chart({ sales }) {
  return <p>{_.sum(sales)} sold</p>;
}
"""


def add_app(repo, name, *, folder=".", packages=True):
    shutil.copytree(APPS / name, repo.root / folder, dirs_exist_ok=True)
    repo.write({".gitignore": "node_modules\ndist\n.env\n"})
    if packages:
        source, target = installed(APPS / name) / "node_modules", repo.root / folder / "node_modules"
        shutil.copytree(source, target, symlinks=True, copy_function=_link_or_copy)


def release(repo, files=None, tag="v1.0.0"):
    repo.commit(files)
    repo.git("tag", tag)


def released_app(repo, name, files=None):
    add_app(repo, name)
    release(repo, files)


def shell_app(repo, settings="", *, before="true", tag="v1.0.0"):
    """An app whose bundler is `cp`, for tests of policy. `builds(repo)` counts how often it ran."""
    command = f"echo >> {repo.root.parent}/builds && {before} && mkdir -p out && cp src/* out"
    files = {
        "gate.toml": f"[bundle]\ncommand = '''{command}'''\noutput = 'out'\n{settings}\n",
        "src/index.html": '<script src="/main.js"></script>',
        "src/main.js": script(10),
    }
    repo.commit(files)
    if tag:
        repo.git("tag", tag)


def builds(repo):
    log = repo.root.parent / "builds"
    return len(log.read_text()) if log.exists() else 0


def script(kilobytes):
    return f"// {'x' * 60}\n" * int(kilobytes * 16)


def bundle_run(repo, *arguments, **options):
    return repo.report("--only", "bundle", "--no-agent", *arguments, **options)


def places(report):
    return [f"{finding['path']}:{finding['line']}" for finding in report["findings"]]


def fingerprint(folder):
    """Of every file's name and content, without git's own folder."""
    files = sorted(path for path in folder.rglob("*") if ".git" not in path.parts and path.is_file())
    return {str(path): hashlib.md5(path.read_bytes()).hexdigest() for path in files}


def _link_or_copy(source, target):
    # npm rewrites its own record in place.
    if source.endswith(".package-lock.json") or os.stat(source).st_dev != os.stat(os.path.dirname(target)).st_dev:
        shutil.copy(source, target)
    else:
        os.link(source, target)
