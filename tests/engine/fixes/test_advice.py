"""Advice is followed for every `Bad` example and every case in fixtures/rules, all in one repository."""

import re
import shutil

import pytest

from gate.cli._judge import judge
from gate.engine.catalog import builtin_rules
from gate.engine.fixes.target import Target
from gate.engine.patches.diff import patched
from gate.engine.workspace import Workspace, read_config
from gate.project.project import Project
from gate.vcs.change import whole_tree
from tests.support.fixes import bench, counts
from tests.support.marked import TAILWIND
from tests.support.repo import FIXTURES, Repo

ATTRIBUTE = r'[\w-]+=(?:"[^"]*"|\{[^ ]*\}|\{\{.*\}\})'
SPELLED_OUT = re.compile(rf"(?:^Add|^Use|, or add|such as) ({ATTRIBUTE}(?: and {ATTRIBUTE})*)(?:[.,]| that| or)")


def bad_examples():
    for rule in builtin_rules(["a11y", "design"]).values():
        for number, code in enumerate(rule.examples("Bad")):
            if code.startswith("<"):
                yield f"src/{rule.id}-{number}.tsx", f"export const Example = () => (<>\n{code}\n</>);"
            elif named := re.match(r"(?://|/\*) (\S+\.\w+)", code):
                yield f"src/{rule.id}-{number}/{named[1]}", code
            else:
                yield f"src/{rule.id}-{number}.tsx", code


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    repo = Repo(tmp_path_factory.mktemp("advice"))
    for case in FIXTURES.glob("rules/*/"):
        shutil.copytree(case / "after" if (case / "after").is_dir() else case, repo.root / case.name)
    with bench(repo, {f"examples/{path}": text for path, text in (*TAILWIND.items(), *bad_examples())}) as it:
        yield it


def test_each_checked_fix_mends_its_finding_and_brings_none(corpus):
    plan = corpus.plan()
    assert len({finding.rule for finding, _ in plan.mended}) >= 5
    assert counts(corpus.audit(plan.after)) + counts(finding for finding, _ in plan.mended) == counts(corpus.findings)


def test_so_do_the_attributes_that_a_rules_own_advice_spells_out(corpus):
    project, edits, followed = Project(corpus.snapshot, corpus.config, corpus.workspace.cache), [], []
    for finding in corpus.findings:
        if (advised := SPELLED_OUT.search(finding.fix)) and (target := Target(project, finding)).tag:
            attributes = dict(each.replace("…", "Words").split("=", 1) for each in advised[1].split(" and "))
            edits += target.layout.retag(target.tag, attributes)
            followed.append(finding)
    assert len(followed) > 50
    assert counts(corpus.audit(patched(corpus.snapshot, edits))) + counts(followed) == counts(corpus.findings)


def test_a_run_prints_the_checked_fix_or_else_names_no_particular_edit(repo):
    page = """const Switch = ({ id }) => <button role="switch" aria-checked id={id} />;
        export const Page = () => (<form>
          <p><label htmlFor="city">City</label><input /></p>
          <p><input type="checkbox" aria-label="Sound" /><label>Sound</label><Switch /></p>
          <p><input placeholder="Find" /></p>
        </form>);"""
    repo.write({"Page.tsx": page})
    for _ in ("worked out", "from the cache"):
        with Workspace(repo.root) as workspace:
            change = whole_tree(workspace.repository)
            result = judge(workspace, change, read_config(change.after), ["a11y"], strict=False, may_ask=False)
        linked, general, named = (finding.fix for finding in result.findings)
        assert linked == 'Link the label "City": give this id="city". `gate fix` does it.'
        assert general.endswith("Link each label to its own control.")
        assert named == 'Add aria-label="Find", from its placeholder. `gate fix --unsafe` does it.'
