import pytest

from tests.support.design import V4, after_fixes, audit_markup, component

RULE = "inline-style"
IMPORTS = 'import Link from "next/link"; import { Map } from "react-leaflet"; const box = { top: 0 }, SIZE = 4;'


@pytest.mark.parametrize(
    ("markup", "is_reported"),
    [
        ("<p style={{ marginTop: -4 }} />", True),
        ("<p style={{ width: `100%` }} />", True),
        ('<p style={{ ...props.style, "gridTemplateColumns": "1fr 2fr" }} />', True),
        ('<p style={props.on ? { display: "none" } : undefined} />', True),
        ('<p style={{ color: props.on ? "#111" : "#222" }} />', True),
        ("<p style={box} />", True),
        ("<Link style={{ top: 0 }} />", True),
        ("<Map style={{ height: 400 }} />", False),
        ("<p style={{ opacity: props.on ? 1 : 0, width: SIZE }} />", False),
        ('<p style={{ animationDelay: "1s", backgroundImage: "url(/a.png)", color: undefined }} />', False),
        ("<p style={{}} />", False),
        ('<svg style={{ top: 0 }}><path fill="#111" /><path fill="#222" /></svg>', False),
    ],
)
def test_what_is_static(repo, markup, is_reported):
    assert len(audit_markup(repo, markup, RULE, before=IMPORTS)) == is_reported


def test_only_where_there_is_tailwind(repo):
    assert audit_markup(repo, "<p style={{ top: 0 }} />", project={}) == []


def test_a_shorthand_gets_a_class_for_each_side(repo):
    (finding,) = audit_markup(repo, '<p style={{ margin: "8px auto", color: "currentColor" }} />')
    assert finding.fix.startswith("Use `my-2 mx-auto text-current`")


def test_a_style_that_reads_the_variable_it_sets_is_left_alone(repo):
    assert audit_markup(repo, '<p style={{ "--w": width, width: "var(--w)" }} />') == []


def test_spacing_in_a_style_is_one_finding_and_a_z_index_off_the_scale_another(repo):
    finding, layer = audit_markup(repo, "<p style={{ padding: 13, zIndex: 999, lineHeight: 1.3 }} />")
    assert layer.rule == "non-standard-z-index"
    assert finding.fix == "Use `p-3 z-50 leading-[1.3]` in `className`, the nearest match."


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ('<p style={{ display: "flex", padding: 16 }} />', '<p className="flex p-4" />'),
        (
            "<p className='text-sm'\n  style={{ width: \"100%\" }}\n  id='a' />",
            "<p className='text-sm w-full'\n  id='a' />",
        ),
        ('<p style={{ color: "#1e3a8a" } as CSSProperties} className="" />', '<p className="text-brand" />'),
        ("<div><p style={{ marginTop: -8 }} /></div>", '<div><p className="-mt-2" /></div>'),
    ],
)
def test_a_style_becomes_its_classes(repo, markup, expected):
    assert after_fixes(repo, audit_markup(repo, markup)) == component(expected)


@pytest.mark.parametrize(
    ("markup", "css"),
    [
        ('<p className="md:p-2" style={{ paddingTop: 16 }} />', ""),
        ('<p className="hidden" style={{ display: "flex" }} />', ""),
        ('<p className="line-clamp-2" style={{ display: "flex" }} />', ""),
        ('<p className="card" style={{ padding: 16 }} />', ""),
        ('<p className="bg-card" style={{ padding: 16 }} />', ".bg-card { padding: 0 }"),
        ("<p style={{ padding: 16 }} />", "main p { padding-top: 0 }"),
        ("<p className={props.className} style={{ padding: 16 }} />", ""),
        ("<p style={{ padding: 16 }} {...props} />", ""),
        ("<Card style={{ padding: 16 }} />", ""),
        ("<p style={{ padding: 16, width: props.width }} />", ""),
        ("<p style={{ paddingTop: 4, padding: 16 }} />", ""),
        ("<p style={{ padding: 16 /* as the header */ }} />", ""),
        ('<p style={{ padding: "16" }} />', ""),
        ("<p style={{ fontSize: 14 }} />", ""),
        ('<div className="space-y-2"><p style={{ marginTop: 16 }} /></div>', ""),
        ('<div className="[&>p]:p-2"><p style={{ padding: 16 }} /></div>', ""),
    ],
)
def test_no_rewrite_where_the_look_could_change(repo, markup, css):
    found = audit_markup(repo, markup, RULE, V4 | {"src/more.css": css})
    assert [finding.edits for finding in found] == [()]


def test_editing_a_run_time_value_beside_an_old_static_one_blocks_nothing(repo):
    repo.commit(V4 | {"src/A.tsx": component("<p style={{ top: 0, left: 0, width: props.a }} />")})
    repo.stage({"src/A.tsx": component("<p style={{ top: 0, width: props.b * 2 }} />")})
    assert repo.findings("--only", "design") == []
