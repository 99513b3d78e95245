"""The bundle against its release, as tables of plain text."""

from gate.core.bundle_result import AppSizes, BundleResult, SizeChange, growth, kilobytes

Table = tuple[str, list[str], list[list[str]]]

# A smaller change is the noise of minified names and hashes.
_NOTICEABLE_BYTES = 256


def tables(result: BundleResult, limit: int = 10) -> list[Table]:
    """Titles, headers and rows. A table shows its `limit` greatest changes and sums the rest."""
    found = []
    for app in result.apps:
        where = "" if app.path == "." else f" in {app.path}"
        release = result.release or "Before"
        found.append(_table(f"Bundle{where} ({app.bundler})", "Measure", release, _measures(app)))
        groups = [("Chunks", "Chunk", app.chunks), ("Packages", "Package", app.packages), ("Files", "File", app.files)]
        if len(app.initial) > 1:
            # Routes share chunks, so the rest have no sum.
            routes = [(route.name, route) for route in app.initial[:limit]]
            found.append(_table(f"Initial load{where}", "Route or entry", release, routes))
        for title, column, changes in groups:
            if rows := _greatest(changes, limit):
                found.append(_table(f"{title}{where}", column, release, rows))
    return found


def _measures(app: AppSizes) -> list[tuple[str, SizeChange]]:
    rows = [("Total", app.total)]
    if app.initial:
        rows.append((f"Initial load{f' of {app.initial[0].name}' if len(app.initial) > 1 else ''}", app.initial[0]))
    if app.other is not None and (app.other.before or app.other.after):
        rows.append(("Images, fonts and others (no budget)", app.other))
    return rows


def _greatest(changes: list[SizeChange], limit: int) -> list[tuple[str, SizeChange]]:
    shown = [change for change in changes if change.remark or abs(change.delta) >= _NOTICEABLE_BYTES][:limit]
    rows = [(change.name, change) for change in shown]
    rest = [change for change in changes if change not in shown]
    if rows and rest:
        summed = SizeChange(name="", before=sum(c.before for c in rest), after=sum(c.after for c in rest))
        rows.append((f"({len(rest):,} more)", summed))
    return rows


def _table(title: str, column: str, release: str, rows: list[tuple[str, SizeChange]]) -> Table:
    header = [column, release, "Now", "Change", "Gzip", "Gzip change", "Note"]
    cells = [[name, *_cells(change)] for name, change in rows]
    used = [index for index in range(len(header)) if any(row[index] for row in cells)]
    return title, [header[index] for index in used], [[row[index] for index in used] for row in cells]


def _cells(change: SizeChange) -> list[str]:
    gzip = ["", ""]
    if change.gzip_after is not None and change.gzip_before is not None:
        gzip = [kilobytes(change.gzip_after), growth(change.gzip_after - change.gzip_before)]
    return [kilobytes(change.before), kilobytes(change.after), growth(change.delta), *gzip, change.remark]
