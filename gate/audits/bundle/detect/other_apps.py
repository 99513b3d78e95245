"""Apps whose bundler gate does not know, and the settings with which it could measure them."""

import json

from gate.audits.bundle.detect.apps import find_apps, has_page, is_library, package_folders
from gate.audits.bundle.detect.manifests import build_commands, inside, is_within, manifest, text_of
from gate.audits.bundle.detect.relevance import is_about_dependencies
from gate.core.config import Config
from gate.syntax.manifest import declared, section
from gate.vcs.change import Change
from gate.vcs.snapshot import Snapshot

_NO_APP = (
    "Bundle size found no app to measure. "
    "Name a `command` and its `output` under [bundle] in gate.toml, then run `gate bundle baseline`."
)
# These build types, libraries or previews.
_NO_BUNDLERS = ("tsc", "tsup", "tsdown", "email", "storybook")
# Where these programs write for browsers, unless they are told otherwise.
_OUTPUTS = {
    "docusaurus": "build",
    "gatsby": "public",
    "react-app-rewired": "build",
    "remix": "public/build",
    "vinxi": ".output/public",
}


def no_app_note(snapshot: Snapshot, config: Config) -> str:
    return other_apps_note(snapshot, config) or _NO_APP


def note_on_change(change: Change, config: Config) -> str:
    """A commit is told of such an app when it changes its dependencies, and a branch when it changes any file of it."""
    if change.mode not in ("staged", "range"):
        return other_apps_note(change.after, config)
    changed = change.after.changed_paths(change.before[0])
    paths = [path for path in changed if change.mode == "range" or is_about_dependencies(path)]
    return other_apps_note(change.after, config, paths) if paths else ""


def other_apps_note(snapshot: Snapshot, config: Config, changed: list[str] | None = None) -> str:
    """Empty if there is none, or none with a path in `changed`, or the settings already say what to measure."""
    if config.bundle.apps or config.bundle.command:
        return ""
    known = [app.path for app in find_apps(snapshot, config)]
    folders = [folder for folder in package_folders(snapshot, config) if _is_app(snapshot, folder)] + known
    others = [folder for folder in folders if folder not in known and not _builds_members(snapshot, folder, folders)]
    if changed is not None:
        others = [folder for folder in others if any(is_within(path, folder) for path in changed)]
    if not others:
        return ""
    names = ", ".join("this app" if folder == "." else folder for folder in others)
    opening = (
        f"Bundle size does not know the bundler of {names}. gate would run `command` on commits, so take out of it "
        "any step that deploys or migrates, then try this in gate.toml and run `gate bundle`:"
    )
    # Naming one app turns detection off for the rest.
    tables = [_table(path=folder) for folder in known]
    for folder in others:
        script = section(manifest(snapshot, folder), "scripts")["build"]
        tables.append(_table(path=folder, command=script, output=_likely_output(snapshot, folder)))
    return "\n".join([opening, *tables])


def _is_app(snapshot: Snapshot, folder: str) -> bool:
    data = manifest(snapshot, folder)
    is_for_browsers = "react-dom" in declared(data) or has_page(snapshot, folder)
    if not is_for_browsers or "build" not in section(data, "scripts") or is_library(snapshot, folder, data):
        return False
    return any(command.words[0] not in _NO_BUNDLERS for command in build_commands(data))


def _builds_members(snapshot: Snapshot, folder: str, apps: list[str]) -> bool:
    """The script of a workspace builds the apps in it."""
    is_workspace = "workspaces" in manifest(snapshot, folder) or inside(folder, "pnpm-workspace.yaml") in snapshot.files
    return is_workspace and any(app != folder and is_within(app, folder) for app in apps)


def _likely_output(snapshot: Snapshot, folder: str) -> str:
    programs = (command.words[0] for command in build_commands(manifest(snapshot, folder)))
    ignored = {line.strip().strip("/") for line in text_of(snapshot, inside(folder, ".gitignore")).splitlines()}
    known = [_OUTPUTS[program] for program in programs if program in _OUTPUTS]
    return next(iter(known + [name for name in ("dist", "build", "out") if name in ignored]), "dist")


def _table(**values: str) -> str:
    return "\n".join(
        ["[[bundle.apps]]", *(f"{key} = {json.dumps(text, ensure_ascii=False)}" for key, text in values.items())]
    )
