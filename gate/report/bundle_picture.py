"""Where the bundle's bytes went, as bars for the HTML report."""

from gate.core.bundle_result import AppSizes, BundleResult, SizeChange, growth, kilobytes
from gate.report.safe_text import html_text

_BARS = 14
_KEPT, _ADDED, _REMOVED = "#6b8cbe", "#e0592a", "#2f9e6e"
_ROW = "display:grid;grid-template-columns:minmax(0,3fr) minmax(0,4fr) 11em;gap:.75em;align-items:center;margin:.2em 0"


def picture(result: BundleResult) -> str:
    """One figure an app, with inline styles only. Every bar's figures are also written beside it."""
    return "".join(_figure(app, result.release or "the release") for app in result.apps)


def _figure(app: AppSizes, release: str) -> str:
    parts = _parts(app)
    scale = max((max(part.before, part.after) for part in parts), default=0)
    if not scale:
        return ""
    where = "" if app.path == "." else f" of {app.path}"
    legend = [(_KEPT, f"as in {release}"), (_ADDED, "added"), (_REMOVED, "removed")]
    keys = "".join(
        f' <span style="margin-left:1em">{_block(colour, ".8em")} {html_text(key)}</span>' for colour, key in legend
    )
    caption = f'<figcaption style="margin-bottom:.5em"><b>Where the bytes{html_text(where)} went</b>{keys}</figcaption>'
    return f'<figure style="margin:1em 0">{caption}{"".join(_row(part, scale) for part in parts)}</figure>'


def _parts(app: AppSizes) -> list[SizeChange]:
    """What changed most, then what is largest, then the rest of the total."""
    parts = sorted([*app.packages, *app.files] or app.chunks, key=lambda part: -abs(part.delta))
    shown = [part for part in parts if abs(part.delta) >= 1024][: _BARS // 2]
    largest = sorted((part for part in parts if part not in shown), key=lambda part: -part.after)
    shown += largest[: _BARS - len(shown)]
    before, after = app.total.before - sum(p.before for p in shown), app.total.after - sum(p.after for p in shown)
    rest = SizeChange(name="(everything else)", before=max(before, 0), after=max(after, 0))
    return [*shown, rest] if rest.before or rest.after else shown


def _row(part: SizeChange, scale: int) -> str:
    stretches = [(_KEPT, min(part.before, part.after)), (_ADDED if part.delta > 0 else _REMOVED, abs(part.delta))]
    bar = "".join(_block(colour, f"{100 * size / scale:.2f}%") for colour, size in stretches if size)
    figures = kilobytes(part.after) + (f" ({growth(part.delta)})" if part.delta else "")
    return (
        f'<div style="{_ROW}"><span style="overflow-wrap:anywhere">{html_text(part.name)}</span>'
        f'<span style="display:flex">{bar}</span><span>{figures}</span></div>'
    )


def _block(colour: str, width: str) -> str:
    return f'<span style="display:inline-block;height:.8em;width:{width};background:{colour}"></span>'
