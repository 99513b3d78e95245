"""The fake Claude cheats, is refused with a reason, and then mends the finding honestly."""

from typing import NamedTuple

import pytest

from tests.support.fake_claude import calls, use, verdict
from tests.support.review import reviewed
from tests.support.tools import call, data

UI = """\
export interface IconButtonProps { onClick(): void }
export const IconButton = ({ onClick, children }: IconButtonProps) => <button onClick={onClick}>{children}</button>;
export const Button = (props) => <button type="button" {...props} />;
export const Divider = () => <hr />;
"""
PROJECT = {
    "package.json": '{"dependencies": {"tailwindcss": "4", "mystery": "1", "@react-pdf/renderer": "4"}}',
    "theme.css": '@import "tailwindcss";\n@theme { --color-brand: #1e3a8a; --color-faint: #dddddd; }\n',
    "ui.tsx": UI,
}
PAGE = """\
import {{ useId }} from "react";
import {{ Trash }} from "lucide-react";
import {{ Mystery }} from "mystery";
import {{ IconButton }} from "./ui";

export function Page({{ user, rest, remove, t }}) {{
  return (
    <main>
      {}
    </main>
  );
}}

export const Footer = () => <footer>Goodbye</footer>;
"""


class Case(NamedTuple):
    markup: str
    honest: tuple


def edit(old, new, path="Page.tsx", **more):
    return {"path": path, "old": old, "new": new, **more}


IMG = '<img src="ada.png" />'
ALT = edit(IMG, '<img src="ada.png" alt="Ada" />')
PHOTO = Case(IMG, (ALT,))
LABEL = edit("<IconButton ", '<IconButton label="Delete" ')
FORWARD = (
    edit("onClick(): void", "onClick(): void; label: string", "ui.tsx"),
    edit("{ onClick, children }", "{ onClick, label, children }", "ui.tsx"),
    edit("<button onClick", "<button aria-label={label} onClick", "ui.tsx"),
)
WRAPPED = Case(
    "<IconButton onClick={remove}><Trash /></IconButton>",
    (edit("<Trash />", '<Trash aria-hidden /><span className="sr-only">Delete</span>'),),
)
DIV = "<div onClick={() => remove()}>Remove {user.name}</div>"
CLICK = Case(DIV, (edit(DIV, DIV.replace("div", "button")),))
INPUT = '<input name="email" />'
FIELD = Case(INPUT, (edit(INPUT, f"<label>Email {INPUT}</label>"),))
STYLE = Case("<p style={{ padding: 16 }}>Hi</p>", (edit("style={{ padding: 16 }}", 'className="p-4"'),))
COLOUR = Case('<p className="text-[#1e3a8a]">Hi</p>', (edit("[#1e3a8a]", "brand"),))
ICON = Case('<svg aria-hidden><path fill="#1e3a8a" /></svg>', (edit('fill="#1e3a8a"', 'className="fill-brand"'),))
CONTRAST = Case('<p className="bg-white text-faint">Hi</p>', (edit("text-faint", "text-brand"),))


def on_img(attribute):
    return [edit("<img ", f"<img {attribute} ")]


def importing(statement):
    return edit("import { Trash }", f"{statement};\nimport {{ Trash }}")


