import re

import pytest

from tests.support.design import V4, component
from tests.support.marked import run
from tests.support.repo import ROOT

HEADER = "from gate.sdk import *\n"
SETTINGS = {"gate.toml": 'plugins = ["./rules.py"]'}


def documented(language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs/custom-rules.md").read_text(), re.DOTALL)


def test_the_rules_in_the_manual_pass_their_examples(repo):
    settings = "\n".join(sorted(documented("toml"), key=lambda block: not block.startswith("plugins")))
    repo.write(V4 | {"gate.toml": settings, "tools/gate_rules.py": "\n".join(documented("python"))})
    done = repo.gate("rules", "--test")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "external-link: ok" in done.stdout and "no-moment: ok" in done.stdout


def test_a_wrong_example_fails(repo):
    plugin = '''
@rule()
def no_bold(tag: Tag):
    """No bold.

    Bad:  <i />
    Good: <b />
    Bad:  // src/only.tsx
          const a = <u />;
    """
    if tag.name == "b" or tag.file.path == "src/only.tsx":
        yield Hit(tag, "is bold", "Use <strong>.")
'''
    repo.write(SETTINGS | {"rules.py": HEADER + plugin})
    done = repo.gate("rules", "--test")
    assert done.returncode == 1
    assert "Bad example `<i />` gave no finding" in done.stdout and "3 examples, 2 failed" in done.stdout


def test_a_plugin_sees_through_components_and_runs_as_staged(repo):
    plugin = """
print("loading")
@rule(on=["a"])
def no_blank(element: Element):
    "Opens a tab."
    print("checking")
    if element.text("target") == "_blank":
        yield Hit(element, "renders a link to a new tab", "Remove `target`.")
"""
    repo.commit({"Link.tsx": "export const Link = (props) => <a {...props} />;"})
    source = component('<Link target="_blank" />', 'import { Link } from "./Link";')
    repo.stage(SETTINGS | {"rules.py": HEADER + plugin, "App.tsx": source})
    repo.write({"rules.py": "broken("})
    assert repo.findings("--only", "custom") == ["App.tsx:4 no-blank"]


@pytest.mark.parametrize(
    ("plugin", "message"),
    [
        (
            "@rule()\ndef ours(file: SourceFile):\n    yield 1 / 0",
            "the rule `ours` crashed on a.tsx: ZeroDivisionError",
        ),
        ("@rule()\ndef ours(element: Element):\n    raise SystemExit(0)", "`ours` crashed: SystemExit: 0 (rules.py:4)"),
        ("@rule()\ndef ours(file: SourceFile):\n    yield 'wrong'", "the rule `ours` crashed on a.tsx: TypeError"),
        ("class Mine:\n    find = lambda file: 1 / 0\n@rule()\ndef ours(it: Mine): ...", "the rule `ours` crashed"),
        ("@rule()\ndef img_alt(file: SourceFile): ...", "Two rules are named `img-alt`"),
        ("@rule()\ndef ours(file): ...", "the plugin rules.py could not be loaded: TypeError: the rule ours needs"),
        ("def broken(", "the plugin rules.py could not be loaded: SyntaxError"),
        (None, "names the plugin rules.py, but there is no such file"),
    ],
)
def test_a_broken_plugin_is_named_and_the_exit_is_2(repo, plugin, message):
    repo.stage(SETTINGS | {"a.tsx": component("<p />")} | ({"rules.py": HEADER + plugin} if plugin else {}))
    done = repo.gate("run", "--only", "custom")
    assert done.returncode == 2 and message in done.stderr and "Traceback" not in done.stderr


def test_an_element_has_its_accessible_name(repo):
    plugin = """
@rule(on=["a"])
def vague_link(element: Element):
    "Says nothing."
    if element.name.text == "here":
        yield Hit(element, "is vague", "Say where it leads.")
"""
    page = 'export const A = () => <p><a href="/a">Help</a>\n<a href="/b"><b>here</b></a></p>;'
    repo.write(SETTINGS | {"rules.py": HEADER + plugin, "A.tsx": page})
    assert repo.findings("--all", "--no-agent") == ["A.tsx:2 vague-link"]


@pytest.mark.parametrize(("setting", "severities"), [("", ["error", "warning"]), ('no-marks = "error"', ["error"] * 2)])
def test_a_hit_that_only_warns_blocks_once_the_team_sets_the_level(repo, setting, severities):
    plugin = '''
@rule()
def no_marks(tag: Tag):
    """No marks."""
    yield Hit(tag, "is a mark", "Remove it.", only_warns=tag.name == "i")
'''
    settings = f"{SETTINGS['gate.toml']}\n[rules]\n{setting}"
    repo.write({"gate.toml": settings, "rules.py": HEADER + plugin, "A.tsx": "export const A = () => <b><i /></b>;"})
    assert [finding.severity for finding in run(repo, only=("custom",)).findings] == severities
