"""`gate api`: audits every request against an OpenAPI document."""

import os
from pathlib import Path

import click
from msgspec.structs import replace

from gate.audits.api.spec.discovery import ignored_specs, specs_in
from gate.audits.api.spec.operations import Spec
from gate.cli._output import Reports, format_option, output_option
from gate.core.errors import GateError, Unreadable
from gate.core.result import Result
from gate.engine.run import run_audits
from gate.engine.workspace import Workspace, read_config
from gate.vcs.change import named_files, whole_tree
from gate.vcs.snapshot import Snapshot


@click.command()
@click.argument("files", nargs=-1)
@click.option(
    "--spec", metavar="FILE", help="An OpenAPI 3.0 or 3.1 document. Default: `spec` under [api] in gate.toml."
)
@format_option
@output_option
@click.option("--strict", is_flag=True, help="Warnings and unchecked requests block too.")
@click.option("--no-cache", is_flag=True, help="Neither read nor write the cache.")
def command(
    files: tuple[str, ...],
    spec: str | None,
    format_name: str | None,
    outputs: list[tuple[str, Path]],
    strict: bool,
    no_cache: bool,
) -> int:
    """Audit the requests in the work tree, or in FILES, against an OpenAPI document.

    It exits with 2 if it could check none.
    """
    with Workspace(Path.cwd(), use_cache=not no_cache) as workspace:
        change = named_files(workspace.repository, files) if files else whole_tree(workspace.repository)
        config = read_config(change.after)
        if spec is not None:
            if "://" in spec:
                raise GateError("--spec takes a file, not a URL. Download the document first.")
            path = Path(os.path.relpath(Path(spec).resolve(), workspace.repository.root)).as_posix()
            config = replace(config, api=replace(config.api, spec=path))
            change = replace(change, after=_with_spec(change.after, path))
        if not config.api.spec:
            specs = specs_in(change.after) or ignored_specs(change.after)
            found = "".join(f" {path} is one." for path in specs[:1])
            raise GateError(f"Name an OpenAPI document with --spec FILE, or as `spec` under [api] in gate.toml.{found}")
        # Naming the spec means every request, which naming a folder that holds it does not.
        sources = tuple(path for path in change.paths if path != config.api.spec)
        change = replace(change, paths=sources or change.paths)
        result = run_audits(workspace, change, config, only=("api",))
        if not (result.findings or (result.requests and result.requests.checked)):
            raise GateError(_why_none(result, is_narrowed=bool(files)))
        result.strict = strict
        Reports(result, workspace, change.after, config).write(format_name, outputs)
    return int(result.blocks)


def _why_none(result: Result, *, is_narrowed: bool) -> str:
    if not is_narrowed:
        # The audit's last notice says what it saw instead.
        return result.notices[-1]
    unchecked = "".join(f" In {file.path}, {file.reason}." for file in result.unchecked[:1])
    seen = "".join(f" {notice}" for notice in result.notices[1:])
    return f"No request in the files named could be checked.{unchecked}{seen} With no file names, it looks everywhere."


def _with_spec(snapshot: Snapshot, path: str) -> Snapshot:
    """A spec that the user names may be ignored by git, or in another repository."""
    if path in snapshot.files:
        return snapshot
    contents: dict[str, bytes] = {}

    def read(name: str) -> bytes:
        try:
            contents[name] = (snapshot.repository.root / name).read_bytes()
        except OSError as error:
            raise Unreadable(f"it cannot be read: {error.strerror}") from None
        return contents[name]

    Spec(path, read)
    return snapshot.with_overlay(contents)
