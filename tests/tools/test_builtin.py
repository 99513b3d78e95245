import os

import pytest

from tests.support.review import PROVEN
from tests.support.tools import TEAM_FILES, call, data


def test_a_long_file_is_read_in_parts(repo):
    repo.write({"a.md": "".join(f"line {n} {'x' * 50}\r\n" for n in range(1, 1001))})
    *lines, note = call(repo, "read_file", path="a.md").text.split("\n")
    assert note.endswith(f"start_line={len(lines) + 1}.]")
    assert call(repo, "read_file", path="a.md", start_line=1000).text == f"1000|line 1000 {'x' * 50}"
    assert call(repo, "read_file", path="a.md", start_line=1001) == ("a.md has lines 1 to 1000.", True)


def test_search(repo):
    repo.write({"a/One.tsx": "x\n  <Button(>\n", "b/two.ts": "button\n" * 99, "c.png": b"\0" * 99 + b"button"})
    assert call(repo, "search_code", pattern="Button(").text == "a/One.tsx:2: <Button(>"
    assert call(repo, "search_code", pattern="but+on", regex=True, glob="*.tsx").text == "a/One.tsx:2: <Button(>"
    assert "There are more" in call(repo, "search_code", pattern="button", path="b").text
    assert call(repo, "search_code", pattern="(", regex=True).is_error


def test_an_audit_lists_old_findings_too_and_never_passes_on_nothing(repo):
    repo.commit({"src/Photo.tsx": PROVEN, "README.md": "Hi"})
    [finding] = data(call(repo, "check_accessibility", component_path="src"))["findings"]
    assert (finding["rule"], finding["path"], finding["line"]) == ("img-alt", "src/Photo.tsx", 1)
    assert call(repo, "check_accessibility", component_path="README.md").is_error
    assert call(repo, "check_accessibility", component_path="src/Missing.tsx").is_error


def test_a_long_audit_comes_in_pages_and_is_narrowed_by_rule(repo):
    repo.write({"A.tsx": f"export const A = () => <><button />{'<img src={a} />' * 200}</>;"})
    page, ids = {"next_offset": 0}, []
    while "next_offset" in page:
        page = data(call(repo, "check_accessibility", component_path="A.tsx", offset=page["next_offset"]))
        assert len(page["findings"]) + page["findings_left_out"] == 201
        ids += [finding["id"] for finding in page["findings"]]
    assert len(ids) == len(set(ids)) == 201 > len(page["findings"])
    assert page["findings_by_rule"] == {"button-name": 1, "img-alt": 200}
    narrowed = data(call(repo, "check_accessibility", component_path="A.tsx", rule="button-name"))
    assert [finding["rule"] for finding in narrowed["findings"]] == ["button-name"]
    assert "img-alt" in call(repo, "check_accessibility", component_path="A.tsx", rule="alt").text
    assert call(repo, "audit_design_system", component_path="A.tsx", rule="img-alt").is_error


def test_an_edit_in_place_keeps_every_other_byte_and_is_all_or_nothing(repo):
    old = b"\xef\xbb\xbf// \xff\r\n" + b"x" * 3000 + b"\r\none\r\ntwo\r\n"
    repo.commit({"a.ts": old, "b.ts": "b", "data.csv": "c", **TEAM_FILES})
    edit = {"path": "a.ts", "old": "one\ntwo", "new": "one\nhalf\ntwo"}
    for path, text in [("b.ts", "absent"), ("gate.toml", "plugins"), ("team.py", "loading"), ("data.csv", "c")]:
        assert call(repo, "edit_file", edits=[edit, {"path": path, "old": text, "new": "new"}]).is_error
    assert repo.git("status", "--porcelain") == ""
    assert call(repo, "edit_file", edits=[edit]) == ("Edited a.ts.", False)
    assert (repo.root / "a.ts").read_bytes() == old.replace(b"one", b"one\r\nhalf")


@pytest.mark.parametrize("line", ["x" * 3000, "a-value-to-keep-secret"], ids=["cut", "masked"])
def test_what_was_read_in_part_is_not_written_back(repo, monkeypatch, line):
    monkeypatch.setenv("SOME_TOKEN", "a-value-to-keep-secret")
    repo.write({"a.ts": line})
    seen = call(repo, "read_file", path="a.ts").text.removeprefix("1|")
    assert "Use edit_file" in call(repo, "write_file", path="a.ts", content=f"{seen}\nmore").text
    assert (repo.root / "a.ts").read_text() == line


