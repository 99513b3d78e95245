import pytest

from tests.support.fake_claude import verdict
from tests.support.review import reviewed
from tests.support.tools import call, data

KEY = "-----BEGIN RSA PRIVATE " + "KEY-----\n" + "HUSH" * 16
SECRETS = [".env", "web/.ENV.local", ".envrc", "prod.env", "tls/site.pem", "id_ed25519", ".npmrc", "secrets.yml"]
SECRETS += [".aws/config", "serviceAccountKey.json", "client_secret_1.json"]


@pytest.fixture
def hostile(repo, tmp_path):
    (tmp_path / "outside.txt").write_text("HUSH")
    repo.write({".gitignore": "*.local\nbuild/", "forced.local": "HUSH", "build/out.js": "HUSH", "notes.md": KEY})
    repo.write(dict.fromkeys(SECRETS, "HUSH"))
    for name, target in {"link": "../outside.txt", "up": "..", "env-link": ".env", "git-link": ".git"}.items():
        (repo.root / name).symlink_to(target)
    repo.git("add", "-f", "forced.local", *SECRETS)
    repo.commit()
    return repo


def test_no_tool_reads_or_writes_what_is_withheld(hostile, tmp_path):
    paths = [*SECRETS, "forced.local", "build/out.js", "link", "up/outside.txt", "env-link", "git-link/config"]
    paths += ["../outside.txt", str(tmp_path / "outside.txt"), ".git/config", ".GIT/hooks/x", "a/.git/config", "a\0"]
    for path in paths:
        for result in (call(hostile, "read_file", path=path), call(hostile, "write_file", path=path, content="new")):
            assert result.is_error, path
            assert "HUSH" not in result.text
    assert hostile.git("status", "--porcelain") == ""
    assert (tmp_path / "outside.txt").read_text() == "HUSH"
    assert call(hostile, "read_file", path="notes.md").is_error
    assert call(hostile, "search_code", pattern="HUSH").text == "No line matches."
    assert call(hostile, "list_files").text.split() == [".gitignore", "notes.md"]


def test_source_that_only_sounds_secret_is_read(repo):
    files = ["src/credentials.tsx", "src/secrets/Form.tsx", "src/env.ts", "app/[key]/a b.tsx", ":odd.ts"]
    repo.write(dict.fromkeys(files, 'placeholder = "-----BEGIN PRIVATE KEY-----"'))
    for path in [*files, str(repo.root / files[0]), f"./src/../{files[0]}"]:
        assert not call(repo, "read_file", path=path).is_error, path


def test_only_the_kinds_of_file_that_a_review_needs_are_read(repo):
    others = [".yarnrc", "prod.tfvars.json", ".docker/config.json", "deploy.yml", "tokens.json", "dump.sql", "a.txt"]
    needed = ["a.tsx", "a.mjs", "a.scss", "index.html", "docs/a.md", "README", "package.json", "tsconfig.app.json"]
    settings = {
        "gate.toml": '# MARK\n[api]\nspec = "api.yaml"',
        "api.yaml": "# MARK\nopenapi: 3.1.0\npaths: {$ref: paths.yaml}",
        "paths.yaml": "{} # MARK",
        "config/base.json": '{"compilerOptions": {}, "display": "MARK"}',
        "brand.tokens.json": '{"color": {"MARK": {"$type": "color", "$value": "#1e3a8a"}}}',
    }
    repo.commit(dict.fromkeys(others + needed, '{"auth": "MARK"}') | settings)
    found = call(repo, "search_code", pattern="MARK").text.splitlines()
    assert {line.partition(":")[0] for line in found} == {*needed, *settings}
    assert all("read only source" in call(repo, "read_file", path=path).text for path in others)


@pytest.fixture(params=["local.ts", "secrets.json", "deploy.json"])
def importer(repo, request):
    """`A.tsx` takes a role from a withheld file, and has a finding of its own on the next line."""
    name = request.param
    page = f"""import local from "./{name}";
export const A = () => <p role={{local.role}}>Hello</p>;
export const B = () => <p role="plain">Hello</p>;
"""
    repo.write({name: 'export default {role: "hush"};' if name.endswith("ts") else '{"role": "hush"}'})
    repo.stage()
    repo.stage({".gitignore": "local.ts", "A.tsx": page})
    return repo


def test_a_withheld_value_is_shown_to_the_user_and_not_sent(importer):
    result, requests = reviewed(importer, verdict())
    assert "hush" in result.findings[0].message
    assert "hush" not in str(requests)
    assert all(
        part in str(requests) for part in (result.findings[0].id, "details are not sent", result.findings[1].message)
    )


def test_no_tool_quotes_a_withheld_value(importer):
    audit = data(call(importer, "check_accessibility", component_path="A.tsx"))
    assert [finding["line"] for finding in audit["findings"]] == [2, 3] and "hush" not in str(audit)
    for name in ("render_component", "document_component"):
        result = call(importer, name, component_path="A.tsx")
        assert not result.is_error and "hush" not in result.text
    for finding, old, new in zip(
        audit["findings"], ("<p role={", '"plain"'), ('<p id="a" role={', "{local.role}"), strict=True
    ):
        edits = [{"path": "A.tsx", "old": old, "new": new}]
        refusal = call(importer, "try_patch", finding_id=finding["id"], edits=edits).text
        assert refusal.startswith("Refused.") and "hush" not in refusal


def test_a_token_does_not_take_its_value_from_a_withheld_file(repo):
    config = 'import brand from "./brand.js";\nexport default {theme: {colors: {brand, ink: "#111111"}}};'
    repo.stage({"tailwind.config.js": config, "brand.js": 'export default "#abcdef";', "package.json": "{}"})
    assert "#abcdef" in call(repo, "list_tokens").text
    repo.stage({".gitignore": "brand.js"})
    listed = call(repo, "list_tokens").text
    assert "#111111" in listed and "#abcdef" not in listed
