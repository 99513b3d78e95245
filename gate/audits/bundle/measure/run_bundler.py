"""Runs an app's bundler in an export that is ready, and weighs what it wrote."""

from collections.abc import Callable

from gate.audits.bundle.detect.apps import Bundler
from gate.audits.bundle.errors import BuildFailed
from gate.audits.bundle.measure.built_files import weigh
from gate.audits.bundle.measure.bundlers import esbuild, folder, nextjs, rsbuild, vite, webpack
from gate.audits.bundle.measure.bundlers.build import Build, Output
from gate.audits.bundle.measurement import Measurement

_BUNDLERS: dict[Bundler, Callable[[Build], Output]] = {
    "Vite": vite.bundle,
    "React Router": vite.bundle,
    "Remix": vite.bundle,
    "TanStack Start": vite.bundle,
    "Rsbuild": rsbuild.bundle,
    "craco": folder.bundle_react_scripts,
    "Next.js": nextjs.bundle,
    "webpack": webpack.bundle,
    "Create React App": folder.bundle_react_scripts,
    "esbuild": esbuild.bundle,
    "command": folder.bundle_by_command,
}


def bundle(build: Build) -> Measurement:
    if prepare := build.app.settings.prepare:
        build.run(f"`{prepare}`", "sh", "-c", prepare)
    try:
        return weigh(build, _BUNDLERS[build.app.bundler](build))
    except (LookupError, TypeError, AttributeError, ValueError) as error:
        advice = "Name a `command` and its `output` under [bundle] in gate.toml."
        reason = f"gate cannot read what this version of {build.app.bundler} wrote ({error!r})"
        raise BuildFailed(reason, advice=advice) from None
