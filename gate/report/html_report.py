"""The report as one page that needs nothing but itself."""

import base64
import hashlib
import re
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from importlib.resources import files

from jinja2 import Environment, FunctionLoader, StrictUndefined, Template
from markupsafe import Markup, escape

from gate.core.errors import Unreadable
from gate.core.finding import Finding
from gate.core.result import Result
from gate.core.rule import Rule
from gate.report import backlog, loosened, wording
from gate.report.bundle_picture import picture
from gate.report.excerpt import Excerpt, excerpt
from gate.report.perf_history import history_figure
from gate.report.safe_text import CODE_SPAN, shortened, visible
from gate.report.tables import backlog_tables, bundle_tables, by_folder, overview_tables
from gate.vcs.snapshot import Snapshot

_LINES_AROUND = 2


def render(result: Result, rules: Mapping[str, Rule], snapshot: Snapshot) -> str:
    @lru_cache(maxsize=16)
    def lines_of(path: str) -> list[str]:
        try:
            return snapshot.text(path).removesuffix("\n").split("\n")
        except Unreadable:
            return []

    folders = by_folder(result.findings)
    body = _template("report.html").render(
        result=result,
        rules=rules,
        wording=wording,
        loosened=loosened,
        overview=[*overview_tables(result), *backlog_tables(result)],
        releases=backlog.by_release(result),
        bundle_tables=bundle_tables(result),
        bundle_picture=Markup(picture(result.bundle) if result.bundle else ""),
        perf_history=Markup(history_figure(snapshot)),
        filters={
            "level": Counter(map(wording.label, result.findings)),
            "rule": Counter(finding.rule for finding in result.findings),
            "folder": {folder: len(group) for folder, group in folders.items()},
            "owner": {owner: len(group) for owner, group in backlog.by_owner(result).items()},
        },
        owners=lambda finding: ", ".join(backlog.owners(result, finding)),
        folder_of={finding.path: folder for folder, group in folders.items() for finding in group},
        code=lambda finding: _code(finding, lines_of(finding.path)),
    )
    return page(wording.verdict(result), body, _asset("report.js") if result.findings else "")


def page(title: str, body_html: str, script: str = "") -> str:
    """A whole page around HTML that is already safe and starts with an `h1`. No other script can run in it."""
    return _template("shell.html").render(
        title=title,
        body=Markup(body_html),
        style=Markup(_asset("report.css")),
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _code(finding: Finding, lines: list[str]) -> list[tuple[int, Excerpt]]:
    if not finding.source_line.strip():
        return []
    around = range(max(finding.line - _LINES_AROUND, 1), min(finding.line + _LINES_AROUND, len(lines)) + 1)
    shown = {number: Excerpt(shortened(lines[number - 1], 200), "", "") for number in around}
    return sorted((shown | {finding.line: excerpt(finding)}).items())


def _as_text(value: object) -> object:
    if not isinstance(value, str) or isinstance(value, Markup):
        return value
    # The page may be written to a CI log, where these would start a command.
    return Markup(str(escape(visible(value))).replace("::", ":&#58;").replace("##", "#&#35;"))


def _with_code(text: str) -> Markup:
    parts = enumerate(escape(_as_text(part)) for part in CODE_SPAN.split(text))
    return Markup().join(Markup("<code>{}</code>").format(part) if number % 2 else part for number, part in parts)


def _template(name: str) -> Template:
    environment = Environment(
        loader=FunctionLoader(_asset),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_as_text,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["with_code"] = _with_code
    environment.tests["colour"] = re.compile(r"#[0-9a-fA-F]{3,8}").fullmatch
    return environment.get_template(name)


def _asset(name: str) -> str:
    return files("gate.report").joinpath("page", name).read_text("utf-8")
