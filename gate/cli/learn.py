"""`gate learn`: drafts the stub of a package that gate cannot see into, or checks one against the package."""

from pathlib import Path

import click

from gate.core.errors import GateError
from gate.engine.workspace import Workspace, read_config
from gate.learn.package import Package
from gate.learn.session import OUT_OF_TIME
from gate.project.project import Project
from gate.report.safe_text import one_line
from gate.vcs.snapshot import Snapshot


@click.command()
@click.argument("package")
@click.option("--check", is_flag=True, help="Write nothing, and compare the team's stub with the package.")
@click.option(
    "--timeout", type=click.IntRange(1), default=600, show_default=True, help="Seconds for trying components."
)
def command(package: str, check: bool, timeout: int) -> int:
    """Draft a stub for an installed component library. This runs the package's code."""
    with Workspace(Path.cwd()) as workspace:
        snapshot = Snapshot.of_work_tree(workspace.repository)
        found = Package(Project(snapshot, read_config(snapshot), workspace.cache), package, Path.cwd())
        return _check(found, timeout) if check else _learn(found, timeout)


def _learn(package: Package, timeout: int) -> int:
    with package.learner(timeout) as learner:
        draft = learner.learn()
    late = [name for name, reason in draft.unknown.items() if reason == OUT_OF_TIME]
    for name, reason in draft.unknown.items():
        if name not in late and (learner.use_counts[name] or not any(learner.use_counts.values())):
            click.echo(one_line(package.masked(f"  {name} is left unknown: {reason}")))
    if late:
        longer = f"`gate learn {package.name} --timeout {timeout * 3}`"
        click.echo(f"The time ran out before {len(late)} components. For those too, run {longer}.")
    if not draft.components:
        raise GateError(f"Nothing was learned, so {package.stub_path} is as it was. You can write it by hand.")
    if kept := package.save(draft):
        click.echo(one_line(f"Kept as you have them: {', '.join(kept)}."))
        click.echo(f"`gate learn --check {package.name}` compares them with the package.")
    if package.replaces_built_in:
        click.echo(f"gate has a stub of its own for {package.name}. This one replaces it, until you delete the file.")
    click.echo(
        f"Learned {len(draft.components)} of {len(learner.use_counts)} components, and checked them on "
        f"{learner.checked} other uses. Review {package.stub_path}, and commit it."
    )
    return 0


def _check(package: Package, timeout: int) -> int:
    if not (stub := package.stub_text()):
        raise GateError(f"There is no {package.stub_path} to check. `gate learn {package.name}` drafts it.")
    with package.learner(timeout) as learner:
        differences = list(learner.check(stub, package.stub_exports()))
    for difference in differences:
        click.echo(one_line(f"  {difference}"))
    for name in package.stub_exports():
        if name in learner.draft.unknown:
            click.echo(one_line(package.masked(f"  {name} was not checked: {learner.draft.unknown[name]}")))
    version = f"{package.name} {package.installed.version}"
    click.echo(f"{package.stub_path} differs from {version} in {len(differences)} of {learner.checked} uses.")
    return 1 if differences else 0
