"""What must hold of any comparison."""

import random

import pytest

from gate.core.config import Config
from gate.engine.audit.file_audit import Auditor
from gate.engine.catalog import load_rules
from gate.engine.change.compare import compare
from gate.engine.change.matching import pairing
from gate.engine.change.matching.sequences import kept
from gate.engine.workspace import Workspace
from gate.project.project import Project
from gate.vcs.snapshot import Snapshot

LINES = [
    '<img src="a.png" />',
    '<img src="a.png" alt="A" />',
    "<img src={user.avatar} />",
    '<input className="wide" value={query} />',
    '<label>Name<input className="wide" value={query} /></label>',
    "{on ? <img src={a} /> : <img src={b} />}",
    '<Pic src="p.png" />',
    '<p style={{ color: "#c00" }}>Late</p>',
    "<p>Text</p>",
]
PICS = ["export const Pic = (props) => <img {...props} />;", "export const Pic = (p) => <img src={p.src} />;"]


def page(lines):
    return 'import { Pic } from "./Pic";\nexport const Page = () => (<div>\n' + "\n".join(lines) + "\n</div>);\n"


@pytest.fixture
def audit(repo):
    """Gives a project of these files, and all its findings."""
    with Workspace(repo.root, use_cache=False) as workspace:
        empty = Snapshot.of_commit(workspace.repository, None)
        rules = [rule for rule in load_rules(workspace, empty, Config()).values() if rule.check]

        def run(files):
            snapshot = empty.with_overlay({path: text.encode() for path, text in files.items()})
            project = Project(snapshot, Config(), workspace.cache)
            auditor = Auditor(project, rules)
            return project, [finding for path in sorted(files) for finding in auditor.audit(path).findings]

        yield run


def test_neither_order_nor_findings_in_untouched_files_change_the_result(audit):
    chance, verdicts = random.Random(0), set()
    for _ in range(40):
        pages = {f"F{n}.tsx": chance.choices(LINES, k=5) for n in range(4)}
        before, old = audit({path: page(lines) for path, lines in pages.items()} | {"Pic.tsx": chance.choice(PICS)})
        pages[chance.choice(["F0.tsx", "G.tsx"])] = pages.pop("F0.tsx")
        for _ in range(3):
            source, target = chance.choices([lines for path, lines in pages.items() if path != "F3.tsx"], k=2)
            moved = source.pop(chance.randrange(len(source)))
            target.insert(chance.randrange(len(target) + 1), chance.choice([moved, *chance.choices(LINES)]))
        after, new = audit({path: page(lines) for path, lines in pages.items()} | {"Pic.tsx": chance.choice(PICS)})
        introduced, fixed = compare(before, after, old, new)

        changed = before.snapshot.changed_paths(after.snapshot)
        same = [finding for finding in old if finding in new and finding.path not in changed]
        fewer = [[finding for finding in side if finding not in same] for side in (old, new)]
        again, fixed_again = compare(before, after, *(chance.sample(side, len(side)) for side in fewer))
        assert (set(map(id, again)), fixed_again) == (set(map(id, introduced)), fixed)
        verdicts.add(bool(introduced))
    assert verdicts == {True, False}


@pytest.mark.parametrize(
    ("was", "now"),
    [
        ('<img src="N.png" />', '<img src="N.png" className="round" />'),
        ("<img src={oldN} />", "<img src={fresh} width={N} />"),
        ("<input value={form.text} />", "<input value={state.text} />"),
    ],
)
def test_the_pairs_that_are_tried_grow_with_the_findings(audit, monkeypatch, was, now):
    tried, likeness = [], pairing.likeness
    monkeypatch.setattr(pairing, "likeness", lambda *pair: tried.append(pair) or likeness(*pair))
    count = 200
    (before, old), (after, new) = (
        audit({"A.tsx": page(line.replace("N", str(n)) for n in range(count))}) for line in (was, now)
    )
    assert (len(new), compare(before, after, old, new)) == (count, ([], 0))
    assert count <= len(tried) < 10 * count


def test_what_a_diff_keeps_is_equal_and_in_order_and_misses_nothing_that_is_only_added_to():
    chance = random.Random(0)
    for _ in range(300):
        old, new = (chance.choices("abcdefgh", k=chance.randrange(12)) for _ in range(2))
        pairs = kept(old, new)
        assert all(old[i] == new[j] for i, j in pairs)
        assert all([pair[side] for pair in pairs] == sorted({pair[side] for pair in pairs}) for side in (0, 1))
        assert len(kept(old, [item for kept_item in old for item in (kept_item, *"x" * chance.randrange(3))])) == len(
            old
        )
