import random

import pytest

from gate.audits.bundle.judge.acceptances import all_accepted, still_to_accept
from gate.audits.bundle.measurement import Chunk, Measurement
from tests.support.apps import KB, builds, bundle_run, script, shell_app
from tests.support.repo import FIXTURES


def accept(repo, files):
    repo.stage(files)
    done = repo.gate("bundle", "accept", "--reason", "A feature")
    assert done.returncode == 0 and "Accepted" in done.stdout, done.stdout + done.stderr
    repo.commit()


def status(repo, files):
    repo.stage(files)
    return bundle_run(repo)["bundle"]["status"]


def noise(kilobytes):
    """A script that gzip can only halve."""
    return f"// {random.Random(kilobytes).randbytes(kilobytes * KB // 2).hex()}\n"


@pytest.mark.parametrize("baseline", ["none", "committed", "renewed on both"])
def test_the_acceptances_of_two_branches_merge_and_add_up(repo, baseline):
    shell_app(repo)
    if baseline != "none":
        repo.gate("bundle", "baseline")
        repo.commit()
    if baseline == "renewed on both":
        accept(repo, {"src/old.js": script(80)})
        repo.git("tag", "v1.1.0")
    for branch in ("maps", "charts"):
        repo.git("switch", "-qc", branch, "main")
        if baseline == "renewed on both":
            assert repo.gate("bundle", "baseline").returncode == 0
        accept(repo, {f"src/{branch}.js": script(80)})
    repo.git("merge", "--no-edit", "maps")
    assert status(repo, {"src/more.js": script(50)}) == "pass"
    repo.stage({"src/more.js": script(52)})
    assert "2.0 KB over its 50 KB budget and the 160.0 KB accepted" in bundle_run(repo)["findings"][0]["message"]


def test_growth_that_two_branches_both_accepted_counts_once(repo):
    shell_app(repo)
    for branch in ("maps", "charts"):
        repo.git("switch", "-qc", branch, "main")
        accept(repo, {"src/main.js": script(90), f"src/{branch}.js": script(5)})
    repo.git("merge", "--no-edit", "maps")
    repo.stage({"src/more.js": script(52)})
    assert "2.0 KB over its 50 KB budget and the 90.0 KB accepted" in bundle_run(repo)["findings"][0]["message"]
    accept(repo, {})
    assert [status(repo, {"src/last.js": script(size)}) for size in (50, 52)] == ["pass", "fail"]


def built(**packages):
    size = sum(packages.values())
    return Measurement(bundler="Vite", chunks=[Chunk(size=size, gzip=size // 2, packages=packages)], entries={"/": [0]})


@pytest.mark.parametrize(("merged", "credit"), [(80, 80), (100, 100), (140, 140), (900, 140), (0, 80)])
def test_two_acceptances_of_one_package_add_up_as_far_as_it_has_grown(merged, credit):
    released = built(react=200)
    both = [still_to_accept(".", [], released, built(react=200, icons=size), "Icons") for size in (80, 60)]
    whole = all_accepted(both, released, built(react=200, icons=merged))
    assert (whole.total, whole.initial["/"], whole.gzip_total) == (credit, credit, credit // 2)


def test_acceptances_made_one_after_the_other_keep_their_room_when_a_package_shrinks():
    released, made = built(react=200), []
    for size in (80, 140):
        made.append(still_to_accept(".", made, released, built(react=200, icons=size), "Icons"))
    assert all_accepted(made, released, built(react=200, icons=10)).total == 140


def test_an_acceptance_needs_no_new_build(repo):
    shell_app(repo)
    accept(repo, {"src/maps.js": script(80)})
    assert bundle_run(repo, "--all")["bundle"]["status"] == "pass" and builds(repo) == 2


def test_a_stored_format_1_baseline_keeps_its_acceptances_and_takes_more(repo):
    """The file was written by gate at commit 3c0ed37. It accepts 60 KB, and then 120 KB in all."""
    stored = (FIXTURES / "stored/gate-bundle-1.json").read_text()
    shell_app(repo, tag=None)
    repo.commit({"gate-bundle.json": stored})
    assert [status(repo, {"src/main.js": script(size)}) for size in (180, 182)] == ["pass", "fail"]
    accept(repo, {"src/main.js": script(200)})
    assert [status(repo, {"src/main.js": script(size)}) for size in (250, 252)] == ["pass", "fail"]
    assert (repo.root / "gate-bundle.json").read_text() == stored


@pytest.mark.parametrize(("text", "words"), [('{"format": 2}', "newer gate"), ("{", "is damaged")])
def test_an_acceptance_that_cannot_be_read(repo, text, words):
    shell_app(repo)
    repo.write({".gate/accepted/a.json": text})
    done = repo.gate("bundle")
    assert done.returncode == 2 and words in done.stderr


def test_a_budget_on_gzip_size_and_its_acceptance(repo):
    shell_app(repo, 'measure = "gzip"\nbudget_kb = 10')
    assert status(repo, {"src/lazy.js": script(300)}) == "pass"
    repo.stage({"src/lazy.js": noise(30)})
    assert "KB gzipped (+30.0 KB raw) since v1.0.0" in bundle_run(repo)["findings"][0]["message"]
    accept(repo, {})
    assert [status(repo, {"src/more.js": noise(size)}) for size in (14, 24)] == ["pass", "fail"]


def test_a_cap_on_gzip_size(repo):
    shell_app(repo, 'measure = "gzip"\nmax_initial_kb = 10', tag=None)
    assert [status(repo, {"src/main.js": text}) for text in (script(300), noise(30))] == ["pass", "fail"]
