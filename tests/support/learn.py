"""A repository with a made-up package installed beside the real React."""

import json
import shutil

from tests.support.node import installed
from tests.support.repo import FIXTURES

STUB = ".gate/stubs/@acme/ui.tsx"


def install(repo, source=None, *, home=".", react="libraries/current"):
    """Laid out as pnpm does it. `source` replaces the package's code."""
    modules = repo.root / home / "node_modules"
    package = repo.root / "node_modules/.pnpm/@acme+ui@2.1.0/node_modules/@acme/ui"
    shutil.copytree(FIXTURES / "learn/ui", package, dirs_exist_ok=True)
    if source is not None:
        (package / "index.js").write_text(source)
    if not (modules / "@acme").exists():
        (modules / "@acme").mkdir(parents=True)
        (modules / "@acme/ui").symlink_to(package)
        for name in ("react", "react-dom"):
            (modules / name).symlink_to(installed(FIXTURES / react) / "node_modules" / name)
    manifest = json.dumps({"dependencies": {"@acme/ui": "^2.1.0"}})
    repo.commit({".gitignore": "node_modules\n", f"{home}/package.json": manifest})
