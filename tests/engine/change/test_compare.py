import random

import pytest

from gate.report.fingerprints import fingerprinted
from tests.support.exactness import FullAudits, comparable
from tests.support.marked import TAILWIND, places, staged


def page(*lines, name="Page"):
    return (
        f"export function {name}() {{\n  return (<div>\n"
        + "".join(f"    {line}\n" for line in lines)
        + "  </div>);\n}\n"
    )


A, B, TEXT = '<img src="a.png" />', '<img src="b.png" />', "<p>Text</p>"
MENDED = '<img src="a.png" alt="A" />'
BUTTON = "<button onClick={remove}><svg /></button>"

SAME = {
    "shifted": ([A], [TEXT, TEXT, A]),
    "reformatted": ([A], ["<img", "  src={'a.png'}", "/>"]),
    "reordered": ([A, TEXT, B], [B, TEXT, A]),
    "moved past a look-alike": ([A, '<img src="c.png" alt="C" />'], ['<img src="c.png" alt="C" />', TEXT, A]),
    "wrapped": ([A], ["<section>", f"  {A}", "</section>"]),
    "restyled": ([A], ['<img src="a.png" className="round" width={4} loading="lazy" />']),
    "a variable renamed": (["<img src={photo} />"], ["<img src={user.photo} />"]),
    "its handler edited": ([BUTTON], ["<button onClick={() => remove(id)}><svg /></button>"]),
    "rewired": (
        ['<input className="wide" placeholder="Title" value={title} onChange={setTitle} />'],
        ['<input className="wide" placeholder="Title or id" value={query} onChange={search} />'],
    ),
    "two handlers renamed": (
        ["<button onClick={a}><svg /></button>", "<button onClick={b}><svg /></button>"],
        ["<button onClick={handleDelete}><svg /></button>", "<button onClick={handleEdit}><svg /></button>"],
    ),
    "every variable renamed": (["<div onClick={open}>{title}</div>"], ["<div onClick={show}>{name}</div>"]),
    "folded into a list": (['<a href="/a" />', '<a href="/b" />'], ["{links.map((link) => <a href={link} />)}"]),
    "its words edited": (
        ['<div className="row" onClick={a}>Hint</div>'],
        ['<div className="row" onClick={b}>Tip</div>'],
    ),
    "a typo mended": (['<input placeholder="Serach" />'], ['<input placeholder="Search" />']),
    "a typo mended in an address": (['<a href="/setings" />'], ['<a href="/settings" />']),
    "its wording translated": (['<input placeholder="City" />'], ['<input placeholder={t("city")} />']),
    "its picture converted and moved": (['<img src="/img/lake.png" />'], ['<img src="/assets/lake.webp" />']),
    "the holder of its picture renamed": (["<img src={user.avatar} />"], ["<img src={member.avatar} />"]),
    "a property renamed": (["<img src={user.avatar} />"], ["<img src={user.photo} />"]),
    "split into branches": (['<img src={on ? "a.png" : "b.png"} />'], [f"{{on ? {A} : {B}}}"]),
    "split by opposite tests": (['<img src={on ? "a.png" : "b.png"} />'], [f"{{on && {A}}}", f"{{!on && {B}}}"]),
    "split by kind": (
        ["<input />"],
        ['{kind === "url" && <input type="url" />}', '{kind === "tel" && <input type="tel" />}'],
    ),
    "branches joined": ([f"{{on ? {A} : {B}}}"], ['<img src={on ? "a.png" : "b.png"} />']),
    "joined with a sound branch": ([f"{{on ? {MENDED} : {B}}}"], ['<img src={on ? "a.png" : "b.png"} />']),
    "swapped with its sound twin": ([A, TEXT, MENDED], [MENDED, TEXT, A]),
    "moved past others and edited": (
        ['<input name="city" value={a} />', TEXT, "<hr />"],
        [TEXT, "<hr />", '<input name="city" value={a} required />'],
    ),
    "its section swapped with one like it": (
        ["<p>Name<input /></p>", "<label>City<input /></label>"],
        ["<label>City<input /></label>", "<p>Name<input /></p>"],
    ),
    "one of two twins removed": ([A, TEXT, A], [TEXT, A]),
}
NEW = {
    "added": ([A], [A, B], 4),
    "a twin added above": ([TEXT, A], [A, TEXT, A], 3),
    "a twin added below": ([A, TEXT], [A, TEXT, A], 5),
    "replaced by another": ([A], [B], 3),
    "mended, and another added beside it": ([A], [MENDED, B], 4),
    "mended, and its twin added elsewhere": ([A, TEXT], [MENDED, TEXT, A], 5),
    "a button swapped": (
        [BUTTON],
        ['<button onClick={remove} aria-label="Remove"><svg /></button>', "<button onClick={edit}><svg /></button>"],
        4,
    ),
    "another picture": (["<img src={user.avatar} />"], ["<img src={post.chart} />"], 3),
    "another picture with the same settings": (
        ['<img className="round" loading="lazy" src={props.user.avatar} />'],
        ['<img className="round" loading="lazy" src={props.post.chart} />'],
        3,
    ),
    "another picture of a set": (['<img src="/icon-home.svg" />'], ['<img src="/icon-cart.svg" />'], 3),
    "another field": (['<input placeholder="Search" />'], ['<input placeholder="Email" />'], 3),
    "another picture in a new branch": (["<img src={a} />"], ["{a ? <img src={a} />", f": {B}}}"], 4),
    "copied into a branch that was there": ([f"{{on ? {A}", f": {TEXT}}}"], [f"{{on ? {A}", f": {A}}}"], 4),
    "copied under a test of its own": ([f"{{a && {A}}}"], [f"{{a && {A}}}", f"{{b && {A}}}"], 4),
    "its label taken away and given to its twin": (
        ["<label>Name<input /></label>", TEXT, "<input />"],
        ["<input />", TEXT, "<label>City<input /></label>"],
        3,
    ),
    "broken": ([MENDED], [A], 3),
}


