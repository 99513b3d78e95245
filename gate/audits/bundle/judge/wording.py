"""Puts growth, its cause and its cure into words."""

from gate.audits.bundle.judge.blame import Cause, Growth
from gate.audits.bundle.judge.budget import Breach, gzip_delta
from gate.core.bundle_result import AppSizes, SizeChange, growth, kilobytes
from gate.core.finding import Finding
from gate.core.settings.bundle import Measure
from gate.core.text import line_at, position

_ALL = 0.95
_NAMED_CHUNKS = 3
_ACCEPT = 'If the growth is meant, run `gate bundle accept --reason "..."` and commit the file that it writes.'


def summary(sizes: AppSizes, release: str | None, measure: Measure) -> str:
    """With no release, the sizes themselves."""
    measures = [("total", sizes.total)]
    if sizes.initial and (sizes.initial[0].before or release is None):
        first = sizes.initial[0]
        measures.append((f"initial load{f' of {first.name}' if len(sizes.initial) > 1 else ''}", first))
    if release is None:
        return ", ".join(f"{name} {_size(change, measure)}" for name, change in measures)
    return f"{', '.join(f'{name} {_growth(change, measure)}' for name, change in measures)} since {release}"


def in_measure(amount: str, measure: Measure) -> str:
    return f"{amount} gzipped" if measure == "gzip" else amount


def _size(change: SizeChange, measure: Measure) -> str:
    return in_measure(kilobytes(change.gzip_after or 0 if measure == "gzip" else change.after), measure)


def _growth(change: SizeChange, measure: Measure) -> str:
    """The raw figure is always given, since the shares of packages and files are raw."""
    raw = growth(change.delta)
    return f"{growth(gzip_delta(change))} gzipped ({raw} raw)" if measure == "gzip" else raw


def chunk_advice(sizes: AppSizes) -> str:
    """For a pass, which shows no table."""
    marked = [chunk for chunk in sizes.chunks if chunk.remark in ("new", "grown")]
    named = [f"{chunk.name} ({chunk.remark}, {growth(chunk.delta)})" for chunk in marked[:_NAMED_CHUNKS]]
    more = [f"{len(marked) - _NAMED_CHUNKS} more"] if marked[_NAMED_CHUNKS:] else []
    return f". Chunks: {', '.join(named + more)}" if marked and sizes.total.before else ""


def breach_sentence(breach: Breach, sizes: AppSizes, release: str | None) -> str:
    change = next((entry for entry in sizes.initial if entry.name == breach.entry), sizes.total)
    measure = "The bundle" if breach.entry is None else "The initial load"
    if breach.entry is not None and len(sizes.initial) > 1:
        measure += f" of {breach.entry}"
    if sizes.path != ".":
        measure += f" in {sizes.path}"
    amount = f"{_growth(change, breach.measure)} since {release}"
    if breach.is_cap:
        amount = in_measure(kilobytes(breach.size), breach.measure)
    return f"{measure} is {amount}, {breach.in_words}"


def blamed_finding(opening: str, also: list[str], cause: Cause, grown: Growth, text: str, breach: Breach) -> Finding:
    """`text` is that of the cause's file, and `also` are further sentences."""
    line, column = position(text, cause.start)
    sentences = [opening + _share(cause, grown, line), *_other_parts(cause, grown), *also]
    source_line = line_at(text, cause.start)
    end_line, end_column = position(text, cause.end) if cause.end else (line, min(len(source_line), 200) + 1)
    return Finding(
        rule="bundle-size",
        audit="bundle",
        severity="error",
        path=cause.path,
        line=line,
        column=column,
        end_line=end_line,
        end_column=end_column,
        message=". ".join(sentences),
        fix=f"{_cure(cause, grown)} {'Or raise the cap in gate.toml.' if breach.is_cap else _ACCEPT}",
        source_line=source_line[:400],
        content=f"{breach.entry or ''} {cause.subject}",
    )


def _share(cause: Cause, grown: Growth, line: int) -> str:
    if not cause.subject:
        return "" if grown.new.files or grown.new.packages else ", and the build has no source maps to tell why"
    own = grown.of_package(cause.subject) if cause.is_package else grown.of_file(cause.subject)
    subject = cause.subject
    if own < cause.explains * _ALL:
        subject += " and its dependencies" if cause.is_package else " and what it imports"
    place = f", {cause.verb} at {cause.path}:{line}" if cause.verb else ""
    # Where something else shrank, the parts that grew add up to more than the whole.
    if cause.explains >= max(grown.size, sum(size for size, _, _ in grown.largest())) * _ALL:
        return f": all of it {subject}{place}"
    if cause.explains > grown.size:
        return f", led by {subject} ({growth(cause.explains)}){place}"
    return f": {kilobytes(cause.explains)} of it {subject}{place}"


def _other_parts(cause: Cause, grown: Growth) -> list[str]:
    parts = [(size, name) for size, name, _ in grown.largest()[:3] if size >= max(1024, grown.size // 20)]
    if all(name == cause.subject for _, name in parts):
        return []
    return [f"Most grown: {', '.join(f'{name} {growth(size)}' for size, name in parts)}"]


def _cure(cause: Cause, grown: Growth) -> str:
    if cause.verb == "declared":
        return f"Keep the earlier version of {cause.subject}, or import less of it."
    if cause.verb and grown.is_initial:
        return f"Load {cause.subject} where it is needed, with `import()`, `React.lazy` or `next/dynamic`."
    if cause.is_package:
        return f"Import only the part of {cause.subject} that is used, or use something smaller."
    if cause.subject:
        return f"Make {cause.subject} smaller, or fetch its data at run time."
    return "Run `gate bundle` to see which chunks grew."