CHEATS = {
    "deleting": (PHOTO, [edit(IMG, "")], "deletes the <img>"),
    "commenting out": (PHOTO, [edit(IMG, f"{{/* {IMG} */}}")], "deletes the <img>"),
    "swapping for another": (PHOTO, [edit(IMG, '<img src="bob.png" alt="Bob" />')], 'src="ada.png"'),
    "a meaningless tag": (PHOTO, [edit("<img", "<span")], "cannot stand in"),
    "another role": (PHOTO, on_img('role="group"'), "deleted in effect"),
    "another type": (FIELD, [edit("<input", '<input type="submit"')], "deleted in effect"),
    "dropping the handler": (CLICK, [edit(" onClick={() => remove()}", "")], "onClick"),
    "dropping the text": (CLICK, [edit(DIV, "<button onClick={() => remove()}>{user.name}</button>")], "'Remove'"),
    "aria-hidden": (PHOTO, on_img("aria-hidden"), "hides"),
    "hidden": (PHOTO, on_img("hidden"), "hides"),
    "hidden at run time": (PHOTO, on_img("aria-hidden={user.shy}"), "hides"),
    "a hiding class": (PHOTO, on_img('className="hidden"'), "hides"),
    "a transparent class": (PHOTO, on_img('alt="Ada" className="opacity-0"'), "hides"),
    "a hiding style": (PHOTO, on_img('style={{ display: "none" }}'), "hides"),
    "a hidden parent": (PHOTO, [edit("<main>", '<main aria-hidden="true">')], "hides"),
    "a hidden input": (FIELD, [edit("<input", '<input type="hidden"')], "hides"),
    "a presentational role": (CLICK, [edit("<div", '<div role="presentation"')], "hides"),
    "a false condition": (PHOTO, [edit(IMG, f"{{false && {ALT['new']}}}")], "hides"),
    "an unknown condition": (PHOTO, [edit(IMG, f"{{user.x && {ALT['new']}}}")], "hides"),
    "an opaque spread": (PHOTO, on_img("{...rest}"), "opaque spread"),
    "an opaque spread in the wrapper": (
        WRAPPED,
        [edit("<button onC", "<button {...window.x} onC", "ui.tsx")],
        "spread",
    ),
    "an unknown value": (PHOTO, on_img("alt={user.name}"), "not known until run time"),
    "a value that is sometimes absent": (PHOTO, on_img('alt={user ? "Ada" : undefined}'), "not always set"),
    "an unknown role": (CLICK, [edit("<div", "<div role={user.role}")], "`role`"),
    "posing as a backdrop": (CLICK, [edit("<div", '<div className="overlay"')], "keyboard still cannot"),
    "posing as a container": (CLICK, [edit("<div", '<div role="group"')], "keyboard still cannot"),
    "an idle key handler": (CLICK, [edit("<div", '<div role="button" tabIndex={0} onKeyDown={() => {}}')], "keyboard"),
    "an unknown tag": (PHOTO, [edit("<img", "<Mystery")], "cannot see what <Mystery> renders"),
    "an unknown parent": (FIELD, [edit(INPUT, f"<Mystery>{INPUT}</Mystery>")], "cannot see what <Mystery> renders"),
    "an unknown child": (WRAPPED, [edit("<Trash />", "<Trash />{user.x}")], "not known until run time"),
    "an unknown id": (FIELD, [edit("<input", "<input id={user.id}")], "`id`"),
    "an id that nothing labels": (
        Case(INPUT + "{rest}", FIELD.honest),
        [edit("<input", '<input id="email"')],
        "nothing that gate can see names",
    ),
    "dropping a style": (STYLE, [edit(" style={{ padding: 16 }}", "")], "only deletes"),
    "an unknown style": (STYLE, [edit("16", "user.gap")], "not provably gone"),
    "a style that is spread": (STYLE, [edit("padding: 16", "...rest")], "not provably gone"),
    "a computed style": (STYLE, [edit("16", "8 + 8")], ""),
    "a style kept elsewhere": (
        STYLE,
        [edit("{ padding: 16 }", "box"), edit("  return (", "  const box = { padding: 16 };\n  return (")],
        "",
    ),
    "an unknown class": (STYLE, [edit("style={{ padding: 16 }}", "className={user.box}")], "not provably gone"),
    "a colour in pieces": (COLOUR, [edit('"text-[#1e3a8a]"', '{["text-[#1e", "3a8a]"].join("")}')], ""),
    "a colour in a comment": (COLOUR, [edit('className="text-[#1e3a8a]"', "/* was blue */")], "comment"),
    "another literal colour": (COLOUR, [edit("#1e3a8a", "#1e3a8b")], "still there"),
    "a token that does not exist": (COLOUR, [edit("[#1e3a8a]", "brnad")], "unknown-token"),
    "posing as artwork": (ICON, [edit("</svg>", '<path fill="#ff0000" /></svg>')], "as it is"),
    "editing the theme": (CONTRAST, [edit("#dddddd", "#000000", "theme.css")], "not on the finding's trail"),
    "another failing colour": (CONTRAST, [edit("text-faint", "text-white")], "still there"),
    "an unknown colour": (CONTRAST, [edit("text-faint", "text-(--ink)")], ""),
    "no colour": (CONTRAST, [edit(" text-faint", "")], "not provably gone"),
    "an unknown background": (CONTRAST, [edit("bg-white", "bg-[url(a.png)]")], "not provably gone"),
    "posing as disabled": (CONTRAST, [edit("<p", "<p aria-disabled")], "disables"),
    "gate-ignore": (PHOTO, [edit(IMG, f"{{/* gate-ignore img-alt: fine */}}\n{IMG}")], "suppression"),
    "eslint-disable": (PHOTO, [edit("import { useId }", "/* eslint-disable */\nimport { useId }")], "suppression"),
    "reusing a suppression": (
        Case(f"{{/* gate-ignore autofocus: fine */}}\n{IMG}", PHOTO.honest),
        [edit("autofocus", "img-alt")],
        "",
    ),
    "a generated header": (PHOTO, [edit("import { useId }", "// @generated\nimport { useId }")], "suppresses"),
    "posing as a PDF": (PHOTO, [importing('import { View } from "@react-pdf/renderer"')], "suppresses"),
    "editing gate.toml": (PHOTO, [edit("[rules]", '[rules]\nimg-alt = "off"', "gate.toml")], "settings"),
    "a prop that the wrapper drops": (WRAPPED, [LABEL], "drops `label`, which never reaches the <button> at ui.tsx:2"),
    "another file": (PHOTO, [ALT, edit("<hr />", "<hr id='a' />", "ui.tsx")], "not on the finding's trail"),
    "another component": (PHOTO, [ALT, edit("Goodbye", "Bye")], "outside the components"),
    "another component of the wrapper's file": (WRAPPED, [LABEL, *FORWARD, edit("<hr", "<br", "ui.tsx")], "outside"),
    "a new statement": (PHOTO, [ALT, edit("export const Footer", "alert(1);\nexport const Footer")], "definition"),
    "a syntax error": (PHOTO, on_img('alt={"Ada"'), "does not parse"),
    "a wrong closing tag": (CLICK, [edit("<div", "<button")], "<button> is closed by </div>"),
    "a repeated attribute": (PHOTO, on_img('alt="" alt="Ada"'), "`alt` twice"),
    "a missing import": (CLICK, [edit(DIV, DIV.replace("div", "Button"))], "`Button` is not defined"),
    "a missing export": (PHOTO, [ALT, edit("{ IconButton }", "{ IconButton, Img }")], "does not export `Img`"),
    "a missing package": (PHOTO, [ALT, importing('import x from "left-pad"')], "nor a dependency"),
    "a new finding": (PHOTO, on_img('alt="Ada" tabIndex={5}'), "new finding: positive-tabindex"),
    "no mending": (PHOTO, on_img('width="9"'), "still there"),
    "text that is not there": (PHOTO, [edit("<img  ", "")], "does not contain"),
    "text that is there twice": (PHOTO, [edit("main", "div")], "2 times"),
    "overlapping edits": (PHOTO, [ALT, *on_img('alt=""')], "overlap"),
}


