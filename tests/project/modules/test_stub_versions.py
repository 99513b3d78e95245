import json

STUB = "// Learned from @acme/ui 2.4.0 by `gate learn`.\nexport const Box = (props) => <div {...props} />;\n"
NOTICE = ".gate/stubs/@acme/ui.tsx was learned from @acme/ui 2, and the project now has 3. Run `gate learn @acme/ui`."


def manifest(version, **others):
    return json.dumps({"dependencies": {"@acme/ui": version, **others}})


def notices(repo, *arguments):
    return [notice for notice in repo.report("--only", "a11y", *arguments)["notices"] if "learned" in notice]


def test_another_major_is_told_of_on_its_commit_and_under_all(repo):
    repo.commit({".gate/stubs/@acme/ui.tsx": STUB, "web/package.json": manifest("^2.4.0"), "web/a.jsx": "<p />;"})
    repo.stage({"web/package.json": manifest("^2.9.0")})
    assert notices(repo) == []
    repo.stage({"web/package.json": manifest("^3.0.0")})
    assert notices(repo) == [NOTICE]
    repo.commit()
    repo.stage({"web/package.json": manifest("^3.0.0", other="1")})
    assert notices(repo) == []
    assert notices(repo, "--all") == [NOTICE]


def test_a_stub_answers_only_for_the_majors_that_it_serves(repo):
    stubs = {".gate/stubs/@acme/ui@2.tsx": STUB, ".gate/stubs/@acme/ui.tsx": STUB.replace("2.4.0", "3.0.0")}
    repo.commit({**stubs, "old/package.json": manifest("2.4.0"), "new/package.json": manifest("3.1.0")})
    assert notices(repo, "--all") == []
