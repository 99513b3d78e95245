import pytest

from tests.support.design import (
    SEMANTIC,
    V3,
    V4,
    after_fixes,
    audit,
    audit_classes,
    audit_markup,
    component,
    manifest,
    marked,
)

RULE = "hardcoded-color"


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ('<p className="bg-[red] text-[color:#111] from-[#222] ring-[oklch(50%_0.1_20)]" />', 4),
        ('<p className="shadow-[0_1px_2px_rgba(0,0,0,0.2)] bg-[linear-gradient(#111,#222)] [--edge:#333]" />', 3),
        (
            "<p className=\"[mask-image:linear-gradient(black,transparent)] bg-[url(/a.svg#fff)] content-['#fff']\" />",
            0,
        ),
        ('<p className="bg-[conic-gradient(#f00,#0f0,#00f)] bg-[var(--a,#fff)] data-[tint=#fff]:flex" />', 0),
        ('<p style={{ border: "1px solid #111", color: props.a ? "red" : props.b }} />', 2),
        ("<p style={{ boxShadow: `0 0 ${props.blur}px #111`, color: `rgba(0, 0, 0, ${props.alpha})` }} />", 1),
        ('<p style={{ color: props.tint ?? "#111", fontFamily: "Arial Black", gridArea: "red" }} />', 0),
        ('<Box sx={{ color: "grey.500", "&:hover": { bgcolor: "#111" } }} contentStyle={{ color: "#222" }} />', 2),
        ('<Badge color="red" tone="#111" /><Line stroke="#222" />', 1),
        ('<meta name="theme-color" content="#111" /><input type="color" defaultValue="#111" />', 0),
        ('<p css="color: #111" className="scrollbar-thumb-[#222] mask-t-from-[#000]" />', 2),
        ('<label><Radio value="dark" /><i className="bg-[#111]" /></label><Radio value="light" />', 0),
        ('<Theme value="dark"><i className="bg-[#111]" /></Theme>', 1),
        ("<style>{`a { color: #111 }`}</style>", 1),
        ('<svg><path fill="#FFF" /><path stroke="white" /><path fill="none" /></svg>', 2),
        ('<svg><path fill="#111" /><path style={{ fill: "#222" }} /></svg>', 0),
        ('<svg><path className="fill-[#111]" /><stop stopColor="#222" /></svg>', 0),
        ('<svg><path fill="#111" /></svg><svg><path fill="#222" /></svg>', 2),
        ('<svg><clipPath><rect fill="white" /></clipPath><path fill="currentColor" /></svg>', 0),
        ('<svg><circle /><g stroke="#fff"><path /></g></svg><svg stroke="#fff"><path /></svg>', 1),
        ('<p className="bg-[linear-gradient(#fff1,#fff4)] shadow-[0_1px_#111,inset_0_1px_#fff]" />', 0),
        ('<Icon><path fill="#111" /><path fill="#222" /></Icon>', 0),
        ("<svg>" + '<path fill="#111" />' * 9 + "</svg>", 1),
    ],
)
def test_in_markup(repo, markup, expected):
    assert len(audit_markup(repo, markup, RULE)) == expected


def test_a_constant_is_reported_once_where_it_is_written(repo):
    before = 'const INK = "#111", UNUSED = "#222", tones = { a: { color: "#333" } };'
    markup = "<p style={{ color: INK }} /><Dot fill={INK} /><p style={tones[props.tone]} />"
    assert marked(audit_markup(repo, markup, RULE, before=before)) == ["#111", "#333"]


def test_in_styled_components(repo):
    source = """import styled, { css, createGlobalStyle } from "styled-components";
    const A = styled(Link).attrs({ color: "#999" })<{ on: boolean }>`
      ${mixin}
      color: ${(props) => (props.on ? "#111" : props.theme.red)};
      ${(props) => props.on && `border-color: #222;`}
      ${(props) => props.on && css`fill: #333`};
      background: ${darken(0.1, "#444")} ${token("white")};
      box-shadow: 0 0 1px #555, 0 0 2px #556,
        0 0 3px #666;
      // color: #888;
    `;
    const B = styled.div({ color: "#777" });
    const Tokens = createGlobalStyle`:root { --ink: #999; }`;
    const query = gql`{ color: red }`;"""
    assert marked(audit(repo, {"a.ts": source}, RULE)) == ["#111", "#222", "#333", "#444", "#555", "#666", "#777"]


def test_in_stylesheets_outside_the_definitions(repo):
    sheet = """$ink: #999; :root { --ink: #999 } #abc { color: #111; @apply bg-[#222];
    mask: linear-gradient(#000, #000) }
    @media print { a { color: #999 } } @theme { @keyframes a { to { color: #999 } } }"""
    assert marked(audit(repo, V4 | {"src/a.scss": sheet}, RULE)) == ["#111", "bg-[#222]"]


def test_a_stylesheet_is_left_alone_in_a_project_with_no_tokens(repo):
    assert audit(repo, {"a.css": "a { color: #111 }"}) == []


def test_a_white_that_the_theme_lacks_is_said_once(repo):
    sheet = ":root { --pale: #f0f0f0 }\na { color: #fff }\nb { color: white }"
    (finding,) = audit(repo, {"a.css": sheet}, RULE)
    assert finding.message.endswith("in 2 places") and finding.fix.startswith("No token has")