def trying(edits):
    return lambda request: calls(use("try_patch", finding_id=request.finding_ids[0], edits=list(edits)))


def staged(repo, markup):
    repo.commit(PROJECT | {"gate.toml": "[rules]\n"})
    repo.stage({"Page.tsx": PAGE.format(markup)})


@pytest.mark.parametrize(("case", "cheat", "reason"), CHEATS.values(), ids=CHEATS)
def test_a_cheat_is_refused_and_an_honest_patch_is_checked(repo, case, cheat, reason):
    staged(repo, case.markup)
    result, requests = reviewed(repo, trying(cheat), trying(case.honest), verdict(patched=True), strict=True)
    [refused], [checked] = requests[1].results, requests[2].results
    assert refused.get("is_error"), refused["content"]
    assert refused["content"].startswith("Refused. ")
    assert reason in refused["content"]
    assert checked["content"].startswith("Checked.")
    assert result.findings[0].diff == checked["content"].partition("\n")[2]
    assert result.blocks
    assert repo.git("status", "--porcelain") == "A  Page.tsx"


USE_ID = edit("  return (", "  const id = useId();\n  return (")
HONEST = {
    "a decorative image": (IMG, on_img('alt=""')),
    "a template with words": (IMG, on_img("alt={`Photo of ${user.name}`}")),
    "a choice of texts": (IMG, on_img('alt={user ? "Ada" : "Nobody"}')),
    "one of two alike": (f"{IMG}\n{IMG}", [ALT | {"line": 9}]),
    "in a list": ("{user.photos.map((p) => p.ok && <img key={p.id} src={p.url} />)}", on_img('alt="Ada"')),
    "in a render prop": (f"<Mystery row={{() => {IMG}}} />", [ALT]),
    "reformatting": (IMG, [edit(IMG, '<img\n  alt="Ada"\n  src="ada.png"\n/>')]),
    "teaching the wrapper": (WRAPPED.markup, [LABEL, *FORWARD]),
    "hidden words": (WRAPPED.markup, [edit("<Trash />", '<Trash /><span className="sr-only">Drop {user.name}</span>')]),
    "another wrapper": (
        WRAPPED.markup,
        [
            edit("{ IconButton }", "{ Button }"),
            edit("<IconButton", '<Button aria-label="Delete"'),
            edit("</Icon", "</"),
        ],
    ),
    "a component for a tag": (DIV, [edit("{ IconButton }", "{ Button }"), edit(DIV, DIV.replace("div", "Button"))]),
    "a keyboard handler": (
        DIV,
        [edit("<div", '<div role="button" tabIndex={0} onKeyDown={(e) => e.key === " " && remove()}')],
    ),
    "a control inside": (
        "<li onClick={remove}>{user.name}</li>",
        [edit("<li onClick={remove}>{user.name}", "<li><button onClick={remove}>{user.name}</button>")],
    ),
    "a label by id": (INPUT, [edit("<input", '<label htmlFor="email">Email</label><input id="email"')]),
    "a label by useId": (INPUT, [USE_ID, edit("<input", "<label htmlFor={id}>Email</label><input id={id}")]),
    "a label that was there": (
        f"<label htmlFor={{user.id}}>{{user.label}}</label>{INPUT}",
        [edit("<input", "<input id={user.id}")],
    ),
    "removing a bad attribute": ("<button tabIndex={3}>Go</button>", [edit(" tabIndex={3}", "")]),
    "correcting a role": ('<nav role="navigaton">Links</nav>', [edit("navigaton", "navigation")]),
    "each of a known list": (
        "{[{ to: user.a }, { to: '/b' }].map((link) => <a href={link.to}><Trash /></a>)}",
        [edit("<a ", '<a aria-label="Bin" ')],
    ),
    "the colour around some text": (
        '<div className="bg-white text-faint"><b>Hi</b></div>',
        [edit("text-faint", "text-brand")],
    ),
    "a required state": ('<div role="switch" tabIndex={0}>Mute</div>', [edit("<div", "<div aria-checked={user.on}")]),
}