def test_a_patch_is_written_only_if_it_is_checked(repo):
    repo.commit({"Photo.tsx": PROVEN})
    [finding] = data(call(repo, "check_accessibility", component_path="Photo.tsx"))["findings"]

    def apply(new):
        return call(
            repo, "apply_patch", finding_id=finding["id"], edits=[{"path": "Photo.tsx", "old": "/>", "new": new}]
        )

    assert apply("hidden />").is_error
    assert repo.git("status", "--porcelain") == ""
    assert not apply('alt="Ada" />').is_error
    assert (repo.root / "Photo.tsx").read_text() == PROVEN.replace("/>", 'alt="Ada" />')
    assert "There is no finding" in apply('alt="Ada" />').text


def test_a_write_keeps_the_bom_the_line_endings_and_the_mode(repo):
    repo.commit({"run.sh": b"\xef\xbb\xbfold\r\n"})
    (repo.root / "run.sh").chmod(0o755)
    call(repo, "write_file", path="run.sh", content="new\nline\n")
    assert (repo.root / "run.sh").read_bytes() == b"\xef\xbb\xbfnew\r\nline\r\n"
    assert os.access(repo.root / "run.sh", os.X_OK)
    assert repo.git("status", "--porcelain") == "M run.sh"


def test_a_write_cannot_change_gates_settings_or_plugins(repo):
    repo.commit(TEAM_FILES)
    assert all(call(repo, "write_file", path=path, content="").is_error for path in TEAM_FILES)
    assert repo.git("status", "--porcelain") == ""


def test_bash_reports_a_failure_with_both_ends_of_its_output_and_has_no_key(repo, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "dummy")
    result = call(repo, "bash", command='echo "key=$ANTHROPIC_API_KEY."; seq 200000; exit 3')
    assert result.is_error
    assert result.text.startswith("Exit 3.\nkey=.\n1\n")
    assert result.text.endswith("\n200000\n")


def test_bash_leaves_nothing_running_at_its_time_limit(repo):
    repo.write({"gate.toml": "[agent]\ntool_seconds = 1"})
    os.mkfifo(repo.root / "held")
    held = os.open(repo.root / "held", os.O_RDONLY | os.O_NONBLOCK)
    assert "time limit of 1 s" in call(repo, "bash", command="(echo up; sleep 600) >held & sleep 600").text
    os.set_blocking(held, True)
    with open(held) as pipe:
        assert pipe.read() == "up\n"


def test_a_component_is_shown_through_its_wrappers(repo):
    page = """import { Icon } from "./Icon";
export const Page = ({ user }) => (
  <main>
    {user && <Icon label="Dropped" title={user.name} />}
  </main>
);
"""
    repo.write({"Page.tsx": page, "Icon.tsx": "export const Icon = (p) => <button title={p.title}>Go</button>;"})
    button = '<button title=?>  role button, name "Go", conditional, Icon.tsx:1'
    whole = call(repo, "render_component", component_path="Page.tsx").text
    assert whole == f'Page:\n  <main>  role main, no name, Page.tsx:3\n    {button}\n      "Go"'
    assert call(repo, "render_component", component_path="Page.tsx", line=4).text == f'Page:\n  {button}\n    "Go"'
    assert call(repo, "render_component", component_path="Page.tsx", name="Other").is_error


def test_tokens_are_listed_and_narrowed(repo):
    repo.write({"app.css": '@import "tailwindcss";\n@theme { --color-brand: #1e3a8a; --radius-card: 6px; }'})
    assert "color brand: #1e3a8a (app.css:2)" in call(repo, "list_tokens").text
    assert "brand" not in call(repo, "list_tokens", containing="radius").text
    assert "red-500" in call(repo, "list_tokens", containing="red", with_defaults=True).text


def test_a_named_tokens_file_is_used(repo):
    tokens = '{"color": {"ocean": {"$type": "color", "$value": "#1e3a8a"}}}'
    repo.write({"brand.json": tokens, "A.tsx": 'export const A = () => <p style={{ color: "#1e3a8a" }}>Hi</p>;'})
    assert "ocean" not in call(repo, "audit_design_system", component_path="A.tsx").text
    assert "ocean" in call(repo, "audit_design_system", component_path="A.tsx", design_tokens_path="brand.json").text
    assert call(repo, "audit_design_system", component_path="A.tsx", design_tokens_path="missing.json").is_error
