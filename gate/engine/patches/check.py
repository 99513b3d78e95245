"""The checks that a patch must pass, cheapest first."""

from collections.abc import Sequence

from gate.core.config import Config
from gate.core.finding import AUDITS, Finding
from gate.core.patch import Edit
from gate.core.result import Result
from gate.core.rule import Hit
from gate.engine.audit.element_hits import ElementRules, run_rule
from gate.engine.catalog import load_rules
from gate.engine.patches import contrast, literals, scope, soundness
from gate.engine.patches import kept_elements as survival
from gate.engine.patches import new_unknowns as doubts
from gate.engine.patches.alignment import Alignment
from gate.engine.patches.patch import Patch, Refused, offset_of, place
from gate.engine.patches.views import View, trees_at, with_translations_as_text
from gate.engine.run import run_audits
from gate.engine.workspace import Workspace
from gate.project.dom.element import Element
from gate.project.project import Project
from gate.project.render.nodes import PORTAL_TAG, UNKNOWN_TAG
from gate.vcs.change import Change
from gate.vcs.snapshot import Snapshot

SOURCE_AUDITS = tuple(audit for audit in AUDITS if audit != "bundle")


def check_patch(
    workspace: Workspace, snapshot: Snapshot, config: Config, finding: Finding, edits: Sequence[Edit]
) -> None:
    """Raises `Refused` unless the edits provably mend the finding and harm nothing else that gate can see."""
    if finding.audit not in SOURCE_AUDITS:
        raise Refused("Only a build can show that a bundle finding is gone. Give an instruction and no patch.")
    if not edits:
        raise Refused("It changes nothing.")
    project = Project(snapshot, config, workspace.cache)
    scope.check_files(project, finding, [edit.path for edit in edits])
    patch = Patch(project, finding, edits)
    soundness.check_not_silenced(patch)
    soundness.check_parses(patch)
    soundness.check_imports(patch)
    scope.check_statements(patch)
    _check_rendering(workspace, patch, Alignment(patch))
    _check_gone(workspace, patch)
    if finding.audit == "design":
        literals.check_replaced(patch)
    _check_nothing_new(workspace, patch)


def check_together(
    workspace: Workspace, snapshot: Snapshot, config: Config, finding: Finding, edits: Sequence[Edit]
) -> None:
    """For the edits of several checked patches, which may collide, or each add the same attribute."""
    patch = Patch(Project(snapshot, config, workspace.cache), finding, edits)
    soundness.check_parses(patch)
    _check_nothing_new(workspace, patch)


def _check_rendering(workspace: Workspace, patch: Patch, alignment: Alignment) -> None:
    finding, start = patch.finding, patch.span[0]
    old, new = (with_translations_as_text(side, patch.paths) for side in (patch.before, patch.after))
    before = View(trees_at(old, finding.path, start), alignment.site)
    after = View(trees_at(new, finding.path, patch.moved(finding.path, start)))
    survival.check_still_rendered(before, after)

    rule = load_rules(workspace, patch.before.snapshot, patch.before.config)[finding.rule]
    applying = ElementRules([rule])
    detail = finding.detail

    def hits_on(element: Element) -> list[Hit]:
        applies = element.tag not in (UNKNOWN_TAG, PORTAL_TAG) and rule in applying.applying_to(element)
        return [hit for hit in run_rule(rule, element, finding.path) if hit.detail == detail] if applies else []

    def is_reported(element: Element) -> bool:
        """A hit may be placed on an element around the one at fault, as with text in a coloured wrapper."""
        if all(around.start != start for around in (element, *element.ancestors())):
            return False
        return any((hit.at if isinstance(hit.at, Element) else element).start == start for hit in hits_on(element))

    targets = [element for element in before.elements if finding.is_on_element and is_reported(element)]
    pairs = [(was, now) for was in targets for now in survival.counterparts(was, before, after, rule.id)]
    # A team's rule may well ask for a component from a package.
    allowed = [doubts.OPAQUE_TAG] if finding.audit == "custom" else []
    doubts.check_no_new_doubts(before, after, alignment, {now.sites: was for was, now in pairs}, allowed)
    for was, now in pairs:
        if hits_on(now):
            raise Refused(f"The finding is still there{_dropped_props(patch, was, now)}.")
        doubts.check_name_is_shown(was, now)
        if rule.id == "click-handler":
            doubts.check_keyboard_reaches(now)
        elif rule.id == "color-contrast":
            contrast.check_contrast_passes(was, now, detail)
    if finding.is_on_element and not targets:
        raise Refused("This finding depends on how other files use the component, so a patch for it cannot be checked.")


def _dropped_props(patch: Patch, was: Element, now: Element) -> str:
    call = now.trail[0]
    added = call.props.shape[0].keys() - was.trail[0].props.shape[0].keys() - set(now.attribute_names)
    if not now.calls or not added:
        return f": {patch.finding.message}"
    host = place(patch.after, now.created.frame.path, now.created.jsx.start)
    return (
        f": <{call.jsx.name}> drops `{min(added)}`, which never reaches the <{now.tag}> at {host}. "
        "Use a prop that it does pass on, or make it pass this one on in the same patch"
    )


def _check_gone(workspace: Workspace, patch: Patch) -> None:
    finding, paths = patch.finding, tuple({patch.finding.path, *patch.paths})
    old, new = (
        _audit(workspace, patch, Change("files", (), side.snapshot, "", paths)) for side in (patch.before, patch.after)
    )
    if new.suppressed > old.suppressed:
        raise Refused(soundness.SUPPRESSES)
    if len(new.unchecked) > len(old.unchecked):
        raise Refused(f"The finding is not provably gone: in {new.unchecked[0].path}, {new.unchecked[0].reason}.")
    start, end = (patch.moved(finding.path, offset) for offset in patch.span)
    text = patch.after.text(finding.path)
    alike = [other for other in new.findings if other.rule == finding.rule]
    in_place = [f for f in alike if f.path == finding.path and start <= offset_of(text, f.line, f.column) < end]
    stays = not finding.is_on_element and any(other.content == finding.content for other in in_place)
    if stays or len(alike) >= sum(other.rule == finding.rule for other in old.findings):
        raise Refused(f"The finding is still there: {(in_place or alike or [finding])[0].message}")


def _check_nothing_new(workspace: Workspace, patch: Patch) -> None:
    result = _audit(workspace, patch, Change("edit", (patch.before.snapshot,), patch.after.snapshot, ""))
    if result.findings:
        listed = "; ".join(f"{f.rule} at {f.path}:{f.line}: {f.message} ({f.fix})" for f in result.findings[:3])
        raise Refused(f"It introduces a new finding: {listed}")


def _audit(workspace: Workspace, patch: Patch, change: Change) -> Result:
    return run_audits(workspace, change, patch.before.config, SOURCE_AUDITS)
