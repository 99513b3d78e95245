import json
import re
import unicodedata
from html import unescape

import pytest
from markdown_it import MarkdownIt

from gate.cli._output import Reports
from gate.core.config import Config
from gate.engine.workspace import Workspace
from gate.report import markdown
from gate.report.safe_text import json_text, plain
from gate.report.safe_text import markdown as escaped
from gate.vcs.snapshot import Snapshot
from tests.support.results import ACTIVE, active_result


@pytest.mark.parametrize("name", ["text", "json", "sarif", "github", "gitlab", "markdown", "html"])
def test_no_report_can_move_the_cursor_or_issue_a_workflow_command(repo, capsys, name):
    with Workspace(repo.root) as workspace:
        Reports(active_result(), workspace, Snapshot(workspace.repository, "commit"), Config()).write(name, [])
    report = capsys.readouterr().out
    assert "onerror" in report
    assert {c for c in report if unicodedata.category(c) in ("Cc", "Cf", "Cs", "Zl")} == {"\n"}
    assert "##[" not in report
    commands = [line for line in report.splitlines() if line.lstrip().startswith("::")]
    assert bool(commands) == (name == "github")
    assert all(re.match(r"::(error|warning|notice) (file|title)=", command) for command in commands)


def test_the_summary_renders_no_markup_from_its_text():
    page = MarkdownIt("js-default", {"html": True}).render(markdown.render(active_result()))
    own = {"h2", "h3", "p", "strong", "code", "table", "thead", "tbody", "tr", "th", "td", "ul", "li"}
    assert set(re.findall(r"<(\w+)", page)) <= own
    assert "https://" not in page


@pytest.mark.parametrize(
    "text", ["# a", "- a", "1. a", "*a* _b_ ~~c~~ $d$", "[a](b) <b> &amp; \\ |", "app/[id]/a.tsx:3"]
)
def test_markdown_shows_the_text_unchanged(text):
    assert unescape(MarkdownIt().render(escaped(text))) == f"<p>{text}</p>\n"


def test_harmless_text_is_left_alone():
    text = "é 日本語 👩‍💻\n\ta::before ## [x]"
    assert plain(text) == text


def test_json_keeps_the_exact_text():
    assert json.loads(json_text([ACTIVE, "###[a]"])) == [ACTIVE, "###[a]"]
