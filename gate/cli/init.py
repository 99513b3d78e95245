"""`gate init`: adds gate to a repository's hooks and says what it found there."""

import json
import os
import textwrap
from collections.abc import Iterable
from pathlib import Path

import click

from gate.agent.credentials import has_credentials
from gate.audits.api.spec.discovery import ignored_specs, specs_in
from gate.audits.bundle.audit import prepare_baseline
from gate.cli._setup.hooks import plan_hook
from gate.cli._setup.jobs import plan_github_job, plan_gitlab_job
from gate.cli._setup.own_gate import find_own_gate
from gate.cli._setup.programs import link_programs
from gate.cli._setup.source import installed_source, parse_source
from gate.cli._setup.steps import Reach, Step
from gate.core.config import Config
from gate.core.errors import GateError
from gate.core.result import Result
from gate.engine.run import run_audits
from gate.engine.workspace import Workspace, read_config
from gate.project.project import Project
from gate.project.tokens.listing import token_summary
from gate.report.safe_text import plain
from gate.report.wording import counted, unseen_lines
from gate.vcs.change import Change, whole_tree
from gate.vcs.trust import trust

_JOBS = {"github": plan_github_job, "gitlab": plan_gitlab_job}


@click.command()
@click.option("--dry-run", is_flag=True, help="Say what would be done; write and build nothing.")
@click.option("--ci", "hosts", type=click.Choice(list(_JOBS)), multiple=True, help="Also write a CI job.")
@click.option("--source", "address", metavar="URL[@REV]", help="The git URL that teammates and CI install gate from.")
def command(dry_run: bool, hosts: tuple[str, ...], address: str | None) -> None:
    """Add gate beside this repository's hooks, measure the last release, and check that a commit reaches gate.

    Nothing is overwritten, and a second run changes nothing.
    """
    source = parse_source(address) if address else installed_source()
    if address and source is None:
        raise click.BadParameter("give a git URL, such as https://example.com/team/gate.git@v1.", param_hint="--source")
    with Workspace(Path.cwd(), use_cache=not dry_run, may_run_code=not dry_run) as workspace:
        repository = workspace.repository
        everything = whole_tree(repository)
        config = read_config(everything.after)
        own_gate = find_own_gate(everything.after)
        hook = plan_hook(repository, own_gate or source)
        jobs = [_JOBS[host](repository, own_gate or source) for host in dict.fromkeys(hosts)]
        steps = [hook, *filter(None, [hook.companion]), *jobs]
        for step in steps:
            lines = _describe(step, repository.root, dry_run)
            if not dry_run:
                step.apply()
            _say("CI" if step in jobs else "Hook", lines)
        if not dry_run:
            link_programs(repository, needs_node=own_gate is not None)
            trust(repository)
        try:
            _say_what_is_there(workspace, everything, config, measure=not dry_run)
        except KeyboardInterrupt:
            if not dry_run:
                click.echo("\nStopped. What is listed above is in place; `gate init` again does the rest.", err=True)
            raise
        proof = hook.prove() if hook.prove and not dry_run else None
    if proof:
        _say("Check", [": ".join(filter(None, [proof.reach.value, proof.cause])) + "."])
    if any(step.by_hand for step in steps):
        raise GateError("Something is left to add by hand; see above.")
    if proof and proof.reach is Reach.NO:
        raise GateError("Commits are not checked until that is mended. Then run `gate init` again.")
    if dry_run:
        click.echo("\nNothing was changed. Run `gate init` to do it.")
    elif any(step.text and not step.file.resolve().is_relative_to(repository.common_dir) for step in steps):
        click.echo("\nCommit the files named above to share gate with your team.")


def _say_what_is_there(workspace: Workspace, everything: Change, config: Config, measure: bool) -> None:
    _say("Tokens", token_summary(Project(everything.after, config, workspace.cache)) or ["none found"])
    result = run_audits(workspace, everything, config, ("design", "a11y", "custom"))
    _say("Findings", _describe_findings(result))
    if result.elements:
        _say("Markup", unseen_lines(result))
    if lines := _describe_api(everything, config):
        _say("API", lines)
    _say("Claude", [_describe_key()])
    _say("Bundle", prepare_baseline(workspace.repository, config, workspace.cache, measure=measure))


def _describe(step: Step, root: Path, dry_run: bool) -> list[str]:
    name = step.file.relative_to(root) if step.file.is_relative_to(root) else step.file
    if step.by_hand:
        action = f"gate cannot safely edit {name}. Add this to it:\n{textwrap.indent(step.by_hand.rstrip(), '    ')}"
    elif step.text is None:
        action = f"{name} already runs gate"
    elif step.is_upgrade:
        action = f"{'would update' if dry_run else 'updated'} gate's lines in {name}"
    elif os.path.lexists(step.file):
        action = f"{'would add' if dry_run else 'added'} gate to {name}"
    else:
        action = f"{'would write' if dry_run else 'wrote'} {name}"
    return [f"{step.tool}: {action}", step.advice]


def _describe_findings(result: Result) -> list[str]:
    files = counted(result.files, "file")
    found = f"{counted(len(result.findings), 'old finding')} in {files} will not block; `gate run --all` lists them"
    unchecked = f"{counted(len(result.unchecked), 'file')} could not be checked" if result.unchecked else ""
    return [found if result.findings else f"none in {files}", unchecked, *result.notices]


def _describe_api(everything: Change, config: Config) -> list[str]:
    if config.api.spec:
        return [f"requests are checked against {config.api.spec}"]
    first, *others = specs_in(everything.after) or ignored_specs(everything.after) or [""]
    git_add = "" if first in everything.after.files else "commit it (git ignores it, so use `git add -f`) and "
    setting = f"    [api]\n    spec = {json.dumps(first, ensure_ascii=False)}"
    offer = [f"{first} is an OpenAPI document. To check requests against it, {git_add}add to gate.toml:", setting]
    return [*offer, f"Other documents: {', '.join(others[:5])}" if others else ""] if first else []


def _describe_key() -> str:
    if has_credentials():
        return (
            "a key is set, so a blocked commit sends its findings and their code to Anthropic; GATE_NO_AGENT=1 stops it"
        )
    return "no key is set (ANTHROPIC_API_KEY), so the rules' own fixes are shown and nothing is sent"


def _say(label: str, lines: Iterable[str]) -> None:
    text = "\n".join(filter(None, lines))
    click.echo(plain(f"{label:<10}{textwrap.indent(text, ' ' * 10).lstrip()}"))
