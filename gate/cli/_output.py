"""Writes a run's result in the formats that were asked for."""

import importlib
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

import click

from gate.core.config import Config
from gate.core.errors import GateError
from gate.core.result import Result
from gate.core.rule import Rule
from gate.engine.catalog import load_rules
from gate.engine.workspace import Workspace
from gate.vcs.snapshot import Snapshot

# Each is imported only when it is asked for.
_MODULES = {
    "text": "terminal",
    "json": "json_report",
    "sarif": "sarif",
    "github": "github",
    "gitlab": "gitlab",
    "markdown": "markdown",
    "html": "html_report",
}
FORMATS = tuple(_MODULES)


def _parse_outputs(_context: click.Context, _option: click.Parameter, values: Sequence[str]) -> list[tuple[str, Path]]:
    """Mistakes are caught here, before an audit that may take minutes."""
    outputs: list[tuple[str, Path]] = []
    for value in values:
        name, _, file = value.partition("=")
        if name not in FORMATS or not file:
            raise click.BadParameter(f"write FORMAT=FILE, such as sarif=gate.sarif. Formats: {', '.join(FORMATS)}.")
        path = Path(os.path.abspath(os.path.expanduser(file)))
        if path.is_dir():
            raise click.BadParameter(f"{file} is a folder.")
        if any(path == taken for _, taken in outputs):
            raise click.BadParameter(f"{file} is named twice.")
        outputs.append((name, path))
    return outputs


format_option = click.option(
    "--format", "format_name", type=click.Choice(FORMATS), help="Default: text, or github under Actions."
)
output_option = click.option(
    "--output",
    "outputs",
    metavar="FORMAT=FILE",
    multiple=True,
    callback=_parse_outputs,
    help="Also write a report to a file. May be repeated.",
)


def wants_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


class Reports:
    def __init__(self, result: Result, workspace: Workspace, snapshot: Snapshot, config: Config) -> None:
        self._result = result
        self._workspace = workspace
        self._snapshot = snapshot
        self._config = config

    def write(self, format_name: str | None, outputs: Sequence[tuple[str, Path]]) -> None:
        format_name = format_name or ("github" if os.environ.get("GITHUB_ACTIONS") == "true" else "text")
        try:
            for name, path in outputs:
                _save(path, self._render(name), "w")
            if format_name == "github" and (summary := os.environ.get("GITHUB_STEP_SUMMARY")):
                _save(Path(summary), f"\n{self._render('markdown')}", "a")
        finally:
            if format_name != "text":
                sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
            _print(self._render(format_name, wants_colour()))

    def _render(self, name: str, colour: bool = False) -> str:
        render: Callable[..., str] = importlib.import_module(f"gate.report.{_MODULES[name]}").render
        match name:
            case "text":
                return render(self._result, colour)
            case "sarif":
                return render(self._result, self._rules())
            case "html":
                return render(self._result, self._rules(), self._snapshot)
        return render(self._result)

    def _rules(self) -> dict[str, Rule]:
        return load_rules(self._workspace, self._snapshot, self._config)


def _print(text: str) -> None:
    try:
        sys.stdout.write(text)
        sys.stdout.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # A reader that has seen enough, as `head` does, leaves the verdict standing.
        if not isinstance(error, BrokenPipeError):
            raise GateError(f"The report cannot be written: {error.strerror}.") from None


def _save(path: Path, text: str, mode: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open(mode, encoding="utf-8", errors="backslashreplace", newline="") as file:
            file.write(text)
    except OSError as error:
        raise GateError(f"{path} cannot be written: {error.strerror}.") from None
