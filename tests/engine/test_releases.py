import re

from tests.support.commits import BAD, GOOD

BUTTON = "export const Go = () => <button />;\n"
TODAY = {
    "gate.toml": 'design.tokens = "tokens.css"\n[[custom]]\nid = "todo"\npattern = "TODO"',
    "tokens.css": ":root { --brand: #123456; }",
    "CODEOWNERS": "src/ui/ @acme/ui @ann",
}


def test_the_backlog_by_release_and_by_owner(repo):
    repo.commit({"src/A.tsx": BAD, "gate.toml": 'rules.img-alt = "off"'})
    repo.git("tag", "v0.9.0")
    repo.commit({"src/B.tsx": BAD + "// TODO"})
    repo.git("tag", "-am", "Release", "v0.10.0")
    repo.commit({"src/A.tsx": GOOD, "src/ui/Go.tsx": BUTTON})
    for name in ("v1.0.0", "v1", "v1.1.0-rc.1"):
        repo.git("tag", name)
    repo.commit(TODAY | {"src/B.tsx": BAD})

    report = repo.report("--all", "--releases=2", "--output=text=.git/text", "--output=html=.git/html")
    assert report["releases"] == [
        {"name": "v0.10.0", "findings": {"img-alt": 2, "todo": 1}},
        {"name": "v1.0.0", "findings": {"button-name": 1, "img-alt": 1, "todo": 1}},
        {"name": "now", "findings": {"button-name": 1, "img-alt": 1}},
    ]
    assert [finding["owners"] for finding in report["findings"]] == [[], ["@acme/ui", "@ann"]]
    text, html = ((repo.root / ".git" / name).read_text() for name in ("text", "html"))
    assert re.search(r"By owner\n.*\n +@acme/ui +1 +0 +1\n +@ann .*\n +no owner +1", text)
    assert re.search(r"img-alt +2 +1 +1\n", text)
    assert 'aria-label="img-alt: from 2 in v0.10.0 to 1 now"' in html
    assert repo.git("status", "--porcelain") == ""

    longer = repo.report("--all", "--releases=9")["releases"]
    assert longer == [{"name": "v0.9.0", "findings": {"img-alt": 1}}, *report["releases"]]


def test_what_has_no_history_says_so(repo):
    repo.commit({"A.tsx": BAD})
    assert any("no release tag" in notice for notice in repo.report("--all", "--releases=2")["notices"])
    assert "--releases goes with --all" in repo.gate("run", "--releases=2").stderr
