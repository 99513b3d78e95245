import json
import textwrap

import pytest

from gate.cli._setup.hooks import plan_hook
from gate.cli._setup.lines import hook_lines
from gate.cli._setup.own_gate import find_own_gate
from gate.cli._setup.source import Source
from gate.cli._setup.steps import Reach
from gate.vcs.git import Repository
from gate.vcs.snapshot import Snapshot
from tests.support.commits import install_hook, without_gate

SOURCE = Source("https://example.invalid/gate.git")
MANIFEST = json.dumps({"devDependencies": {"gate": "git+https://example.invalid/gate.git#v1"}})
BERRY = {"yarn.lock": "\n__metadata:\n"}
# As 0.1.0 and 0.2.0 wrote them.
RELEASED = """\
PATH="$PATH:$(git rev-parse --git-common-dir)/gate/bin"
if ! command -v gate >/dev/null; then
  echo "This repository checks each commit with gate, which is not installed." >&2
  echo "Install it: pipx install git+https://example.invalid/gate.git" >&2
  echo "Then run: gate init" >&2
  exit 1
fi
gate run || exit
"""
ENTRIES = [
    "sh -c '" + RELEASED.replace("gate run || exit\n", f'{call} "$@"') + "' gate"
    for call in ("gate run", "exec gate run")
]
LOCAL_HOOK = "repos:\n- repo: local\n  hooks:\n  - id: gate\n    entry: |\n%s\n"
LEFTHOOK = f"pre-commit:\n  commands:\n    gate:\n      run: |\n{textwrap.indent(RELEASED, ' ' * 8)}"


def own_gate(repo):
    return find_own_gate(Snapshot.of_work_tree(Repository(repo.root)))


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"package.json": MANIFEST}, ("node_modules/.bin/gate", "npm install")),
        (
            {"a b/package.json": MANIFEST, "a b/bun.lock": ""},
            (r"a\ b/node_modules/.bin/gate", r"(cd a\ b && bun install)"),
        ),
        ({"web/package.json": MANIFEST, "package-lock.json": ""}, ("node_modules/.bin/gate", "npm install")),
        ({"web/package.json": MANIFEST, "pnpm-lock.yaml": ""}, ("web/node_modules/.bin/gate", "pnpm install")),
        ({"package.json": MANIFEST} | BERRY, (".pnp.cjs", "yarn install")),
        (
            {"package.json": MANIFEST, ".yarnrc.yml": "nodeLinker: pnpm"} | BERRY,
            ("node_modules/.bin/gate", "yarn install"),
        ),
        ({"package.json": '{"dependencies": {"gate": "^0.3.0"}}'}, None),
        ({"package.json": MANIFEST, "node_modules/gate/package.json": "{}"}, None),
        ({"$(date)/package.json": MANIFEST}, None),
    ],
)
def test_the_projects_own_gate_is_found_and_the_registrys_is_not(repo, files, expected):
    repo.write(files)
    found = own_gate(repo)
    assert (found and (found.mark, found.install)) == expected


def test_the_hook_prefers_the_projects_gate_and_says_how_to_get_it(repo):
    repo.write({"package.json": MANIFEST})
    lines = hook_lines(own_gate(repo))
    done = repo.run("sh", "-c", lines, env=without_gate())
    assert done.returncode == 1 and "Install it: npm install\n" in done.stderr
    for path in (".git/gate/bin/gate", "node_modules/.bin/gate"):
        install_hook(repo, f"#!/bin/sh\necho {path}\n", path)
        assert repo.run("sh", "-c", lines, env=without_gate()).stdout.strip() == path


def test_the_lines_have_no_double_quotes_which_lefthook_drops_on_windows(repo):
    repo.write({"package.json": MANIFEST})
    assert '"' not in hook_lines(own_gate(repo)) + hook_lines(SOURCE) + hook_lines(None)


@pytest.mark.parametrize(
    ("path", "text"),
    [
        (".git/hooks/pre-commit", f"#!/bin/sh\n# Ours.\n{RELEASED}"),
        (".husky/pre-commit", f"# Ours.\n{RELEASED}"),
        ("lefthook.yml", f"# Ours.\n{LEFTHOOK}".replace("\n", "\r\n")),
        *((".pre-commit-config.yaml", "# Ours.\n" + LOCAL_HOOK % textwrap.indent(it, " " * 6)) for it in ENTRIES),
        ("prek.toml", f"# Ours.\n[[repos]]\n[[repos.hooks]]\nentry = {json.dumps(ENTRIES[1])}\n"),
    ],
)
def test_the_lines_of_earlier_releases_are_upgraded_once_unless_they_were_edited(repo, path, text):
    repository = Repository(repo.root)
    repo.write({path: text.replace("Then run", "Ask Sam, then run")})
    assert plan_hook(repository, SOURCE).text is None
    repo.write({path: text, "package.json": MANIFEST})
    for supply, advice in ((None, f"pipx install {SOURCE.requirement}"), (own_gate(repo), "npm install")):
        plan_hook(repository, supply).apply()
        new = (repo.root / path).read_bytes().decode()
        assert "# Ours." in new and new.count("--path-format") == new.count("gate run") == new.count(advice) == 1
        assert new.count("\r") in (0, new.count("\n"))
        assert plan_hook(repository, supply).text is plan_hook(repository, None).text is None


def test_edited_lines_of_an_earlier_release_still_reach_gate(repo):
    install_hook(repo, f"#!/bin/sh\n{RELEASED.replace('gate run', 'gate run --strict')}")
    (repo.root / ".git/gate").mkdir()
    assert plan_hook(Repository(repo.root), SOURCE).prove().reach is Reach.YES