@pytest.mark.parametrize(("before", "after"), SAME.values(), ids=SAME)
def test_an_old_finding_does_not_block(repo, before, after):
    repo.commit({"A.tsx": page(*before)})
    result = staged(repo, {"A.tsx": page(*after)})
    assert places(result) == []
    assert result.existing > 0


@pytest.mark.parametrize(("before", "after", "line"), NEW.values(), ids=NEW)
def test_a_new_finding_is_blamed_on_its_own_line(repo, before, after, line):
    repo.commit({"A.tsx": page(*before)})
    assert [finding.line for finding in staged(repo, {"A.tsx": page(*after)}).findings] == [line]


def test_a_renamed_and_edited_file_keeps_its_old_findings(repo):
    filler = [f"<p>Line {n}</p>" for n in range(8)]
    repo.commit({"A.jsx": page(*filler, A)})
    assert places(staged(repo, {"A.jsx": None, "ui/B.tsx": page(A, *filler, A)})) == ["ui/B.tsx:3 img-alt"]


def test_an_extracted_component_keeps_its_old_findings(repo):
    field = '<input name="city" placeholder="City" value={%s} />'
    repo.commit({"A.tsx": page(A, field % "form.city")})
    assert places(staged(repo, {"A.tsx": page(TEXT), "B.tsx": page(A, field % "city", name="B")})) == []


def test_extraction_may_turn_expressions_into_props(repo):
    repo.commit({"A.tsx": page("<img src={u.photo} />", "<button onClick={() => p.remove(u.id)}><svg /></button>")})
    row = page("<img src={user.photo} />", "<button onClick={onRemove}><svg /></button>", name="Row")
    assert places(staged(repo, {"A.tsx": page(TEXT), "Row.tsx": row})) == []


def test_what_replaces_an_element_in_its_place_may_name_its_props_freely(repo):
    repo.commit({"A.tsx": page(TEXT, "<img src={p.src} />", TEXT)})
    after = {"A.tsx": page(TEXT, "<Row url={p.src} />", TEXT), "Row.tsx": page("<img src={url} />", name="Row")}
    assert places(staged(repo, after)) == []


def test_an_unrelated_control_in_another_file_is_not_an_extraction(repo):
    repo.commit({"A.tsx": page(BUTTON, "<img src={logo} />")})
    other = page("<button onClick={edit}><svg /></button>", "<img src={banner} />", name="B")
    assert len(staged(repo, {"A.tsx": page(TEXT), "B.tsx": other}).findings) == 2


@pytest.mark.parametrize(("now", "is_new"), [("text-faint", False), ("text-[#888]", False), ("text-[#eee]", True)])
def test_old_low_contrast_is_new_only_if_it_gets_worse(repo, now, is_new):
    theme = {"src/index.css": '@import "tailwindcss";\n@theme { --color-faint: #aaa; }'}
    repo.commit(TAILWIND | theme | {"src/A.tsx": page('<p className="bg-white text-[#aaa]">Text</p>')})
    assert bool(staged(repo, {"src/A.tsx": page(f'<p className="bg-white {now}">Text</p>')}).findings) is is_new


