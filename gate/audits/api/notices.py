"""What the API audit says once, beside its findings."""

import posixpath
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence

from gate.audits.api.audit import ApiAudit
from gate.audits.api.regenerate import regenerating_command
from gate.core.finding import Finding
from gate.project.project import Project

_MAX_LISTED = 20
_MAX_NAMED = 3


def outdated_clients(project: Project, audit: ApiAudit, reported: Sequence[Finding]) -> Iterator[str]:
    """One for each client. Files that one script regenerates are one client."""
    shown = {(finding.path, finding.line) for finding in reported}
    clients: dict[str, dict[str, set[tuple[str, int]]]] = defaultdict(dict)
    for file, calls in audit.outdated.items():
        if broken := shown.intersection(calls):
            clients[regenerating_command(project, file)][file] = broken
    for command, files in clients.items():
        places = [f"{path}:{line}" for path, line in sorted(set().union(*files.values()))]
        more = f" and {len(places) - _MAX_LISTED:,} more" if len(places) > _MAX_LISTED else ""
        folder = posixpath.commonpath([posixpath.dirname(file) for file in files]) or "."
        yield (
            f"The generated client in {folder} is older than {project.config.api.spec}. The difference breaks "
            f"{'this call' if len(places) == 1 else 'these calls'}: {', '.join(places[:_MAX_LISTED])}{more}. "
            f"Regenerate it{command and f' with {command}'}."
        )


def not_looked_at(audit: ApiAudit, paths: Collection[str]) -> Iterator[str]:
    """What these files may send that is neither checked nor listed as unchecked."""
    if servers := _commonest(audit.elsewhere, paths):
        yield f"Requests that go elsewhere: {servers}. If one is this API, add it to `base_urls` in [api]."
    if modules := _commonest(audit.missing, paths):
        yield f"Imported, but not in git: {modules}. If one is a generated client, commit it to have its calls checked."


def _commonest(by_file: dict[str, list[str]], paths: Collection[str]) -> str:
    counts = Counter(name for path, names in by_file.items() if path in paths for name in names)
    more = f" and {len(counts) - _MAX_NAMED:,} more" if len(counts) > _MAX_NAMED else ""
    return ", ".join(f"`{name}` ({count:,})" for name, count in counts.most_common(_MAX_NAMED)) + more


def why_nothing_was_checked(project: Project, audit: ApiAudit) -> str:
    """What was seen instead, each with the setting that bears on it."""
    settings, seen = project.config.api, []
    if audit.unchecked:
        first, more = audit.unchecked[0], len(audit.unchecked) - 1
        seen.append(f"In {first.path}, {first.reason}{f' (and {more:,} more are unchecked)' if more else ''}.")
    seen += not_looked_at(audit, {*audit.elsewhere, *audit.missing})
    if audit.ignored:
        seen.append(f"`ignore` in [api] covers {audit.ignored:,}.")
    if not seen:
        seen.append(
            "gate found no call of fetch, axios, ky, ofetch, XMLHttpRequest, RTK Query or a generated client. "
            "It does not see a client that comes from a package."
        )
    if settings.paths:
        seen.append(f"`paths` in [api] limits it to {', '.join(settings.paths)}.")
    elif project.config.include or project.config.exclude:
        seen.append("`include` and `exclude` limit which files' calls count.")
    return " ".join([f"No request was checked against {settings.spec}.", *seen])
