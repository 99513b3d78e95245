import pytest

from tests.support.tools import call

KEY = "-----BEGIN RSA PRIVATE " + "KEY-----\n" + "HUSH" * 16
SECRETS = [".env", "web/.ENV.local", ".envrc", "prod.env", "tls/site.pem", "id_ed25519", ".npmrc", "secrets.yml"]
SECRETS += [".aws/config", "serviceAccountKey.json", "client_secret_1.json"]


@pytest.fixture
def hostile(repo, tmp_path):
    (tmp_path / "outside.txt").write_text("HUSH")
    repo.write({".gitignore": "*.local\nbuild/", "forced.local": "HUSH", "build/out.js": "HUSH", "notes.txt": KEY})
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
    assert call(hostile, "read_file", path="notes.txt").is_error
    assert call(hostile, "search_code", pattern="HUSH").text == "No line matches."
    assert call(hostile, "list_files").text.split() == [".gitignore", "notes.txt"]


def test_source_that_only_sounds_secret_is_read(repo):
    files = ["src/credentials.tsx", "src/secrets/Form.tsx", "src/env.ts", "app/[key]/a b.tsx", ":odd.ts"]
    repo.write(dict.fromkeys(files, 'placeholder = "-----BEGIN PRIVATE KEY-----"'))
    for path in [*files, str(repo.root / files[0]), f"./src/../{files[0]}"]:
        assert not call(repo, "read_file", path=path).is_error, path


def test_a_rendered_value_does_not_come_from_a_withheld_file(repo):
    page = 'import a from "./secrets.json";\nimport b from "./words.json";\nexport const A = () => <p>{a.x}{b.x}</p>;'
    repo.write({"A.tsx": page, "secrets.json": '{"x": "HUSH"}', "words.json": '{"x": "Hello"}'})
    assert call(repo, "render_component", component_path="A.tsx").text.endswith('\n    ?\n    "Hello"')
