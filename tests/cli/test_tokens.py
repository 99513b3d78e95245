import json

from tests.support.design import SEMANTIC, V3, manifest


def test_it_shows_each_token_with_its_dark_value_and_place(repo):
    repo.write(SEMANTIC)
    rows = [line.split() for line in repo.gate("tokens").stdout.splitlines()]
    assert rows[:2] == [[".:", "Tailwind", "4", "in", "src/index.css"], ["color", "(6)"]]
    assert ["background", "#ffffff", "dark", "#0a0a0a", "src/index.css:5"] in rows
    assert "red-500" in repo.gate("tokens", "--defaults").stdout


def test_json_for_one_path(repo):
    repo.write({f"a/{path}": text for path, text in V3.items()} | {"b/package.json": manifest(tailwindcss="4")})
    (app,) = json.loads(repo.gate("tokens", ".", "--format", "json", cwd="a").stdout)
    token = {
        "kind": "color",
        "name": "brand",
        "value": "#1e3a8a",
        "dark": None,
        "path": "a/tailwind.config.js",
        "line": 2,
    }
    assert (app["app"], app["tailwind"], app["tokens"]) == ("a", 3, [token])


def test_no_tokens_and_a_missing_file_are_explained(repo):
    assert "No design tokens found" in repo.gate("tokens").stdout
    repo.write({"gate.toml": 'design.tokens = "look.json"', "a.tsx": ""})
    for command in (["tokens"], ["run", "--all"]):
        done = repo.gate(*command)
        assert done.returncode == 2 and "look.json does not exist" in done.stderr


def test_a_run_says_once_what_could_not_be_read(repo):
    config = {"tailwind.config.js": 'module.exports = { presets: [require("@vendor/preset")] }'}
    repo.stage(V3 | config | {"src/A.tsx": "", "src/B.tsx": ""})
    assert repo.gate("run", "--only", "design").stdout.count("its preset from @vendor/preset") == 1