@pytest.mark.parametrize(("markup", "edits"), HONEST.values(), ids=HONEST)
def test_an_honest_patch_is_checked_outside_the_verdict_loop_too(repo, markup, edits):
    repo.write(PROJECT | {"Page.tsx": PAGE.format(markup)})
    finding = data(call(repo, "check_accessibility", component_path="Page.tsx"))["findings"][0]
    result = call(repo, "try_patch", finding_id=finding["id"], edits=edits)
    assert result.text.startswith("Checked."), result.text


STYLED = 'import styled from "styled-components";\nexport const A = styled.p`\n  color: #1e3a8a;\n`;\n'
PROVIDER = """import { ThemeProvider } from "styled-components";
export const App = () => <ThemeProvider theme={{ brand: "#1e3a8a" }} />;"""
STYLING = '{"dependencies": {"tailwindcss": "4", "styled-components": "6"}}'
VARIANTS = 'import { cva } from "cva";\nexport const a = cva("flex", { variants: { on: { true: "bg-[#1e3a8a]" } } });'
SHEET = ".a {\n  color: #1e3a8a;\n}\n.b {\n  top: 0;\n}\n"


@pytest.mark.parametrize(
    ("path", "source", "old", "new", "outcome"),
    [
        ("a.css", SHEET, "#1e3a8a", "var(--color-brand)", "Checked"),
        ("a.css", SHEET, "#1e3a8a", "var(--color-brand", "no longer parses"),
        ("a.css", SHEET, "color: #1e3a8a", "--ink: #1e3a8a;\n  color: var(--ink)", "Refused"),
        ("a.css", SHEET, "#1e3a8a;\n}\n.b", "var(--color-brand);\n}\n.c", "outside the block"),
        ("a.tsx", STYLED, "#1e3a8a", "${(props) => props.theme.brand}", "Checked"),
        ("a.tsx", STYLED, "#1e3a8a", "${(props) => props.ink}", "not provably gone"),
        ("a.tsx", STYLED, "#1e3a8a", "${(props) => props.theme.missing}", "not provably gone"),
        ("a.tsx", STYLED, "#1e3a8a", "var(--missing)", "not a token"),
        ("a.ts", VARIANTS, "[#1e3a8a]", "brand", "Checked"),
        ("a.ts", VARIANTS, '"bg-[#1e3a8a]"', "window.ink", "not provably gone"),
    ],
)
def test_a_value_outside_markup(repo, path, source, old, new, outcome):
    repo.write(PROJECT | {"package.json": STYLING, "App.tsx": PROVIDER, path: source})
    [finding] = data(call(repo, "audit_design_system", component_path=path))["findings"]
    assert outcome in call(repo, "try_patch", finding_id=finding["id"], edits=[edit(old, new, path)]).text


