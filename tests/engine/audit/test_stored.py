import pytest

from gate.engine.audit import workers
from gate.engine.audit.file_audit import Auditor
from tests.support.marked import run

PHOTOS = [
    'export const Photo = ({ alt = "", ...rest }) => <img alt={alt} {...rest} />;',
    "export const Photo = (props) => <img {...props} />;",
]
PAGE = 'import { Photo } from "./ui";\nexport const Page = () => <Photo />;'
OTHER = "\nexport const Other = () => <p>%s</p>;"


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        ({"src/ui.tsx": PHOTOS[1] + OTHER % "a"}, ["src/A.tsx", "src/ui.tsx"]),
        ({"src/ui.tsx": PHOTOS[0] + OTHER % "b"}, ["src/B.tsx", "src/ui.tsx"]),
        ({"src/ui.tsx": "// Moved down.\n" + PHOTOS[0].replace(" => ", " =>\n  ") + OTHER % "a"}, ["src/ui.tsx"]),
        ({"src/icons/b.tsx": "export const Bin = () => <svg />;"}, ["src/icons/b.tsx"]),
        ({"src/New.tsx": PAGE}, ["src/New.tsx"]),
        ({"package.json": '{"version": "2.0.0"}'}, []),
    ],
)
def test_only_what_read_a_changed_definition_is_audited_again(repo, monkeypatch, edit, expected):
    files = {
        "package.json": '{"version": "1.0.0"}',
        "src/ui.tsx": PHOTOS[0] + OTHER % "a",
        "src/icons/index.ts": 'export * from "./a";\nexport * from "./b";',
        "src/icons/a.tsx": "export const Arrow = () => <svg />;",
        "src/icons/b.tsx": "",
        "src/A.tsx": 'import "react";\n' + PAGE,
        "src/B.tsx": 'import { Other } from "./ui";\nexport const B = () => <button><Other /></button>;',
        "src/C.tsx": 'import { Arrow } from "./icons";\nexport const C = () => <button><Arrow /> Next</button>;',
    }
    repo.stage(files)
    run(repo, use_cache=True)
    audited, audit = [], Auditor.audit
    monkeypatch.setattr(Auditor, "audit", lambda self, path: audited.append(path) or audit(self, path))
    repo.stage(edit)
    run(repo, use_cache=True)
    assert audited == expected


def test_a_pool_gives_what_one_process_gives(repo):
    repo.stage({"src/ui.tsx": PHOTOS[1]} | {f"src/P{n}.tsx": PAGE for n in range(workers.POOL_FROM)})
    expected = [finding.id for finding in run(repo).findings]
    for _ in range(2):
        assert [finding["id"] for finding in repo.report("--all", "--no-agent")["findings"]] == expected
    assert len(expected) == workers.POOL_FROM


FIELD = "export const Field = () => <input />;"
LABELLED = 'import { Field } from "./Field";\nexport const Form = () => <label>%s <Field /></label>;'
BARE = 'import { Field } from "./Field";\nexport const Form = () => <p><Field /></p>;'


@pytest.mark.parametrize(
    ("edit", "expected", "at_fault"),
    [
        ({"src/A.tsx": LABELLED % "Town"}, ["src/A.tsx"], "src/B.tsx"),
        ({"src/A.tsx": "const First = () => <hr />;\n" + LABELLED % "Name"}, ["src/A.tsx"], "src/B.tsx"),
        ({"src/A.tsx": BARE}, ["src/A.tsx", "src/B.tsx", "src/Field.tsx"], "src/Field.tsx"),
        ({"src/Field.tsx": "const First = () => <hr />;\n" + FIELD}, ["src/B.tsx", "src/Field.tsx"], "src/B.tsx"),
    ],
)
def test_an_edit_of_one_caller_concerns_the_others_only_if_it_moves_the_blame(
    repo, monkeypatch, edit, expected, at_fault
):
    repo.stage({"src/Field.tsx": FIELD, "src/A.tsx": LABELLED % "Name", "src/B.tsx": BARE})
    run(repo, use_cache=True)
    audited, audit = [], Auditor.audit
    monkeypatch.setattr(Auditor, "audit", lambda self, path: audited.append(path) or audit(self, path))
    repo.stage(edit)
    findings = run(repo, use_cache=True).findings
    assert audited == expected
    assert [finding.path for finding in findings] == [at_fault]
    assert findings == run(repo).findings


def test_a_few_files_that_read_much_are_given_to_a_pool(repo, monkeypatch):
    repo.stage({"src/ui.tsx": PHOTOS[0]} | {f"src/P{n}.tsx": PAGE for n in range(3)})
    run(repo, use_cache=True)
    repo.stage({"src/ui.tsx": PHOTOS[1]})
    expected = run(repo).findings
    pools = []
    monkeypatch.setattr(workers, "_READS_A_WORKER", 5)
    monkeypatch.setattr(workers.os, "sched_getaffinity", lambda _: {0, 1}, raising=False)
    monkeypatch.setattr(workers.threading, "active_count", lambda: 1)
    monkeypatch.setattr(workers, "_in_pool", lambda *given: pools.append(given[2]) or workers._in_turn(*given[:3]))
    assert run(repo, use_cache=True).findings == expected != []
    assert pools == [["src/P0.tsx", "src/P1.tsx", "src/P2.tsx", "src/ui.tsx"]]


def test_a_stylesheets_rule_for_a_tag_concerns_every_file_that_has_the_tag(repo):
    page = 'export const Page = () => <div className="bg-white text-gray-300"><p>Sent</p></div>;'
    sheet = '@import "tailwindcss";\n'
    repo.stage({"package.json": '{"dependencies": {"tailwindcss": "^4.0.0"}}', "src/app.css": sheet})
    repo.stage({"src/A.tsx": page, "src/B.tsx": page})
    before = run(repo, use_cache=True).findings
    repo.stage({"src/app.css": sheet + "p { color: black; }"})
    assert run(repo, use_cache=True).findings == run(repo).findings != before


def test_a_project_that_keeps_little_in_memory_finds_the_same(repo, monkeypatch):
    repo.stage({"src/Field.tsx": FIELD, "src/A.tsx": LABELLED % "Name", "src/B.tsx": BARE})
    expected = run(repo).findings
    monkeypatch.setattr("gate.project.project._MAX_REMEMBERED", 3)
    assert run(repo, use_cache=True).findings == expected != []
    repo.stage({"src/A.tsx": BARE})
    assert run(repo, use_cache=True).findings == run(repo).findings != expected
