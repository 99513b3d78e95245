import json

from tests.support.apps import bundle_run, release, script


def package(build, **fields):
    return json.dumps({"scripts": {"build": build}, "dependencies": {"react-dom": "19"}} | fields)


def note(repo):
    report = bundle_run(repo, "--all")
    return report["bundle"]["summary"] if report["bundle"] else "\n".join(report["notices"])


def tables(text):
    return text[text.index("[[bundle.apps]]") :]


def test_the_table_in_the_note_measures_the_app_and_says_what_has_no_budget(repo):
    files = {
        "package.json": package("turbo build", workspaces=["*"]),
        "site/package.json": package('mkdir "out" && cp src/* out'),
        "site/.gitignore": "/out/\n",
        "site/src/main.js": script(10),
        "ui/package.json": package("rollup -c", exports={}),
        "emails/package.json": package("tsc && email build"),
        "api/package.json": package("ncc build", dependencies={}),
    }
    release(repo, files)
    assert "does not know the bundler of site." in note(repo)
    repo.write({"gate.toml": tables(note(repo)), "site/src/main.js": script(12)})
    assert note(repo).splitlines() == [
        "site: total +2.0 KB since v1.0.0. Chunks: main.js (grown, +2.0 KB)",
        "site: The initial load has no budget, only the total: the build wrote no HTML page that loads its scripts.",
    ]


def test_the_tables_keep_the_apps_that_were_detected(repo):
    repo.commit({"web/package.json": package("vite build"), "blog/package.json": package("gatsby build")})
    assert tables(note(repo)).splitlines() == [
        *("[[bundle.apps]]", 'path = "web"'),
        *("[[bundle.apps]]", 'path = "blog"', 'command = "gatsby build"', 'output = "public"'),
    ]


def test_a_change_is_told_only_of_an_app_that_it_touches(repo):
    def is_told(*arguments):
        return any("bundler of blog" in notice for notice in bundle_run(repo, *arguments)["notices"])

    repo.commit({"web/package.json": package("vite build"), "blog/package.json": package("gatsby build")})
    repo.git("switch", "-c", "topic")
    repo.commit({"web/a.js": ""})
    assert not is_told("--base", "main")
    repo.stage({"blog/a.js": ""})
    assert not is_told()
    repo.commit()
    assert is_told("--base", "main")
    repo.stage({"blog/package.json": package("gatsby build", name="blog")})
    assert is_told()
