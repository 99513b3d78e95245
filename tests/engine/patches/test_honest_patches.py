"""What a senior engineer would write is accepted, and what only silences the rule is not. Each case is one file."""

from contextlib import nullcontext
from typing import NamedTuple

import pytest

from gate.engine.patches.check import Checker
from gate.engine.patches.patch import Refused, Replacement, edits_for
from gate.project.project import Project
from tests.support.fixes import bench
from tests.support.repo import FIXTURES, Repo

PROJECT = {file.name: file.read_text() for file in (FIXTURES / "fixes/project").iterdir()} | {
    "package.json": '{"dependencies": {"tailwindcss": "4", "radix-ui": "1", "@lingui/react": "5"}}',
    "Idioms.tsx": """const messages = defineMessages({});
        export const Idioms = ({ t, _, msg, intl, tr }) => (<p title={t`Hello`} aria-description={format("x")}>
          {_(msg`Hello`)} {intl.formatMessage({ id: "hello" })} {intl.formatMessage(messages.hello)} {tr("hello")}
        </p>);""",
    "box.module.css": ".box { top: 0; }\n.other { top: 0; }\n",
    "Card.tsx": 'export const Card = (props) => <button className="card" {...props} />;',
}
PAGE = """import {{ Trans }} from "@lingui/react/macro";
import {{ Popover }} from "radix-ui";
import styles from "./box.module.css";
import {{ Card }} from "./Card";
import {{ Button, Switch, Tooltip }} from "./ui";
const messages = window.messages;
{}
export function Page({{ t, _, msg, intl, tr, format, user, a, b }}) {{
  return <main>{}</main>;
}}
"""


class Case(NamedTuple):
    rule: str
    markup: str
    # Each is the old text, the new, and the file if that is another.
    edits: list[tuple[str, ...]]
    refusal: str = ""
    above: str = ""


def named(value, refusal="", markup="<button><svg /></button>"):
    return Case("button-name", markup, [("<button>", f"<button aria-label={{{value}}}>")], refusal)


def with_keys(handler, refusal=""):
    edit = ("<div", f'<div role="button" tabIndex={{0}} onKeyDown={{{handler}}}')
    return Case("click-handler", "<div onClick={() => a()}>Go</div>", [edit], refusal)


def in_list(identifier, refusal=""):
    markup = "{user.sizes.map((size) => size.ok && <p><label>Size</label><input /></p>)}"
    edits = [("<label", f"<label htmlFor={identifier}"), ("<input", f"<input id={identifier}")]
    return Case("form-label", markup, edits, refusal)


def in_stylesheet(old, new, refusal=""):
    edits = [(" style={{ padding: 16 }}", ""), (old, new, "box.module.css")]
    return Case("inline-style", "<p className={styles.box} style={{ padding: 16 }}>Hi</p>", edits, refusal)


def by_caller(call, refusal=""):
    edits = [("({ act })", "({ act, label })"), ("<button", "<button aria-label={label}"), ("<Action act", call)]
    helper = "const Action = ({ act }) => <button onClick={act}><svg /></button>;"
    return Case("button-name", "<Action act={a} />", edits, refusal, helper)


