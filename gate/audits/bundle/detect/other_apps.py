"""Apps whose bundler gate does not know, and the settings with which it could measure them."""

import json

from gate.audits.bundle.detect.apps import find_apps, has_page, is_library, package_folders
from gate.audits.bundle.detect.manifests import build_commands, inside, is_within, manifest, text_of
from gate.core.config import Config
from gate.syntax.manifest import declared, section
from gate.vcs.snapshot import Snapshot

_NO_APP = (
    "Bundle size found no app to measure. "
    "Name a `command` and its `output` under [bundle] in gate.toml, then run `gate bundle baseline`."
)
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


def other_apps_note(snapshot: Snapshot, config: Config) -> str:
    """Empty if there is none, or the settings already say what to measure."""
    if config.bundle.apps or config.bundle.command:
        return ""
    known = [app.path for app in find_apps(snapshot, config)]
    folders = [folder for folder in package_folders(snapshot, config) if _is_app(snapshot, folder)] + known
    # A folder with an app further down is a workspace, whose script builds that app.
    others = [
        folder
        for folder in folders
        if folder not in known and not any(inner != folder and is_within(inner, folder) for inner in folders)
    ]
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
    return "build" in section(data, "scripts") and is_for_browsers and not is_library(snapshot, folder, data)


def _likely_output(snapshot: Snapshot, folder: str) -> str:
    programs = (command.words[0] for command in build_commands(manifest(snapshot, folder)))
    ignored = {line.strip().strip("/") for line in text_of(snapshot, inside(folder, ".gitignore")).splitlines()}
    known = [_OUTPUTS[program] for program in programs if program in _OUTPUTS]
    return next(iter(known + [name for name in ("dist", "build", "out") if name in ignored]), "dist")


def _table(**values: str) -> str:
    return "\n".join(
        ["[[bundle.apps]]", *(f"{key} = {json.dumps(text, ensure_ascii=False)}" for key, text in values.items())]
    )