@pytest.mark.parametrize(
    ("now", "fall"),
    [
        ("text-[#eee] dark:text-white", "its contrast from 2.32:1 to 1.16:1"),
        ("text-[#aaa] dark:text-[#111]", "its contrast in the dark theme from a pass to 1.11:1"),
    ],
)
def test_contrast_that_blocks_again_says_what_got_worse(repo, now, fall):
    text = '<p className="bg-white dark:bg-black %s">Text</p>'
    repo.commit(TAILWIND | {"src/A.tsx": page(text % "text-[#aaa] dark:text-white")})
    [finding] = staged(repo, {"src/A.tsx": page(text % now)}).findings
    assert finding.message.endswith(f"It failed before too, but this change lowers {fall}")


def test_a_copy_is_new(repo):
    repo.commit({"A.tsx": page(A)})
    assert places(staged(repo, {"B.tsx": page(A)})) == ["B.tsx:3 img-alt"]


def test_removing_one_defect_does_not_pay_for_another_in_a_different_file(repo):
    repo.commit({"A.tsx": page(A), "B.tsx": page(TEXT)})
    result = staged(repo, {"A.tsx": page(TEXT), "B.tsx": page(B)})
    assert (places(result), result.fixed) == (["B.tsx:3 img-alt"], 1)


def test_an_old_inline_style_survives_edits_around_it(repo):
    repo.commit(TAILWIND | {"src/A.tsx": page('<p style={{ display: "flex", fontWeight: 700, width: a }} />')})
    edited = {"src/A.tsx": page('<p id="x" style={{ display: "flex", width: b }} />')}
    assert places(staged(repo, edited, only=("design",))) == []


def test_adopting_tailwind_makes_no_old_style_new(repo):
    style = '<p style={{ display: "flex" }} />'
    repo.commit({"src/A.tsx": page(style), "src/B.tsx": page(style)})
    assert places(staged(repo, TAILWIND | {"src/A.tsx": page(TEXT, style)}, only=("design",))) == []


def test_turning_a_rule_on_makes_no_old_finding_new(repo):
    field = '<input aria-label="Name" autoFocus />'
    repo.commit({"A.tsx": page(field)})
    result = staged(repo, {"gate.toml": '[rules]\nautofocus = "error"', "A.tsx": page(TEXT, field)})
    assert (places(result), result.existing) == ([], 1)


def test_mending_a_file_that_could_not_be_audited_makes_no_old_finding_new(repo):
    repo.commit({"A.tsx": page(A).encode("utf-16")})
    assert places(staged(repo, {"A.tsx": page(A, B)})) == ["A.tsx:4 img-alt"]


def test_an_id_survives_edits_elsewhere(repo):
    repo.commit()
    first = [finding.id for finding in staged(repo, {"A.tsx": page(A, A)}).findings]
    assert [finding.id for finding in staged(repo, {"A.tsx": page(TEXT, A, A)}).findings] == first
    assert len(set(first)) == 2


@pytest.mark.parametrize("seed", range(8))
def test_shuffling_defects_among_files_shows_only_the_planted_one(repo, seed):
    chance = random.Random(seed)
    lines = [f'<img src="{n % 5}.png" />' for n in range(9)] + [f"<p>Line {n}</p>" for n in range(9)]

    def spread():
        chance.shuffle(lines)
        return {f"F{n}.tsx": page(*lines[n::3]) for n in range(3)}

    repo.commit(spread())
    lines.append('<img src="planted.png" />')
    assert [finding.source_line.strip() for finding in staged(repo, spread()).findings] == ['<img src="planted.png" />']


def test_ids_and_fingerprints_are_those_that_code_hosts_have_stored(repo):
    repo.commit()
    [(finding, fingerprint)] = fingerprinted(staged(repo, {"A.tsx": page(A)}).findings)
    assert (finding.id, fingerprint) == ("f8c01ba3", "c5e144a5721347f10e9f12c307ee4112")


def test_a_partly_parsed_file_can_be_broken_from_elsewhere(repo):
    page = 'import { Photo } from "./ui";\nexport const A = () => <Photo src="a" />;\nconst broken = (;\n'
    repo.commit({"src/A.tsx": page, "src/ui.tsx": 'export const Photo = (props) => <img alt="" {...props} />;'})
    result = staged(repo, {"src/ui.tsx": "export const Photo = (props) => <img {...props} />;"})
    assert places(result) == ["src/A.tsx:2 img-alt"]
    assert comparable(result.findings) == FullAudits(repo.root).of_staged_change()[0]