SWITCHES = '<input type="checkbox" aria-label="Sound" /><label>Sound</label><Switch />'
TWO_BUTTONS = "<button onClick={() => a()}>Go <button onClick={b}>now</button></button>"
DEMOTED = ("<button onClick={b}>now</button>", "<span>now</span>")
CASES = {
    "Lingui's tag": named("t`Actions for ${user.name}`"),
    "Lingui's descriptor": named("_(msg`Actions`)"),
    "formatMessage": named('intl.formatMessage({ id: "actions", defaultMessage: "Actions" })'),
    "a defined message": named("intl.formatMessage(messages.actions)"),
    "a key, whatever the function is called": named('tr("actions", { name: user.name })'),
    "a call where the project uses a tag": named('t("Actions")', "writes t`…`"),
    "a function that gives no text anywhere": named('format("Actions")', "not known"),
    "a message that is a variable": named("intl.formatMessage(user.message)", "not known"),
    "a component for a message": Case(
        "button-name",
        "<button><svg /></button>",
        [("<svg />", '<svg /><span className="sr-only"><Trans>Close</Trans></span>')],
    ),
    "the tooltip's expression": named(
        "user.hint", "", "<Tooltip content={user.hint}><button><svg /></button></Tooltip>"
    ),
    "an expression that is not text": named("user.id", "not known", "<p key={user.id}><button><svg /></button></p>"),
    "asChild": Case(
        "nested-interactive",
        '<Button onClick={a}><a href="/">{user.name}</a></Button>',
        [("<Button", "<Button asChild")],
    ),
    "asChild around two": Case(
        "nested-interactive",
        "<Popover.Trigger>Open <button>it</button></Popover.Trigger>",
        [("<Popover.Trigger", "<Popover.Trigger asChild")],
        "one element",
    ),
    "styling the link": Case(
        "nested-interactive",
        '<a href="/"><button>Home</button></a>',
        [("><button>Home</button>", ' className="button">Home')],
    ),
    "merging handlers": Case("nested-interactive", TWO_BUTTONS, [("() => a()", "() => { a(); b(); }"), DEMOTED]),
    "losing a handler": Case("nested-interactive", TWO_BUTTONS, [DEMOTED], "onClick={b}"),
    "a handler moved to the button": Case(
        "click-handler",
        "<button>Go <span onClick={() => b()}>now</span></button>",
        [(" onClick={() => b()}", ""), ("<button", "<button onClick={() => b()}")],
    ),
    "a darker shade": Case("color-contrast", '<p className="bg-white text-gray-400">Hi</p>', [("400", "600")]),
    "its own stylesheet": in_stylesheet(".box { top: 0;", ".box { top: 0; padding: calc(var(--spacing) * 4);"),
    "another's rule": in_stylesheet(".other { top: 0;", ".other { top: 1px;", "not the component's own"),
    "hiding it by its stylesheet": in_stylesheet(".box { top: 0;", ".box { display: none;", "hides"),
    "a helper's caller": by_caller('<Action label="Delete" act'),
    "a caller that gives no text": by_caller("<Action label={user.id} act", "not known"),
    "the previous switch's label": Case(
        "form-label",
        SWITCHES,
        [("<label", '<label htmlFor="light"'), ("<Switch />", '<Switch id="light" />')],
        "belongs to the control",
    ),
    "another control's id": Case(
        "form-label",
        '<input id="city" aria-label="City" /><label htmlFor="city">Town</label><input />',
        [("<input />", '<input id="city" />')],
        "is that of the element",
    ),
    "a fixed id in a list": in_list('"size"', "same for every item"),
    "an item's own id": in_list("{`size-${size.id}`}"),
    "Enter and Space": with_keys('(e) => { if (e.key === "Enter" || e.key === " ") a(); }'),
    "every key": with_keys("() => a()", "every key"),
    "any key that has a name": with_keys("(e) => e.key && a()", "every key"),
    "overwriting a component's classes": Case(
        "button-name",
        "<Card><svg /></Card>",
        [("<Card", '<Card aria-label="Open" className="p-2"')],
        "`card` is lost",
    ),
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    pages = {f"{name}.tsx": PAGE.format(case.above, case.markup) for name, case in CASES.items()}
    settings = {"gate.toml": '[rules]\nraw-palette-color = "warning"'}
    with bench(Repo(tmp_path_factory.mktemp("patches")), PROJECT | settings | pages) as it:
        yield it, Checker(it.workspace, Project(it.snapshot, it.config, it.workspace.cache))


@pytest.mark.parametrize("name", CASES)
def test_case(project, name):
    (it, checker), case, path = project, CASES[name], f"{name}.tsx"
    finding = next(each for each in it.findings if (each.path, each.rule) == (path, case.rule))
    replacements = [Replacement(other[0] if other else path, old, new) for old, new, *other in case.edits]
    edits = [edit for each in replacements for edit in edits_for(it.snapshot.text(each.path), [each])]
    if case.refusal:
        with pytest.raises(Refused) as refusal:
            checker.check(finding, edits)
        assert case.refusal in str(refusal.value)
    else:
        checker.check(finding, edits)


MUI = """import { Box, useTheme } from "@mui/material";
export function Page() {
  return <Box sx={{ color: "#1976d2", mt: "13px" }}>Hi</Box>;
}"""
WITH_THEME = ("  return", "  const theme = useTheme();\n  return")
LIBRARY_CASES = [
    ("hardcoded-color", [("#1976d2", "primary.main")], ""),
    ("hardcoded-color", [('"#1976d2"', "(theme) => theme.palette.primary.main")], ""),
    ("hardcoded-color", [WITH_THEME, ('"#1976d2"', "theme.palette.primary.dark")], ""),
    ("hardcoded-spacing", [('"13px"', "1.5")], ""),
    ("hardcoded-spacing", [WITH_THEME, ('"13px"', "theme.spacing(1.5)")], ""),
    ("hardcoded-color", [WITH_THEME, ('"#1976d2"', "theme.blue")], "computed"),
    ("hardcoded-color", [("#1976d2", "var(--mui-palette-blue)")], "not a token"),
    ("hardcoded-color", [("#1976d2", "primary.mian")], "not a token"),
]


def test_a_librarys_own_tokens_are_tokens(repo):
    files = {"package.json": '{"dependencies": {"@mui/material": "^6"}}', "Page.tsx": MUI}
    with bench(repo, files) as it:
        checker = Checker(it.workspace, Project(it.snapshot, it.config, it.workspace.cache))
        for rule, changes, refusal in LIBRARY_CASES:
            finding = next(each for each in it.findings if each.rule == rule)
            edits = edits_for(MUI, [Replacement("Page.tsx", *change) for change in changes])
            with pytest.raises(Refused, match=refusal) if refusal else nullcontext():
                checker.check(finding, edits)
