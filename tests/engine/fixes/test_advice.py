"""Advice is followed for every `Bad` example and every case in fixtures/rules, all in one repository."""

import re
import shutil

import pytest

from gate.engine.catalog import builtin_rules
from gate.engine.fixes.color_advice import TOO_FAINT, UNCHECKED
from gate.engine.fixes.target import Target
from gate.engine.patches.diff import patched
from gate.project.project import Project
from tests.engine.fixes.follow_advice import edits_named, is_open_ended
from tests.support.fixes import advice_of, bench, counts
from tests.support.marked import TAILWIND
from tests.support.repo import FIXTURES, Repo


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


def test_so_does_each_edit_that_a_rules_own_advice_names(corpus):
    """Each is applied in turn, since two pieces of advice may be about one piece of code."""
    project = Project(corpus.snapshot, corpus.config, corpus.workspace.cache)
    named = [(it, edits_named(Target(project, it))) for it in corpus.findings if not it.edits]
    assert {it.fix for it, edits in named if not edits and not is_open_ended(it)} == set()
    waiting = [(finding, edits) for finding, edits in named if edits]
    assert len(waiting) > 150
    while waiting:
        by_line = {(finding.path, finding.line): (finding, edits) for finding, edits in waiting}
        waiting = [each for each in waiting if each not in by_line.values()]
        left = counts(corpus.audit(patched(corpus.snapshot, [edit for _, own in by_line.values() for edit in own])))
        assert left - (counts(corpus.findings) - counts(finding for finding, _ in by_line.values())) == {}


THEME = """@import "tailwindcss";
@theme inline { --color-card: var(--card); --color-muted-foreground: var(--quiet); --color-foreground: var(--ink); }
:root { --card: #fff; --ink: #000;
  --quiet: %s; }
@media (prefers-color-scheme: dark) { :root { --card: #111; --ink: #fff; --quiet: #aaa; } }"""


def test_a_token_is_not_advised_where_it_would_fail_in_the_other_theme(repo):
    rows = [
        '<p className="bg-white text-[#6b6b6b]">Text</p>',
        '<p className="bg-white" style={{ color: "#6b6b6b" }}>Text</p>',
        '<p className="bg-card text-[#6b6b6b] dark:text-foreground">Text</p>',
    ]
    pages = {f"src/{n}.tsx": f"export const A = () => {row};" for n, row in enumerate(rows)}
    repo.write(TAILWIND | pages | {"src/index.css": THEME % "#6b6b6b", "gate.toml": '[design]\npalette = "forbid"'})
    *refused, kept = (fix for fix in advice_of(repo, ["a11y", "design"]) if not fix.startswith(("Move", "Add")))
    assert set(refused) == {TOO_FAINT} and len(refused) >= 2
    assert kept == "Use `text-muted-foreground`, an exact match here, which also follows the theme."


def test_a_colour_beyond_those_that_are_checked_says_so(repo):
    rows = "".join(f'<p className="bg-white text-[#1e3a8{n:x}]">Text</p>' for n in range(16) if n != 10)
    repo.write(TAILWIND | {"src/A.tsx": f"export const A = () => <>{rows}</>;"})
    assert [fix.endswith(UNCHECKED) for fix in advice_of(repo, ["a11y", "design"])] == [False] * 10 + [True] * 5


@pytest.mark.parametrize(("other", "advice"), [("bg-card", "Set `--quiet` to `#6"), ("bg-black", "Change `--q")])
def test_a_tokens_new_value_is_advised_only_if_its_other_pairs_still_pass(repo, other, advice):
    use = 'export const A = () => <p className="%s text-muted-foreground">Text</p>;'
    theme = (THEME % "#888").replace("--card: #fff", "--card: #eee")
    repo.write(TAILWIND | {"src/index.css": theme, "src/A.tsx": use % "bg-card", "src/B.tsx": use % other})
    (fix,) = advice_of(repo)
    assert fix.startswith(advice)


def test_a_run_prints_the_checked_fix_or_else_names_no_particular_edit(repo):
    page = """const Switch = ({ id }) => <button role="switch" aria-checked id={id} />;
        export const Page = () => (<form>
          <p><label htmlFor="city">City</label><input /></p>
          <p><input type="checkbox" aria-label="Sound" /><label>Sound</label><Switch /></p>
          <p><input placeholder="Find" /></p>
        </form>);"""
    repo.write({"Page.tsx": page})
    for _ in ("worked out", "from the cache"):
        linked, general, named = advice_of(repo)
        assert linked == 'Link the label "City": give this id="city". `gate fix` does it.'
        assert general.endswith("Link each label to its own control.")
        assert named == 'Add aria-label="Find", from its placeholder. `gate fix --unsafe` does it.'
