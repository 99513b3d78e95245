"""`gate docs`: writes a page for each exported component."""

import gc
import os
import sys
from pathlib import Path

import click

from gate.core.config import Config
from gate.core.errors import GateError, Unreadable
from gate.core.globs import matches
from gate.core.progress import progress
from gate.core.text import source_text
from gate.docs import folder
from gate.docs.pages import describe
from gate.docs.templates import BUILT_IN, Template, built_in
from gate.engine.workspace import Workspace, read_config
from gate.project.project import Project
from gate.report.safe_text import one_line, plain
from gate.report.wording import counted
from gate.vcs.change import named_files, repository_path, whole_tree
from gate.vcs.snapshot import Snapshot


@click.command()
@click.argument("files", nargs=-1)
@click.option("--out", metavar="DIR", help="Write the pages into this folder; - is stdout, which is the default.")
@click.option("--template", "template_name", metavar="NAME|FILE", help="markdown (the default), mdx, or a Jinja file.")
@click.option("--check", is_flag=True, help="Write nothing, and exit with 1 if the pages are out of date.")
def command(files: tuple[str, ...], out: str | None, template_name: str | None, check: bool) -> int:
    """Write a page for each component that FILES export: its props, its element and its real uses.

    FILES may be folders. The default is `paths` under [docs] in gate.toml, or else the whole repository.
    """
    # Syntax trees are many small objects that live to the end.
    gc.set_threshold(100_000, 5, 50)
    with Workspace(Path.cwd()) as workspace:
        repository = workspace.repository
        change = named_files(repository, files) if files else whole_tree(repository)
        snapshot, config = change.after, read_config(change.after)
        target, template = _target(out, config, repository.root), _template(template_name, config, snapshot)
        if check and target is None:
            raise GateError(
                "--check needs the folder of pages. Name it with --out DIR, or as `out` under [docs] in gate.toml."
            )
        wanted = config.docs.paths
        paths = change.paths or [path for path in snapshot.files if not wanted or matches(wanted, path)]
        with progress("Reading the components and their uses", after_seconds=2):
            named = {repository_path(repository, name) for name in files}
            pages, unread = describe(Project(snapshot, config, workspace.cache), paths, named)
    for file in unread:
        click.echo(f"unchecked: {one_line(file.path)}: {one_line(file.reason)}", err=True)
    changes = folder.Plan()
    if target is not None:
        covered, kept = set(paths), {file.path for file in unread}

        def is_covered(source: str) -> bool:
            return source not in kept and (source in covered or source not in snapshot.files)

        changes = folder.plan(target, pages, template, is_covered)
    if not pages and not changes.remove:
        raise GateError(f"No exported component was found in {', '.join(files or wanted) or 'this repository'}.")
    if target is None:
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
        sys.stdout.write(plain("\n".join(map(template.render, pages))))
        return 0
    return _check(target, changes, len(pages)) if check else _write(target, changes, len(pages))


def _target(out: str | None, config: Config, root: Path) -> Path | None:
    if out is not None:
        return None if out == "-" else Path(out)
    if not config.docs.out:
        return None
    target = (root / config.docs.out).resolve()
    if not target.is_relative_to(root) or ".git" in (part.lower() for part in target.relative_to(root).parts):
        raise GateError("`out` under [docs] in gate.toml must be a folder of the work tree. For any other, use --out.")
    return Path(os.path.relpath(target))


def _template(name: str | None, config: Config, snapshot: Snapshot) -> Template:
    chosen = name or config.docs.template
    if chosen in BUILT_IN:
        return built_in(chosen)
    return Template(Path(os.path.normpath(chosen)).as_posix(), _from_disk if name else snapshot.text)


def _from_disk(path: str) -> str:
    try:
        return source_text(Path(path).read_bytes())
    except OSError as error:
        raise Unreadable(f"it cannot be read ({error.strerror}), and is not one of {', '.join(BUILT_IN)}") from None


def _check(target: Path, changes: folder.Plan, total: int) -> int:
    states = {name: "is out of date" if (target / name).exists() else "is missing" for name in changes.write}
    states |= dict.fromkeys(changes.remove, "is left over") | changes.in_the_way
    for name, state in sorted(states.items()):
        click.echo(one_line(f"{target / name} {state}"))
    stale = f"{counted(len(states), 'page')} out of date. Run `gate docs` without --check."
    click.echo(stale if states else f"{counted(total, 'page')} up to date.")
    return int(bool(states))


def _write(target: Path, changes: folder.Plan, total: int) -> int:
    if changes.in_the_way:
        listed = "".join(f"\n  {one_line(f'{target / name} {why}')}" for name, why in changes.in_the_way.items())
        raise GateError(f"No page was written. Move or delete these files, or choose another folder:{listed}")
    folder.apply(target, changes)
    done = f"{len(changes.write)} written, {total - len(changes.write)} unchanged, {len(changes.remove)} removed"
    click.echo(one_line(f"{counted(total, 'page')} in {target}: {done}."))
    return 0
