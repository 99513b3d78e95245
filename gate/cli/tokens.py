"""`gate tokens`: shows the design tokens that gate reads, and where each is defined."""

import os
from collections.abc import Iterator
from pathlib import Path

import click

from gate.engine.workspace import Workspace, read_config
from gate.project.project import Project
from gate.project.tokens.color import parse_color
from gate.project.tokens.listing import Listed, WholeTheme, app_themes, heading, listed_tokens, whole_theme_for
from gate.project.tokens.lookup import check_named_files
from gate.report.safe_text import json_text, one_line
from gate.vcs.change import repository_path
from gate.vcs.snapshot import Snapshot

_WIDEST = 44


@click.command()
@click.argument("path", required=False, type=click.Path(exists=True))
@click.option("--defaults", is_flag=True, help="Also list the tokens that come with Tailwind or a component library.")
@click.option("--format", "format_name", type=click.Choice(["text", "json"]), default="text")
def command(path: str | None, defaults: bool, format_name: str) -> int:
    """Show the design tokens of every app, or those that apply to PATH."""
    with Workspace(Path.cwd()) as workspace:
        snapshot = Snapshot.of_work_tree(workspace.repository)
        project = Project(snapshot, read_config(snapshot), workspace.cache)
        check_named_files(project)
        if path is None:
            themes = app_themes(project)
        else:
            inside = Path(repository_path(workspace.repository, path), "_" if os.path.isdir(path) else "")
            themes = [whole_theme_for(project, inside.as_posix())]
    if format_name == "json":
        click.echo(json_text([_as_json(theme, defaults) for theme in themes]), nl=False)
    elif not themes:
        click.echo('No design tokens found. Name their file in gate.toml, under [design]: tokens = "path/to/file".')
    else:
        click.echo("\n".join(_lines(themes, defaults)).rstrip())
    return 0


def _as_json(theme: WholeTheme, defaults: bool) -> dict[str, object]:
    tokens = [token._asdict() for token in listed_tokens(theme, defaults)]
    app = theme.folder or "."
    return {
        "app": app,
        "tailwind": theme.tailwind or None,
        "entries": theme.entries,
        "libraries": [
            {"package": it.library.value, "major": it.major, "entries": it.entries} for it in theme.libraries
        ],
        "tokens": tokens,
        "notices": theme.notices,
    }


def _lines(themes: list[WholeTheme], defaults: bool) -> Iterator[str]:
    shown: dict[tuple[Listed, ...], str] = {}
    for theme in themes:
        tokens = tuple(listed_tokens(theme, defaults))
        yield click.style(one_line(heading(theme)), bold=True)
        if not tokens:
            yield "  No tokens of its own."
        elif tokens in shown:
            yield one_line(f"  The same tokens as {shown[tokens]}.")
        else:
            shown[tokens] = theme.folder or "the root"
            yield from _table(tokens)
        yield from (one_line(f"  note: {notice}") for notice in theme.notices)
        yield ""


def _table(tokens: tuple[Listed, ...]) -> Iterator[str]:
    for kind in sorted({token.kind for token in tokens}, key=lambda kind: (kind != "color", kind)):
        rows = [token for token in tokens if token.kind == kind]
        cells = [(one_line(row.name), one_line(row.value or "unknown"), one_line(row.dark or "")) for row in rows]
        name_width, value_width, dark_width = (
            min(_WIDEST, max(map(len, column))) for column in zip(*cells, strict=True)
        )
        yield f"  {kind} ({len(rows)})"
        for row, (name, value, dark) in zip(rows, cells, strict=True):
            light_cell = _swatch(row, value) + value.ljust(value_width)
            dark_cell = f"  {'dark' if dark else '    '} {_swatch(row, dark)}{dark:<{dark_width}}" if dark_width else ""
            place = one_line(f"{row.path}:{row.line}") if row.path else "default"
            yield f"    {name:<{name_width}}  {light_cell}{dark_cell}  {place}"


def _swatch(token: Listed, value: str) -> str:
    """click drops the colour where the output is not a terminal."""
    if not token.is_color or os.environ.get("NO_COLOR"):
        return ""
    color = parse_color(value) if value.startswith("#") else None
    return (click.style("  ", bg=color[:3]) if color else "  ") + " "
