"""Rsbuild, read through Rspack's stats."""

from gate.audits.bundle.detect.apps import option
from gate.audits.bundle.measure.bundlers.build import Build, Output
from gate.audits.bundle.measure.bundlers.webpack import read_builds
from gate.audits.bundle.measure.bundlers.wrapped_config import run_wrapped


def bundle(build: Build) -> Output:
    root = build.folder / (option(build.app.arguments, "--root", "-r") or "")
    run_wrapped(build, "@rsbuild/core", "build", bundler="@rsbuild/core", script="rsbuild.cjs", root=root)
    return read_builds(build.records("rsbuild"))
