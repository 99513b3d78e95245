"""Each way of making a commit is judged by what it would record."""

import pytest

from tests.support.commits import BAD, GOOD, assert_guarded, install_hook, places, try_commit
from tests.support.repo import Repo


@pytest.fixture
def hooked(repo):
    repo.commit({"src/A.tsx": GOOD, "src/B.tsx": GOOD, "src/Old.tsx": BAD.replace("b.png", "old.png")})
    install_hook(repo)
    return repo


def test_the_staged_content_counts_and_the_work_tree_does_not(hooked):
    hooked.stage({"src/A.tsx": GOOD + BAD})
    hooked.write({"src/A.tsx": GOOD})
    status = hooked.git("status", "--porcelain")
    assert try_commit(hooked) == ["src/A.tsx:2"]
    assert hooked.git("status", "--porcelain") == status
    hooked.stage({"src/A.tsx": f"\n{GOOD}"})
    hooked.write({"src/A.tsx": BAD, "src/Untracked.tsx": BAD})
    assert try_commit(hooked) == []
    assert (hooked.root / "src/A.tsx").read_text() == BAD


def test_commit_all(hooked):
    hooked.write({"src/A.tsx": BAD})
    assert try_commit(hooked, "-a") == ["src/A.tsx:1"]
    hooked.stage()
    hooked.write({"src/A.tsx": f"\n{GOOD}"})
    assert try_commit(hooked, "-a") == []
    assert hooked.git("status", "--porcelain") == ""


def test_commit_of_a_path(hooked):
    hooked.stage({"src/B.tsx": BAD})
    hooked.write({"src/A.tsx": BAD})
    assert try_commit(hooked, "src/A.tsx") == ["src/A.tsx:1"]
    hooked.write({"src/A.tsx": f"\n{GOOD}"})
    assert try_commit(hooked, "src/A.tsx") == []
    assert hooked.git("status", "--porcelain") == "M  src/B.tsx"


def test_amend(hooked):
    assert try_commit(hooked, "--amend") == []
    assert_guarded(hooked)
    hooked.stage({"src/A.tsx": BAD})
    assert try_commit(hooked, "--amend") == ["src/A.tsx:1"]


@pytest.mark.parametrize("options", [(), ("--object-format=sha256",)])
def test_a_first_commit_and_the_next(tmp_path, options):
    repo = Repo(tmp_path, *options)
    install_hook(repo)
    assert_guarded(repo)
    repo.commit({"src/Old.tsx": BAD})
    repo.write({"src/Old.tsx": f"\n{BAD}"})
    assert try_commit(repo, "-a") == []
    assert repo.findings("--all") == repo.findings("--base", "HEAD~2") == ["src/Old.tsx:2 img-alt"]


def test_a_merge_is_blamed_only_for_what_neither_parent_has(hooked):
    hooked.git("switch", "-qc", "other")
    hooked.commit({"src/Theirs.tsx": BAD.replace("b.png", "theirs.png"), "src/A.tsx": f"// theirs\n{GOOD}"})
    hooked.git("switch", "-q", "main")
    hooked.commit({"src/Ours.tsx": BAD.replace("b.png", "ours.png"), "src/A.tsx": f"// ours\n{GOOD}"})
    assert "CONFLICT" in hooked.run("git", "merge", "other").stdout
    hooked.stage({"src/A.tsx": GOOD + BAD})
    assert try_commit(hooked) == ["src/A.tsx:2"]
    hooked.stage({"src/A.tsx": GOOD})
    assert try_commit(hooked) == []
    assert hooked.git("rev-parse", "HEAD^2") == hooked.git("rev-parse", "other")


def test_a_linked_worktree(hooked):
    hooked.git("worktree", "add", "-q", "../linked")
    hooked.stage({"src/B.tsx": BAD})
    hooked.write({"../linked/src/A.tsx": BAD})
    assert try_commit(hooked, "-a", cwd="../linked/src") == ["src/A.tsx:1"]
    hooked.write({"../linked/src/A.tsx": f"\n{GOOD}"})
    assert try_commit(hooked, "-a", cwd="../linked") == []


@pytest.mark.parametrize("option", ["--index-version=4", "--split-index"])
def test_other_kinds_of_index(hooked, option):
    hooked.git("update-index", option)
    assert_guarded(hooked)


def test_odd_names(hooked):
    names = ["-dash.jsx", "app/[id]/(group)/page.tsx", "src/Café ü.tsx", 'src/it\'s "a" *.js', "src/日本.tsx"]
    hooked.stage(dict.fromkeys(names, BAD))
    assert sorted(try_commit(hooked)) == [f"{name}:1" for name in names]
    assert hooked.findings("app/[id]/(group)/page.tsx") == ["app/[id]/(group)/page.tsx:1 img-alt"]


def test_from_a_subfolder(hooked):
    hooked.git("config", "diff.relative", "true")
    hooked.stage({"lib/C.tsx": BAD})
    assert try_commit(hooked, cwd="src") == places(hooked.gate("run", cwd="src")) == ["lib/C.tsx:1"]
    assert hooked.findings("--all", cwd="src") == ["lib/C.tsx:1 img-alt", "src/Old.tsx:1 img-alt"]
    assert hooked.findings("Old.tsx", cwd="src") == ["src/Old.tsx:1 img-alt"]


@pytest.mark.parametrize("folder", [".", "../linked"])
def test_a_hook_that_changes_folder_first(hooked, folder):
    install_hook(hooked, "#!/bin/sh\ncd src && gate run\n")
    hooked.git("worktree", "add", "-q", "../linked")
    hooked.write({f"{folder}/lib/C.tsx": BAD})
    hooked.git("add", "-A", cwd=folder)
    assert try_commit(hooked, cwd=folder) == ["lib/C.tsx:1"]


@pytest.mark.parametrize("index", ["--sparse-index", "--no-sparse-index"])
def test_a_sparse_checkout_still_sees_the_components_outside_it(hooked, index):
    hooked.commit({"ui/Image.tsx": "export const Image = (props) => <img {...props} />;\n"})
    hooked.git("sparse-checkout", "set", "--cone", index, "src")
    assert not (hooked.root / "ui").exists()
    hooked.stage({"src/A.tsx": 'import { Image } from "../ui/Image";\nexport const A = () => <Image src="a" />;\n'})
    assert try_commit(hooked) == ["src/A.tsx:2"]
    assert hooked.findings("--all") == ["src/A.tsx:2 img-alt", "src/Old.tsx:1 img-alt"]


def test_a_submodule_is_judged_by_its_own_hook_only(hooked, tmp_path):
    library = Repo(tmp_path / "library")
    library.commit({"Old.tsx": BAD, "A.tsx": GOOD})
    hooked.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", str(library.root), "lib.js")
    assert try_commit(hooked) == []
    install_hook(hooked, path=".git/modules/lib.js/hooks/pre-commit")
    hooked.write({"lib.js/A.tsx": GOOD + BAD})
    assert try_commit(hooked, "-a", cwd="lib.js") == ["A.tsx:2"]
    report = hooked.report("--all")
    assert ([finding["path"] for finding in report["findings"]], report["unchecked"]) == (["src/Old.tsx"], [])