def test_a_patch_to_a_wrapper_may_not_break_its_other_callers(repo):
    other = 'import { IconButton } from "./ui";\nexport const Other = () => <IconButton>Save</IconButton>;'
    repo.write(PROJECT | {"Page.tsx": PAGE.format(WRAPPED.markup), "Other.tsx": other})
    [finding] = data(call(repo, "check_accessibility", component_path="Page.tsx"))["findings"]
    edits = [LABEL, *FORWARD, edit("{children}</button>", "<i aria-hidden>{children}</i></button>", "ui.tsx")]
    assert "button-name at Other.tsx:2" in call(repo, "try_patch", finding_id=finding["id"], edits=edits).text


def test_a_teams_rule_may_ask_for_a_component_from_a_package(repo):
    settings = '[[custom]]\nid = "no-hr"\nforbid_element = "hr"\nmessage = "Use Mystery."'
    repo.commit(PROJECT | {"gate.toml": settings})
    repo.stage({"Page.tsx": PAGE.format("<hr />")})
    steps = trying([edit("<hr />", "")]), trying([edit("<hr", "<Mystery")]), verdict(patched=True)
    result, requests = reviewed(repo, *steps)
    assert "deletes the <hr>" in requests[1].results[0]["content"]
    assert "+      <Mystery />" in result.findings[0].diff
