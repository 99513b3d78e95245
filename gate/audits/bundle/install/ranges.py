"""What a tree's manifests ask for: ranges, catalogs, overrides and workspaces."""

import re
from collections.abc import Iterator
from fnmatch import fnmatch
from typing import Any

from gate.audits.bundle.detect.manifests import folder_of, inside, is_within, manifest, text_of
from gate.syntax.manifest import Manifest, declared
from gate.syntax.workspace_settings import Catalogs, catalogs_in, table_in, workspace_settings
from gate.vcs.snapshot import Snapshot

_OVERRIDDEN_NAME = re.compile(r"(?:^|[/>])((?:@[^/@>]+/)?[^/@>]+)(?:@[^/]*)?$")


def allows(wanted: str, version: str) -> bool | None:
    """None for anything but a plain release and a range such as `1.2.3`, `^1.2` or `~1.2.3`."""
    asked = re.fullmatch(r"([\^~]?)(\d+(?:\.\d+){0,2})", wanted)
    if not asked or not re.fullmatch(r"\d+\.\d+\.\d+", version):
        return None
    least, actual = ([int(number) for number in text.split(".")] for text in (asked[2], version))
    first_positive = next((index for index, number in enumerate(least) if number), 2)
    fixed = min({"^": first_positive + 1, "~": 2, "": 3}[asked[1]], len(least))
    return actual >= least and actual[:fixed] == least[:fixed]


def catalogs_of(snapshot: Snapshot, root: str) -> Catalogs:
    return catalogs_in(*_settings(snapshot, root))


def overrides_of(snapshot: Snapshot, root: str) -> dict[str, list[str]]:
    """The ranges that may replace what is asked of each package."""
    found: dict[str, list[str]] = {}
    for table in _settings(snapshot, root):
        for selector, wanted in (table_in(table, "overrides") | table_in(table, "resolutions")).items():
            if (name := _OVERRIDDEN_NAME.search(selector)) and isinstance(wanted, str):
                found.setdefault(name[1], []).append(wanted)
    return found


def workspaces(snapshot: Snapshot, root: str) -> list[str]:
    """The root and the folders that it names."""
    listed = manifest(snapshot, root).get("workspaces")
    tables = [{"packages": listed}] if isinstance(listed, list) else _settings(snapshot, root)
    patterns = [str(pattern) for table in tables for pattern in table.get("packages") or ()]
    folders = [folder_of(path) for path in snapshot.files if path.endswith("/package.json") and is_within(path, root)]

    def matches(folder: str, pattern: str) -> bool:
        whole = inside(root, pattern.removeprefix("!"))
        return fnmatch(folder, whole) and ("**" in whole or folder.count("/") == whole.count("/"))

    def is_member(folder: str) -> bool:
        matching = [pattern for pattern in patterns if matches(folder, pattern)]
        return bool(matching) and not any(pattern.startswith("!") for pattern in matching)

    return [root, *filter(is_member, folders)]


def _settings(snapshot: Snapshot, root: str) -> Iterator[dict[str, Any]]:
    return workspace_settings(lambda name: text_of(snapshot, inside(root, name)))


def used_folders(manifests: dict[str, Manifest], app_folder: str) -> list[str]:
    """The workspace's packages that an app is in or depends on. A filtered install leaves out the others."""
    by_name = {str(data["name"]): folder for folder, data in manifests.items() if "name" in data}
    folders = sorted(folder for folder in manifests if is_within(app_folder, folder))
    for folder in folders:
        used = {by_name[name] for name in declared(manifests[folder]).keys() & by_name}
        folders += sorted(used.difference(folders))
    return folders
