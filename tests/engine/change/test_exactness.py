import os
import tempfile

from hypothesis import Phase, given, settings, strategies

from gate.vcs.change import staged_change, whole_tree
from tests.support.exactness import AUDITS, FullAudits, comparable
from tests.support.marked import run
from tests.support.repo import Repo
from tests.support.small_projects import changes, projects

# What the cache has seen when the commit is made.
HISTORIES = ["the last commit", "an audit of the work tree", "an earlier commit", "nothing"]


@settings(
    max_examples=int(os.environ.get("EXAMPLES", 25)),
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.generate],
)
@given(
    projects, strategies.lists(strategies.tuples(changes, strategies.sampled_from(HISTORIES)), min_size=4, max_size=4)
)
def test_a_commit_finds_what_two_full_audits_find_whatever_the_cache_holds(files, steps):
    with tempfile.TemporaryDirectory() as folder:
        repo = Repo(folder)
        repo.commit({path: text for path, text in files.items() if text is not None})
        slow_way = FullAudits(repo.root)
        run(repo, only=AUDITS, use_cache=True)
        for (writes, renames), history in steps:
            repo.write({path: text for path, text in writes.items() if text or (repo.root / path).exists()})
            for old, new in renames:
                if (repo.root / old).exists():
                    os.renames(repo.root / old, repo.root / new)
            if history == "an earlier commit":
                repo.commit()
                continue
            in_work_tree = run(repo, whole_tree, AUDITS, use_cache=True) if history.endswith("work tree") else None
            if history == "nothing":
                (repo.root / ".git/gate/cache.db").unlink()
            repo.stage()
            new, everything = slow_way.of_staged_change()
            cached = run(repo, staged_change, AUDITS, use_cache=True)
            assert comparable(cached.findings) == new
            assert cached == run(repo, staged_change, AUDITS, use_cache=False)
            assert in_work_tree is None or comparable(in_work_tree.findings) == everything
            repo.commit()
