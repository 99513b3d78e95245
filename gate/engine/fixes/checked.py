"""The fixes for one finding."""

import importlib
import pkgutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache

from gate.core.config import Config
from gate.core.errors import Unreadable
from gate.core.finding import Finding
from gate.core.patch import Edit, StaleEdit
from gate.engine.fixes import proposals
from gate.engine.fixes.fix import Fix, Proposal
from gate.engine.fixes.target import Target
from gate.engine.patches.check import Checker
from gate.engine.patches.patch import Refused
from gate.engine.workspace import Workspace
from gate.project.project import Project
from gate.vcs.snapshot import Snapshot


def checked_fixes(
    workspace: Workspace, snapshot: Snapshot, config: Config, finding: Finding, warm: Project | None = None
) -> Iterator[Fix]:
    """Those that pass the checker, best first. Each is worked out when it is asked for, and any snapshot will do."""
    if finding.edits:
        yield rules_own_fix(finding)
    if proposals_for(finding.rule):
        checker = Checker(workspace, warm or Project(snapshot, config, workspace.cache), is_thorough=False)
        yield from (fix for fix in candidates(checker.project, finding) if passes(checker.check, finding, fix))


def rules_own_fix(finding: Finding) -> Fix:
    """A rule vouches for its own replacements, which leave the look as it is."""
    return Fix(finding.fix.removesuffix("."), finding.edits, is_safe=True)


def candidates(project: Project, finding: Finding) -> Iterator[Fix]:
    """Best first, and not yet checked."""
    seen: set[tuple[Edit, ...]] = set()
    with suppress(Unreadable, RecursionError):
        target = Target(project, finding)
        for fix in (fix for each in proposals_for(finding.rule) for fix in each.propose(target)):
            if fix.edits not in seen:
                seen.add(fix.edits)
                yield fix


def passes(check: Callable[[Finding, Sequence[Edit]], None], finding: Finding, fix: Fix) -> bool:
    try:
        check(finding, fix.edits)
    except (Refused, StaleEdit, Unreadable, RecursionError):
        return False
    return True


def proposals_for(rule: str) -> list[Proposal]:
    return [each for each in _proposals() if rule in each.rules]


@cache
def _proposals() -> list[Proposal]:
    names = (module.name for module in pkgutil.iter_modules(proposals.__path__, f"{proposals.__name__}."))
    values = (value for name in names for value in vars(importlib.import_module(name)).values())
    return sorted((value for value in values if isinstance(value, Proposal)), key=lambda each: each.rank)
