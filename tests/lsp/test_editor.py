import json
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest

from gate.vcs.git import Repository
from gate.vcs.trust import trust
from tests.support.marked import TAILWIND, run

PAGE, UI = "src/Page.tsx", "src/ui.tsx"
SAFE = 'export const Photo = ({ alt = "", ...rest }) => <img alt={alt} {...rest} />;\n'
BARE = "// A photo.\nexport const Photo = (props) =>\n  <img {...props} />;\n"


def page(*rows):
    """The first row is on line 3."""
    return 'import { Photo } from "./ui";\nexport const Page = () => <main>\n' + "\n".join(rows) + "\n</main>;\n"


def test_new_findings_have_their_severity_and_old_ones_are_hints(repo, editing):
    repo.commit({UI: SAFE, PAGE: page('<img src="old" />')})
    editing.type(PAGE)
    assert editing.shown(PAGE) == ["3 img-alt Hint"]
    editing.type(PAGE, page('<p>😀é</p><input type="text" />', '<img src="old" width={1} />'))
    assert editing.shown(PAGE) == ["3 form-label Error", "4 img-alt Hint"]
    new = editing.diagnostics[PAGE][0]
    assert (new.range.start.character, new.range.end.character) == (10, 31)
    assert Path(url2pathname(urlsplit(new.code_description.href).path)).read_text().startswith("# form-label\n\n")
    assert repo.git("status", "--porcelain") == ""
    editing.close(PAGE)
    assert editing.shown(PAGE) == []


def test_editing_a_wrapper_updates_its_open_callers(repo, editing):
    repo.commit({UI: SAFE, PAGE: page('<Photo src="a" />')})
    editing.type(PAGE)
    editing.type(UI, BARE)
    editing.pause()
    assert (editing.shown(PAGE), editing.shown(UI)) == (["3 img-alt Error"], [])
    (related,) = editing.diagnostics[PAGE][0].related_information
    assert (related.location.uri, str(related.location.range)) == (editing.documents[UI].uri, "2:2-2:21")
    editing.close(UI)
    editing.pause()
    assert editing.shown(PAGE) == []


def test_the_last_result_stays_in_its_place_while_a_buffer_does_not_parse(repo, editing):
    repo.commit({UI: SAFE, PAGE: page()})
    editing.type(UI, BARE)
    editing.type(PAGE, page('<Photo src="a" />'))
    editing.type(UI, BARE.replace("/>", ""))
    editing.type(PAGE, "const a = (;\n\n" + page('<Photo src="a" />'))
    editing.pause()
    assert editing.shown(PAGE) == ["5 img-alt Error", "1 - Hint"]
    editing.type("src/New.tsx", 'export const New = () => <img src="a" />;\nconst a = (;')
    assert editing.shown("src/New.tsx") == ["1 img-alt Error", "1 - Information"]


def test_a_defect_that_moved_to_another_file_is_old_and_stays_so_while_one_types(repo, editing):
    moved = 'export const Hero = () => <figure><img src="hero.png" width={300} /></figure>;\n'
    repo.commit({UI: SAFE + moved})
    repo.write({UI: SAFE})
    editing.type("src/Hero.tsx", moved)
    editing.pause()
    assert editing.shown("src/Hero.tsx") == ["1 img-alt Hint"]
    editing.type("src/Hero.tsx", f"// Moved.\n{moved}")
    assert editing.shown("src/Hero.tsx") == ["2 img-alt Hint"]


def test_it_follows_settings_the_theme_commits_and_branches(repo, editing):
    repo.commit(TAILWIND | {UI: SAFE, PAGE: page()})
    repo.write({PAGE: page('<img src="a" className="bg-accent" />')})

    def after(change, *arguments):
        change(*arguments)
        editing.pause(has_disk_changed=True)
        return editing.shown(PAGE)

    assert after(editing.type, PAGE) == ["3 img-alt Error", "3 unknown-token Warning"]
    theme = TAILWIND["src/index.css"].replace("brand", "accent")
    assert after(repo.write, {"src/index.css": theme}) == ["3 img-alt Error"]
    assert after(repo.write, {"gate.toml": '[rules]\nimg-alt = "warning"'}) == ["3 img-alt Warning"]
    assert after(repo.write, {"gate.toml": "[rules"}) == ["1 - Error"]
    assert "gate.toml is not valid TOML" in editing.diagnostics[PAGE][0].message
    assert after(repo.write, {"gate.toml": 'exclude = ["src/Page.tsx"]'}) == []
    repo.write({"gate.toml": None})
    repo.git("switch", "-qc", "topic")
    assert after(repo.commit) == ["3 img-alt Hint"]
    assert after(repo.git, "switch", "-q", "main") == ["3 img-alt Error", "3 unknown-token Warning"]


