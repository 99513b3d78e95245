import pytest

from tests.support.design import V3, V4, after_fixes, audit, audit_markup, component, manifest
from tests.support.marked import staged

RULE = "inline-style"
PARTS = """import Link from "next/link"; import { Map } from "react-leaflet"; import { Card, Select } from "antd";
import { twMerge } from "tailwind-merge"; import look from "./look.module.css";
const box = { top: 0 }, SIZE = 4;
const Panel = ({ className, ...rest }) => <section><p className={twMerge("p-2", className)} {...rest} /></section>;
const Joined = ({ className, style }) => <p className={`p-2 ${className}`} style={{ ...style }} />;
const Closed = ({ style }) => <p className="p-2" style={style} />;
const Wrapped = (props) => <Card {...props} />;"""
LEVELS = {
    "error": [
        "<p style={{ marginTop: -4 }} />",
        '<p style={{ display: "flex", padding: "0 1rem" }} />',
        '<p style={{ color: props.on ? "#111" : "#222" }} />',
        '<p style={{ border: "1px solid #111" }} />',
        '<p style={{ boxShadow: "0 1px 2px #0003" }} />',
        "<p style={{ borderRadius: 8 }} />",
        "<p style={{ fontWeight: 600 }} />",
        "<Panel style={{ padding: 16 }}>Saved</Panel>",
    ],
    "warning": [
        "<p style={{ width: `100%` }} />",
        '<p style={{ ...props.style, "gridTemplateColumns": "1fr 2fr" }} />',
        '<p style={props.on ? { display: "none" } : undefined} />',
        '<p style={{ margin: "0 auto", padding: 0, borderRadius: "50%", lineHeight: 1, marginTop: -1 }} />',
        "<p style={box} />",
        '<p style={{ background: "linear-gradient(#111, #222)", boxShadow: "0 1px 2px #0003" }} />',
        '<svg><path style={{ fill: "#111" }} /></svg>',
        "<Link style={{ padding: 16 }} />",
        "<Joined style={{ padding: 16 }} />",
        "<p className={look.row} style={{ padding: 16 }} />",
        '<p className="prose" style={{ padding: 16 }} />',
        "<h2 style={{ margin: 16 }} />",
    ],
    None: [
        "<Map style={{ height: 400 }} />",
        "<Card style={{ margin: 24 }} />",
        "<Select style={{ margin: 24 }} />",
        "<Wrapped style={{ margin: 24 }} />",
        "<Closed style={{ margin: 24 }} />",
        '<p style={{ color: "currentcolor", font: "inherit", padding: "var(--gap)", fill: "hsl(var(--ink))" }} />',
        "<p style={{ opacity: props.on ? 1 : 0, width: SIZE }} />",
        '<p style={{ animationDelay: "1s", backgroundImage: "url(/a.png)", color: undefined }} />',
        '<p style={{ transform: "translateZ(0)", backgroundImage: "radial-gradient(#111 1px, transparent 1px)" }} />',
        "<p style={{}} />",
        '<svg style={{ top: 0 }}><path fill="#111" /><path fill="#222" /></svg>',
    ],
}
PADDED = component("<p style={{ padding: 16 }} />")


def test_it_blocks_only_what_goes_around_the_theme_where_a_class_would_win(repo):
    expected = {markup: level for level, all_markup in LEVELS.items() for markup in all_markup}
    files = {
        "package.json": manifest(tailwindcss="4", antd="5", next="15"),
        "src/more.css": ".prose { padding: 0 } h2 { margin: 0 }",
        "src/look.module.css": ".row { padding: 0 }",
    }
    found = audit_markup(repo, "\n".join(expected), RULE, V4 | files, PARTS)
    assert dict.fromkeys(expected) | {it.source_line: it.severity for it in found} == expected


def test_a_team_that_sets_it_to_error_gets_every_fixed_style_as_a_block(repo):
    markup = '<p style={{ display: "flex" }} /><p style={{ transform: "translateZ(0)" }} />'
    found = audit_markup(repo, markup, RULE, V4 | {"gate.toml": 'rules.inline-style = "error"'})
    assert [finding.severity for finding in found] == ["error"] * 2


@pytest.mark.parametrize(("with_classes", "level"), [(1, "warning"), (2, "error")])
def test_it_only_warns_in_an_app_that_is_mainly_styled_in_another_way(repo, with_classes, level):
    files = {f"src/T{n}.tsx": component('<p className="p-4" />') for n in range(with_classes)} | {
        "src/A.tsx": component("<Box />", 'import Box from "@mui/material/Box";'),
        "src/B.tsx": component("<p className={look.row} />", 'import look from "./b.module.css";'),
        "src/b.module.css": "",
    }
    assert [it.severity for it in audit(repo, V4 | files | {"src/App.tsx": PADDED}, RULE)] == [level]


@pytest.mark.parametrize(("with_classes", "level"), [(0, "warning"), (1, "error")])
def test_it_only_warns_in_a_file_that_a_script_draws(repo, with_classes, level):
    moving = "<i style={{ top: props.y }} />" * 2
    markup = "<p style={{ padding: 16 }} />" + moving + '<b className="p-4" />' * with_classes
    assert [it.severity for it in audit_markup(repo, markup, RULE)] == [level]


def test_a_computed_value_does_not_excuse_its_own_style(repo):
    (finding,) = audit_markup(repo, "<p style={{ padding: 16, width: props.width }} />", RULE)
    assert finding.severity == "error"


def test_a_step_that_is_far_off_is_not_advised(repo):
    style, spacing = audit_markup(repo, '<p style={{ fontSize: 6 }} />\n<p className="mr-[900px]" />', project=V3)
    assert style.fix.startswith("Use `text-[6px]`")
    assert spacing.fix == "Add the value to the theme's spacing, and use its class."


def test_it_is_silent_in_what_only_a_page_with_no_stylesheet_uses(repo):
    page = "<html><head>%s</head><body style={{ padding: 16 }} /></html>"
    files = {
        "src/Bare.tsx": component(page % '<link rel="icon" />', 'import "./Own"; import "./Shared";'),
        "src/Linked.tsx": component(page % "<Links />"),
        "src/Styled.tsx": component(page % "", 'import "./setup"; import "./Shared";'),
        "src/setup.ts": 'import "./index.css";',
        "src/Own.tsx": PADDED,
        "src/Shared.tsx": PADDED,
    }
    assert [it.path for it in audit(repo, V4 | files, RULE)] == ["src/Linked.tsx", "src/Shared.tsx", "src/Styled.tsx"]


def test_only_where_there_is_tailwind(repo):
    assert audit_markup(repo, "<p style={{ top: 0 }} />", project={}) == []


def test_a_shorthand_gets_a_class_for_each_side(repo):
    (finding,) = audit_markup(repo, '<p style={{ margin: "8px auto", color: "currentColor" }} />')
    assert finding.fix.startswith("Use `my-2 mx-auto` in")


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


def test_adding_what_only_warns_to_a_style_that_already_blocks_blocks_nothing(repo):
    repo.commit(V4 | {"src/A.tsx": PADDED})
    assert not staged(repo, {"src/A.tsx": PADDED.replace("16", '16, display: "flex"')}, only=("design",)).blocks