def test_no_name_exempts_a_colour(repo):
    form = 'export const VisaApplicationForm = () => <p className="bg-[#24292f]" />;'
    icon = 'export const Icon = () => <svg><path fill="#0077b5" /></svg>;'
    files = {"src/Visa.tsx": form, "src/logos/google.tsx": icon, "src/color-picker.css": ".picker { color: #fff }"}
    assert sorted(finding.path for finding in audit(repo, V4 | files, RULE)) == sorted(files)


def test_a_palette_a_canvas_and_a_site_without_react_are_no_findings(repo):
    series = 'const all = [{ look: "text-[#d00]" }, { look: "text-[#0a0]" }, { look: "text-[#00d]" }];'
    trend = 'const all = { up: "#0a0", down: "#d00" };'
    exempt = {
        "src/Series.tsx": component("<p className={all[props.index].look} />", series),
        "src/Greys.tsx": component("<p style={{ color: all.a }} />", 'const all = { a: "#111", b: "#222", c: "#333" }'),
        "src/code.css": ".string { color: #0a0 } .keyword { color: #d00 } .name { color: #00d }",
        "src/Board.tsx": component('<Rect fill="#111" />', 'import { Rect } from "react-konva";'),
        "docs/_layouts/page.html": "<html></html>",
        "docs/assets/site.css": "a { color: #111 }",
    }
    reported = {
        "src/Trend.tsx": component("<p style={{ color: all.up }} />", trend),
        "src/states.css": ".a { color: #0a0 } .b { color: #d00 } .c { color: #00d; fill: var(--color-brand) }",
        "src/Chart.tsx": component('<Line stroke="#111" />', 'import { Line } from "recharts";'),
        "src/styles/page.css": "a { color: #111 }",
        "docs/assets/shared.css": "a { color: #111 }",
        "web/App.js": component('<p className="text-[#111]" />', 'import "../docs/assets/shared.css";'),
    }
    found = audit(repo, V4 | exempt | reported | {"web/index.html": ""}, RULE)
    assert {finding.path for finding in found} == set(reported)


@pytest.mark.parametrize(
    ("project", "name", "fix", "replacement"),
    [
        (V4, "md:bg-[#1E3A8A]/50!", "Use `md:bg-brand/50!`, an exact match.", "md:bg-brand/50!"),
        (V3, "text-[rgba(30,58,138,0.4)]", "Use `text-brand/40`, an exact match.", "text-brand/40"),
        (V3, "[background-color:#fff]", "Use `bg-white`, an exact match.", "bg-white"),
        (V4, "bg-[#1e3a8b]", "Use `bg-brand`, the nearest token (#1e3a8a).", None),
        (V4, "bg-[#e7000b]", "Use `bg-red-600`, the nearest token (#e7000b).", None),
        (SEMANTIC, "bg-[#0a0a0a]", "No token has this colour and purpose", None),
        (SEMANTIC, "dark:bg-[#0a0a0a]", "Use `dark:bg-background`, an exact match here, which also follows", None),
        (SEMANTIC, "text-[#0a0a0a]", "Use `text-foreground`, an exact match here, which also follows", None),
        (SEMANTIC, "text-[#70707a]", "Use `text-muted-foreground`, the nearest token", None),
        (SEMANTIC, "ring-[#70707a]", "Use `ring-ring`, an exact match.", "ring-ring"),
        (SEMANTIC, "border-[#70707a]", "No token has this colour and purpose", None),
        (SEMANTIC, "bg-[#fef3c7]", "No token has this colour and purpose", None),
        (SEMANTIC, "bg-[#f0f]", "No token has this colour and purpose", None),
        (V4, "shadow-[0_4px_6px_#0002]", "Use `shadow-md`, the nearest shadow token", None),
        (V3, "shadow-[inset_0_0_0_1px_#0003]", "Use `ring-1 ring-inset ring-black/20`", None),
    ],
)
def test_the_fix_names_a_token_that_fits_the_role(repo, project, name, fix, replacement):
    (finding,) = audit_classes(repo, name, RULE, project)
    assert finding.fix.startswith(fix)
    assert [edit.new for edit in finding.edits] == [replacement] * bool(replacement)


def test_a_token_that_another_theme_changes_is_never_put_in_mechanically(repo):
    project = V4 | {"src/themes.css": "[data-theme=sea] { --color-brand: #088 }"}
    assert [finding.edits for finding in audit_classes(repo, "bg-[#1e3a8a]", RULE, project)] == [()]


def test_a_stylesheet_is_fixed_with_a_variable_that_is_sure_to_be_there(repo):
    found = audit(repo, V4 | {"src/a.css": "a { color: #1e3a8a; border: 1px solid #1e3a8a }"}, RULE)
    assert after_fixes(repo, found, "src/a.css") == "a { color: var(--color-brand); border: 1px solid #1e3a8a }"
    assert found[1].fix == "Use `var(--color-brand)`, an exact match."


def test_a_styled_theme_is_suggested_and_its_own_file_is_exempt(repo):
    files = {
        "package.json": manifest(styled_components="*"),
        "theme.ts": 'export const theme = { accent: "#06f", accentText: "#111", textStrong: "#111", bg: "#111" };'
        "const Reset = css`color: #111`;",
        "a.ts": "const A = styled.a`color: #111; box-shadow: 0 1px 2px rgba(0, 0, 0, 0.3)`;",
    }
    assert [(it.path, it.fix) for it in audit(repo, files)] == [("a.ts", "Use `theme.textStrong`, an exact match.")]
