import os

from gate.vcs.export import export, tree_key
from gate.vcs.git import Repository
from gate.vcs.snapshot import Snapshot


def test_an_export_has_every_file_and_no_link_that_leaves_it(repo, tmp_path):
    repo.write({".gitattributes": "é [1].js export-ignore\n", "é [1].js": "a", "run": "#!/bin/sh\n", "left-out": ""})
    for name, target in {"inside": "run", "up": "../elsewhere", "absolute": repo.root / "run", "chained": "up"}.items():
        (repo.root / name).symlink_to(target)
    repository = Repository(repo.root)
    on_disk = tree_key(Snapshot.of_work_tree(repository), ())
    repo.commit()
    snapshot = Snapshot.of_commit(repository, "HEAD")
    export(snapshot, tmp_path / "out", ["left-out"], lambda: None)
    assert sorted(os.listdir(tmp_path / "out")) == [".gitattributes", "inside", "run", "é [1].js"]
    assert os.access(tmp_path / "out/inside", os.X_OK)
    assert tree_key(snapshot, ()) == on_disk != tree_key(snapshot, ["run"])
    repository.close()
