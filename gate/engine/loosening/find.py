"""Lists the ways in which a change weakens the gate. Each is looked for only if its files have changed."""

from collections.abc import Collection, Iterator

from gate.core.config import CONFIG_PATH, Config
from gate.core.errors import GateError
from gate.core.loosening import Loosening
from gate.core.result import Result
from gate.engine.loosening import comments, files
from gate.engine.loosening.way import Sides, Way
from gate.engine.workspace import Workspace, read_config
from gate.vcs.change import Change
from gate.vcs.snapshot import Snapshot


def add_loosenings(
    workspace: Workspace,
    change: Change,
    config: Config,
    result: Result,
    only: Collection[str],
    rule_ids: Collection[str] = (),
) -> None:
    """`result` has the change's own audit. In a merge, a way counts only if no parent has it."""
    # Before a first commit there is no gate to weaken.
    if not change.before or not all(parent.files for parent in change.before):
        return
    sides, *others = (_sides(parent, change.after, config, result) for parent in change.before)
    ways = list(_ways(workspace, sides, result))
    for other in others if ways else ():
        places = {(way.path, way.line) for way in _ways(workspace, other, result)}
        ways = [way for way in ways if (way.path, way.line) in places]
    if not ways:
        return
    from gate.engine.loosening.hidden import HiddenFindings

    try:
        hidden = HiddenFindings.of(workspace, sides, ways, only, rule_ids)
    except GateError as error:
        hidden = HiddenFindings([], [], [])
        result.notices.append(f"What this change hides was not counted, since the earlier gate cannot run: {error}")
    counts = hidden.by_way(ways)
    result.loosened = [
        Loosening(way.text, way.path, way.line, count)
        for way, count in zip(ways, counts, strict=True)
        if count or not way.needs_proof
    ]
    result.hidden = hidden.in_all(ways)


def _sides(before: Snapshot, after: Snapshot, config: Config, result: Result) -> Sides:
    changed = before.changed_paths(after)
    try:
        old = read_config(before) if CONFIG_PATH in changed else config
    except GateError:
        # Settings that cannot be read hold nobody to anything.
        old = config
    return Sides(before, after, changed, old, config, [*result.left_out, *result.left_out_stylesheets])


def _ways(workspace: Workspace, sides: Sides, result: Result) -> Iterator[Way]:
    if sides.old != sides.new:
        from gate.engine.loosening import rules, settings

        yield from rules.lowered(workspace, sides)
        yield from rules.custom_rules(sides)
        yield from settings.relaxed(sides)
    if sides.old != sides.new or sides.left_out or any(path.endswith(".gitattributes") for path in sides.changed):
        from gate.engine.loosening import paths

        yield from paths.left_out(sides)
    if any(path.startswith((".gate/", "gate-")) for path in sides.changed):
        from gate.engine.loosening import records

        yield from records.raised(sides)
    yield from files.plugins(sides)
    yield from files.stubs(sides)
    yield from files.calls_of_gate(sides)
    yield from comments.added(workspace, sides, is_any_silenced=result.suppressed > 0)
