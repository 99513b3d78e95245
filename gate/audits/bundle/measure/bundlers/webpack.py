"""webpack, read through its stats."""

from pathlib import Path
from typing import Any

from gate.audits.bundle.detect.apps import option
from gate.audits.bundle.measure.bundlers.build import Build, Output
from gate.audits.bundle.measure.stats_files import browser_builds, chunk_names, initial_files


def bundle(build: Build) -> Output:
    stats_file, arguments = build.scratch / "stats.json", build.app.arguments
    mode = [] if option(arguments, "--mode") else ["--mode", "production"]
    options = ["--devtool", "hidden-source-map", "--stats", "normal", f"--json={stats_file}"]
    build.run_package("webpack", *arguments, *mode, *options, preload=["webpack.cjs"])
    return read_builds(browser_builds(build.read_json(stats_file)))


def read_builds(builds: list[dict[str, Any]]) -> Output:
    output = Output(files=[])
    for stats in builds:
        folder = Path(stats["outputPath"])
        assets = (folder / asset["name"].partition("?")[0] for asset in stats.get("assets", ()) if "name" in asset)
        output.files += [file for file in assets if file.is_file() and file not in output.files]
        output.names |= {folder / file: name for file, name in chunk_names(stats).items()}
        output.entries |= {entry: [folder / file for file in files] for entry, files in initial_files(stats).items()}
    return output
