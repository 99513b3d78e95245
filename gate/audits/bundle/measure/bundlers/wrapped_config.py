"""Runs a bundler on settings of gate's that load the project's own, and add a plugin to them."""

from pathlib import Path

from gate.audits.bundle.detect.apps import option
from gate.audits.bundle.measure.bundlers.build import NODE_SCRIPTS, Build

# Tailwind looks for class names in this file too, so paths come through the environment.
_WRAPPER = """import { createRequire } from "node:module";
import * as bundler from "%s";

export default (parameters) => createRequire(import.meta.url)(process.env.GATE_PLUGIN).configure(bundler, parameters);
"""
_CONFIG_OPTIONS = ("--config", "-c")


def run_wrapped(build: Build, package: str, command: str, *, bundler: str, script: str, root: Path) -> None:
    """`package` has the program, `bundler` loads the settings, and `script` is one of the `NODE_SCRIPTS`."""
    arguments = build.app.arguments
    named = option(arguments, *_CONFIG_OPTIONS)
    # Some frameworks take the folder of the settings for the project's.
    wrapper = ((build.folder / named).parent if named else root) / "gate.config.mjs"
    wrapper.write_text(_WRAPPER % bundler)
    kept = [
        word
        for previous, word in zip(("", *arguments), arguments, strict=False)
        if previous not in _CONFIG_OPTIONS and word.partition("=")[0] not in _CONFIG_OPTIONS
    ]
    variables = {
        "GATE_PLUGIN": str(NODE_SCRIPTS / script),
        "GATE_ROOT": str(root),
        "GATE_CONFIG": str(build.folder / named) if named else "",
        "GATE_LOADER": option(arguments, "--configLoader", "--config-loader") or "",
    }
    build.run_package(package, command, *kept, "--config", wrapper, **variables)
