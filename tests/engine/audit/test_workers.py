import os

from gate.engine.audit import workers
from gate.engine.audit.file_audit import Auditor
from tests.support.marked import run

SETTINGS = 'plugins = ["rules.py"]\n[[custom]]\nid = "no-moment"\nforbid_import = "moment"\n'
PLUGIN = '''from gate.sdk import Element, Hit, rule


@rule()
def no_marquee(element: Element):
    """It moves."""
    if element.tag == "marquee":
        yield Hit(element, "moves", "Remove it.")
'''
PAGE = 'import "moment";\nimport { Photo } from "./ui";\nexport const Page = () => <marquee><Photo /></marquee>;'


def test_spawned_and_forked_workers_find_what_one_process_finds(repo, monkeypatch):
    repo.commit({"gate.toml": SETTINGS, "rules.py": PLUGIN} | {f"src/P{n}.tsx": PAGE for n in range(4)})
    # A new Python looks for this module in the working folder.
    repo.stage({"src/ui.tsx": "export const Photo = (props) => <img {...props} />;", "multiprocessing.py": "1 / 0"})
    expected = run(repo, only=("a11y", "custom")).findings
    assert {"img-alt", "no-marquee", "no-moment"} <= {finding.rule for finding in expected}

    parent, audit = os.getpid(), Auditor.audit

    def only_in_a_worker(self, path):
        assert os.getpid() != parent
        return audit(self, path)

    monkeypatch.chdir(repo.root)
    monkeypatch.setattr(Auditor, "audit", only_in_a_worker)
    monkeypatch.setattr(workers, "POOL_FROM", 1)
    monkeypatch.setattr(workers.os, "sched_getaffinity", lambda _: {0, 1}, raising=False)
    for can_fork in {False, hasattr(os, "fork")}:
        monkeypatch.setattr(workers, "_can_fork", lambda answer=can_fork: answer)
        assert run(repo, only=("a11y", "custom")).findings == expected
