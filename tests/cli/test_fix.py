import pytest

from tests.support.design import V4, component
from tests.support.fake_claude import calls, use, verdict
from tests.support.review import PROVEN, reviewed

BAD = '<p className="bg-[#1e3a8a] p-[16px] m-[13px]" />'
FIXED = '<p className="bg-brand p-4 m-[13px]" />'


@pytest.fixture
def app(repo):
    repo.commit(V4 | {"src/A.tsx": component('<i className="gap-[8px]" />')})
    return repo


def read(repo, path="src/A.tsx"):
    return (repo.root / path).read_bytes().decode("utf-8", "surrogateescape")


def fix(repo, *arguments, **options):
    done = repo.gate("fix", *arguments, **options)
    assert done.returncode == 0, done.stderr
    return done


def test_it_fixes_what_is_new_stages_nothing_and_then_changes_nothing(app):
    app.stage({"src/A.tsx": component(f'<i className="gap-[8px]" />\n{BAD}')})
    index = app.git("write-tree")
    assert "Fixed 2 findings in 1 file; review and `git add` them. 1 finding must be fixed by hand." in fix(app).stdout
    assert "Nothing to fix" in fix(app).stdout
    assert read(app) == component(f'<i className="gap-[8px]" />\n{FIXED}')
    assert app.git("write-tree") == index
    assert app.git("status", "--porcelain") == "MM src/A.tsx"


def test_unstaged_work_is_kept_and_is_not_fixed(app):
    app.stage({"src/A.tsx": component(f'{BAD}\n<hr />\n<b className="p-[8px]" />\n<hr />\n<u className="p-[4px]" />')})
    mine = f'<a className="p-[16px]" />\n<br />\n{BAD}\n<hr />\n<b id="new" className="p-[8px]" />\n<hr />'
    app.write({"src/A.tsx": component(mine, "// mine")})
    fix(app)
    assert read(app) == component(mine.replace(BAD, FIXED).replace("p-[8px]", "p-2"), "// mine")


def test_the_theme_on_disk_decides_whether_the_look_stays(app):
    app.stage({"src/A.tsx": component(BAD)})
    app.write({"src/index.css": V4["src/index.css"].replace("#1e3a8a", "#088")})
    fix(app)
    assert read(app) == component(BAD.replace("p-[16px]", "p-4"))


@pytest.mark.parametrize("autocrlf", ["true", "false"])
def test_every_other_byte_and_the_mode_are_kept(app, autocrlf):
    def saved(markup):
        return b"\xef\xbb\xbf" + component(markup, "// é😀").replace("\n", "\r\n").encode() + b"// \xff"

    app.git("config", "core.autocrlf", autocrlf)
    app.write({"src/é [id].tsx": saved(f"<b>😀</b>{BAD}<p\n  id='a'\n  style={{{{\n top: 0 }}}} />")})
    (app.root / "src/é [id].tsx").chmod(0o755)
    app.stage()
    fix(app)
    assert (app.root / "src/é [id].tsx").read_bytes() == saved(
        f"<b>😀</b>{FIXED}<p\n  id='a'\n  className=\"top-0\" />"
    )
    assert (app.root / "src/é [id].tsx").stat().st_mode & 0o777 == 0o755


def test_diff_writes_nothing_and_git_can_apply_it(app):
    app.stage({"src/A.tsx": component(BAD)})
    done = fix(app, "--diff")
    assert read(app) == component(BAD) and "Would fix 2 findings" in done.stderr
    app.git("apply", input=done.stdout)
    assert read(app) == component(FIXED)


def test_the_arguments_of_run_choose_the_findings(app):
    app.commit(
        {"src/B.tsx": component(BAD), "src/C.tsx": component(f"// gate-ignore hardcoded-spacing: measured\n{BAD}")}
    )
    fix(app, "B.tsx", cwd="src")
    assert app.git("diff", "--name-only") == "src/B.tsx"
    fix(app, "--base", "HEAD~1")
    assert "bg-brand p-[16px]" in read(app, "src/C.tsx") and "gap-[8px]" in read(app)
    fix(app, "--all", "--only", "a11y")
    assert "gap-[8px]" in read(app)
    fix(app, "--all")
    assert "gap-2" in read(app)


def test_a_file_that_is_gone_linked_or_read_only_is_left_alone(app, tmp_path):
    app.stage({f"src/{name}.tsx": component(BAD) for name in "BCD"})
    (tmp_path / "outside.tsx").write_text(component(BAD))
    app.write({"src/B.tsx": None, "src/C.tsx": None})
    (app.root / "src/C.tsx").symlink_to(tmp_path / "outside.tsx")
    (app.root / "src/D.tsx").chmod(0o444)
    assert "src/D.tsx is read-only" in fix(app).stderr
    assert read(app, "src/C.tsx") == read(app, "src/D.tsx") == component(BAD)
    assert not (app.root / "src/B.tsx").exists()


@pytest.fixture
def patched(app):
    def patch(request):
        edits = [{"path": "src/Photo.tsx", "old": "<img", "new": '<img alt="Ada"'}]
        attempt = use("try_patch", finding_id=request.finding_ids[0], edits=edits)
        (submitted,) = verdict()(request).content
        submitted["input"]["findings"][0]["patch_id"] = f"patch-{request.finding_ids[0]}"
        return calls(attempt, submitted)

    app.stage({"src/Photo.tsx": PROVEN + f"export const A = () => {BAD};\n"})
    result, _ = reviewed(app, patch)
    assert result.findings[0].diff
    return app


def test_claudes_checked_patch_is_printed_and_applied_with_the_rest(patched):
    assert '+export const Photo = () => <img alt="Ada"' in fix(patched).stdout
    expected = PROVEN.replace("<img", '<img alt="Ada"') + f"export const A = () => {FIXED};\n"
    assert read(patched, "src/Photo.tsx") == expected
    fix(patched)
    assert read(patched, "src/Photo.tsx") == expected


def test_a_patch_is_refused_when_its_file_has_changed(patched):
    patched.write({"src/Photo.tsx": PROVEN + "// mine\n"})
    assert "src/Photo.tsx has changed since" in fix(patched).stderr
    assert read(patched, "src/Photo.tsx") == PROVEN + "// mine\n"


def test_rule_narrows_run_and_fix(app):
    app.stage({"src/A.tsx": component(BAD)})
    assert app.findings("--rule", "hardcoded-color") == ["src/A.tsx:4 hardcoded-color"]
    fix(app, "--rule", "hardcoded-color,img-alt")
    assert read(app) == component(BAD.replace("bg-[#1e3a8a]", "bg-brand"))
    done = app.gate("run", "--rule", "hardcoded-colour")
    assert done.returncode == 2 and "`hardcoded-color`" in done.stderr