def test_plugins_run_only_in_a_trusted_clone_and_only_as_saved(repo, editing, tmp_path):
    mark = tmp_path / "ran"
    plugin = f"""
from pathlib import Path
from gate.sdk import Element, Hit, rule
Path({str(mark)!r}).touch()

@rule()
def no_rulers(element: Element):
    "No rulers."
    if element.tag == "hr":
        yield Hit(element, "is a ruler", "Remove it.")
"""
    repo.commit({"gate.toml": 'plugins = ["rules.py"]', "rules.py": plugin, UI: SAFE})
    editing.type(PAGE, page("<hr />"))
    editing.pause()
    editing.pause()
    assert (editing.shown(PAGE), mark.exists(), len(editing.messages)) == ([], False, 1)
    trust(Repository(repo.root))
    editing.type("rules.py", "raise SystemExit")
    assert editing.editor.has_git_moved()
    editing.pause()
    assert (editing.shown(PAGE), mark.exists()) == (["3 no-rulers Error"], True)


def test_files_that_a_commit_passes_over_have_no_findings(repo, editing):
    bad = 'export const A = () => <img src="a" />;'
    repo.commit({".gitignore": "local/", "local/A.tsx": bad, "src/A.test.tsx": bad, "src/B.tsx": bad.encode("utf-16")})
    for path in ("local/A.tsx", "src/A.test.tsx", "src/B.tsx", "../Outside.tsx", "README.md"):
        editing.type(path, bad)
    editing.pause()
    shown = {path: editing.shown(path) for path in editing.diagnostics}
    assert shown == {"local/A.tsx": [], "src/A.test.tsx": [], "src/B.tsx": ["1 - Information"]}


def test_requests_are_checked_in_a_pause(repo, editing):
    spec = {"openapi": "3.0.0", "paths": {"/api/users": {"get": {"responses": {"200": {"description": ""}}}}}}
    old = 'fetch("/api/users");\nfetch("/api/users", { method: "PUT" });\n'
    repo.commit({"gate.toml": '[api]\nspec = "api.json"', "api.json": json.dumps(spec), "src/api.ts": old})
    editing.type("src/api.ts", text := old + 'fetch("/api/users", { method: "DELETE" });\n')
    editing.pause()
    shown = editing.shown("src/api.ts")
    assert [(row[0], row.split()[2]) for row in shown] == [("2", "Hint"), ("3", "Error")]
    editing.type("src/api.ts", text + "// More.")
    assert editing.shown("src/api.ts") == shown


def test_it_takes_the_audits_that_a_commit_stored_and_stores_nothing(repo, editing, monkeypatch):
    repo.commit({UI: BARE, PAGE: page('<Photo src="a" />')})
    run(repo, only=("design", "a11y", "custom"), use_cache=True)
    stored = (repo.root / ".git/gate/cache.db").read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr("gate.engine.audit.file_audit.Auditor.audit", lambda *_: pytest.fail("audited again"))
        editing.type(PAGE)
    assert editing.shown(PAGE) == ["3 img-alt Hint"]
    editing.type(PAGE, page())
    editing.pause(has_disk_changed=True)
    assert (repo.root / ".git/gate/cache.db").read_bytes() == stored


def test_a_new_use_of_a_pale_token_is_a_hint_until_the_token_gets_paler(repo, editing):
    def theme(color):
        pair = f"--color-primary: {color}; --color-primary-foreground: #fff;"
        return f'@import "tailwindcss";\n@theme {{ {pair} }}\n'

    repo.commit(TAILWIND | {"src/index.css": theme("#888"), UI: SAFE})
    editing.type(PAGE, page('<p className="bg-primary text-primary-foreground">Text</p>'))
    assert editing.shown(PAGE) == ["3 color-contrast Hint"]
    editing.type("src/index.css", theme("#ddd"))
    editing.pause()
    assert editing.shown(PAGE) == ["3 color-contrast Error"]
