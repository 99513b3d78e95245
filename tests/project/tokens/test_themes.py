import json

import pytest

from gate.core.cache import Cache
from gate.project.tokens.color_usage import has_dark_theme
from gate.project.tokens.listing import whole_theme_for
from gate.project.tokens.lookup import theme_for, theme_notices
from gate.project.tokens.theme import UNKNOWN_COLOR
from tests.support.design import SEMANTIC, V3, V4, color_of, manifest, project_of, theme_of

BRAND = "#1e3a8a"


def v4(css):
    return V4 | {"src/index.css": f'@import "tailwindcss";\n{css}'}


def named(theme, kind="color"):
    shown = (lambda it: (theme.token_color(it).hex, theme.token_color(it, True).hex)) if kind == "color" else None
    return {token.name: shown(token) if shown else theme.length(token.value) for token in theme.named[kind]}


def test_what_a_class_paints_with(repo):
    theme = theme_of(repo, SEMANTIC)
    expected = {
        "bg-brand": BRAND,
        "hover:bg-white/50": "#ffffff80",
        "text-[#123]": "#112233",
        "text-[color:var(--muted)]": "#f4f4f5",
        "bg-(--muted)": "#f4f4f5",
        "[color:rgb(1_2_3)]": "#010203",
        "bg-transparent": "#00000000",
        **dict.fromkeys(("text-sm", "text-[13px]", "bg-cover", "border-2", "bg-[url(/a.png)]", "flex", "shadow-md")),
        **dict.fromkeys(("text-current", "bg-(--missing)", "bg-nothing", "bg-brand/(--fade)"), UNKNOWN_COLOR),
    }
    assert {name: color_of(theme, name) for name in expected} == expected
    assert [theme.font_size(theme.parse(name)) for name in ("text-xl", "text-[1.5rem]", "text-brand")] == [20, 24, None]


@pytest.mark.parametrize(
    "css",
    [
        ":root { --a: #fff } .dark { --a: #000 }",
        "@layer base { :root, .light { --a: #fff } html.dark { --a: #000 } }",
        ":root { --a: #fff } [data-theme='dark'] { --a: #000 }",
        ":root { --a: #fff } @media (prefers-color-scheme: dark) { :root:not(.light) { --a: #000 } }",
        ":root { --a: #fff; @variant dark { --a: #000 } }",
        ":root { --a: #fff; &.theme-dark { --a: #000 } }",
        ":root { --a: #000 } .light { --a: #fff }",
        ":root { --a: light-dark(#fff, #000) }",
        ":root { --a: #fff } .dark { --a: #000 } .dark .card, .darker { --a: red } @media print { :root { --a: red } }",
    ],
)
def test_the_ways_to_write_a_dark_theme(repo, css):
    project = project_of(repo, v4(css + "@theme inline { --color-a: var(--a) }"))
    theme = theme_for(project, "src/App.tsx")
    assert (color_of(theme, "bg-a"), color_of(theme, "bg-a", dark=True)) == ("#ffffff", "#000000")
    assert has_dark_theme(project, theme) and not theme.is_constant(theme.scales["color"]["a"])


@pytest.mark.parametrize(
    ("classes", "is_themed"),
    [
        (["bg-white text-gray-900"] * 2 + ["bg-muted"], False),
        (["bg-white text-gray-900", "bg-muted"], True),
        (["text-gray-900 dark:text-gray-100"] * 2 + ["bg-muted"], True),
    ],
)
def test_dark_variables_are_no_dark_theme_where_most_components_ignore_them(repo, classes, is_themed):
    files = {f"src/C{n}.tsx": f'<p className="{name}" />' for n, name in enumerate(classes)}
    project = project_of(repo, SEMANTIC | files)
    assert has_dark_theme(project, theme_for(project, "src/C1.tsx")) == is_themed


def test_the_page_and_the_root_font_size(repo):
    css = "html { font-size: 62.5% } body { @apply bg-white text-sm dark:bg-black; color: var(--nothing) }"
    theme = theme_of(repo, v4(css))
    assert [theme.page_color("background", dark).hex for dark in (False, True)] == ["#ffffff", "#000000"]
    assert (theme.page_color("color"), theme.length("2rem")) == (UNKNOWN_COLOR, 20)


def test_cycles_and_rival_sheets_give_unknown(repo):
    files = {"a.css": '@import "b.css"; :root { --a: var(--b); --b: var(--a); --c: red }', "b.css": '@import "a.css";'}
    theme = theme_of(repo, files | {"c.css": ":root { --c: blue; --d: blue }"})
    assert [theme.css_color(f"var(--{name})") for name in "ac"] == [None, None]
    assert theme.css_color("var(--d)").hex == "#0000ff"


@pytest.mark.parametrize(
    ("files", "name"),
    [
        (V4 | {"src/index.css": '@import "tailwindcss" prefix(tw);'}, "tw:hover:bg-white"),
        (V3 | {"tailwind.config.js": 'export default { prefix: "tw-" }'}, "hover:tw-bg-white"),
    ],
)
def test_a_prefix(repo, files, name):
    theme = theme_of(repo, files)
    assert (color_of(theme, name), color_of(theme, "bg-white")) == ("#ffffff", None)


def test_version_4_reads_a_config_only_when_told_to(repo):
    config = {"tailwind.config.js": V3["tailwind.config.js"]}
    assert color_of(theme_of(repo, v4("") | config), "bg-brand") is UNKNOWN_COLOR
    assert color_of(theme_of(repo, v4('@config "../tailwind.config.js";')), "bg-brand") == BRAND


@pytest.mark.parametrize(
    "config",
    [
        'module.exports = { presets: [require("@vendor/preset")] }',
        "module.exports = { theme: { extend: { colors: { ...load() } } } }",
        'import { withUt } from "uploadthing/tw"; export default withUt(load())',
        "export default {{{",
    ],
)
def test_what_cannot_be_read_is_unknown_and_said_once(repo, config):
    theme = theme_of(repo, V3 | {"tailwind.config.js": config})
    assert theme.has_value(theme.parse("bg-anything"))
    [notice] = theme_notices(project_of(repo), ["src/App.tsx"])
    assert notice.startswith("tailwind.config.js: ")


def test_a_config_inside_a_packages_wrapper_is_read(repo):
    config = 'import { withUt } from "uploadthing/tw"; export default withUt({ theme: { colors: { a: "#123" } } })'
    theme = theme_of(repo, V3 | {"tailwind.config.js": config})
    assert color_of(theme, "bg-a") == "#112233" and theme.has_value(theme.parse("bg-anything"))


def test_a_config_is_never_run(repo):
    config = 'require("fs").writeFileSync("ran", ""); module.exports = { theme: { colors: { a: "#123" } } }'
    assert color_of(theme_of(repo, V3 | {"tailwind.config.js": config}), "bg-a") == "#112233"
    assert not (repo.root / "ran").exists()


def test_each_package_gets_the_theme_that_applies_to_it(repo):
    files = {
        "package.json": manifest("root"),
        "apps/web/package.json": manifest("web", tailwindcss="^3", ui="*"),
        "apps/web/tailwind.config.js": V3["tailwind.config.js"],
        "apps/shop/package.json": manifest("shop", tailwindcss="^4", styles="*"),
        "apps/docs/package.json": manifest("docs", react="*"),
        "packages/ui/package.json": manifest("ui"),
        "packages/styles/package.json": manifest("styles"),
        "packages/styles/index.css": '@import "tailwindcss"; @theme { --color-brand: #000 }',
    }
    project = project_of(repo, files)
    themes = [theme_for(project, f"{app}/src/A.tsx") for app in ("apps/web", "packages/ui", "apps/shop", "apps/docs")]
    assert [theme.tailwind for theme in themes] == [3, 3, 4, 0]
    assert [color_of(theme, "bg-brand") for theme in themes[:3]] == [BRAND, BRAND, "#000000"]


def test_variables_come_from_a_packages_sheet_that_the_app_imports(repo):
    config = "export default { theme: { extend: { colors: { brand: 'hsl(var(--brand))' } } } };"
    files = {"package.json": manifest("root"), "packages/ui/package.json": manifest("ui")}
    files["packages/ui/globals.css"] = ":root { --brand: 0, 0%, 0% }"
    for app, script in (("web", 'import "ui/globals.css";'), ("shop", "")):
        files[f"apps/{app}/package.json"] = manifest(app, tailwindcss="^3", ui="*")
        files |= {f"apps/{app}/tailwind.config.js": config, f"apps/{app}/src/main.tsx": script}
    project = project_of(repo, files)
    web, shop = (theme_for(project, f"apps/{app}/src/main.tsx") for app in ("web", "shop"))
    assert color_of(web, "bg-brand") == "#000000"
    assert "--brand" not in shop.variables


def test_sass_variables_and_a_class_that_wraps_the_app(repo):
    filler = "".join(f"--space-{n}: {n}rem;" for n in range(8))
    files = {
        "_colors.scss": "// it's a comment\n$blue: #00f !default;\n$faint: rgba($blue, 0.5);",
        "app.scss": f'@use "colors"; .app {{ --link: #{{colors.$blue}}; {filler} &.app--dark {{ --link: #fff }} }}',
    }
    theme = theme_of(repo, files)
    assert named(theme) == {
        "$blue": ("#0000ff",) * 2,
        "$faint": ("#0000ff80",) * 2,
        "var(--link)": ("#0000ff", "#ffffff"),
    }
    assert named(theme, "spacing")["var(--space-2)"] == 32


@pytest.mark.parametrize(
    "files",
    [
        {
            "src/theme.ts": """const base = { colors: { brand: "#1e3a8a" }, space: [0, 4, 8] };
            export const lightTheme = { ...base, background: "#fff" };
            export const buildDarkTheme = (extra) => ({ ...base, ...extra, background: "black" });"""
        },
        {
            "src/look.ts": """const colors = { brand: "#1e3a8a" }, space = [0, 4, 8];
            export const day = { colors, space, background: "#fff" }, night = { colors, space, background: "#000" };""",
            "src/Root.tsx": """import { ThemeProvider } from "styled-components"; import { day, night } from "./look";
            export const Root = ({ isDark }) => <ThemeProvider theme={isDark ? night : day} />;""",
        },
    ],
)
def test_styled_components_themes(repo, files):
    theme = theme_of(repo, files | {"package.json": manifest(styled_components="*")})
    assert named(theme) == {"theme.colors.brand": (BRAND, BRAND), "theme.background": ("#ffffff", "#000000")}
    assert named(theme, "spacing")["theme.space[2]"] == 8


def test_dtcg_tokens(repo):
    tokens = {
        "color": {
            "$type": "color",
            "brand": {"$value": BRAND},
            "link": {"$value": "{color.brand}"},
            "wash": {"$value": {"colorSpace": "srgb", "components": [1, 0, 0], "alpha": 0.5}},
            "sea": {"$value": {"colorSpace": "hsl", "components": [240, 100, 50]}},
            "loop": {"$value": "{color.loop}"},
        },
        "space": {"m": {"$type": "dimension", "$value": {"value": 1, "unit": "rem"}}},
    }
    dark = {"color": {"brand": {"$value": "#fff"}}}
    theme = theme_of(repo, {"a.tokens.json": json.dumps(tokens, indent=1), "tokens/dark.json": json.dumps(dark)})
    assert named(theme) == {
        "{color.brand}": (BRAND, "#ffffff"),
        "{color.link}": (BRAND, "#ffffff"),
        "{color.wash}": ("#ff000080",) * 2,
        "{color.sea}": ("#0000ff",) * 2,
    }
    assert named(theme, "spacing") == {"{space.m}": 16}
    theme = whole_theme_for(project_of(repo), "src/App.tsx")
    assert theme.notices == ["a.tokens.json: gate cannot read the value of `color.loop`, so it is unknown."]
    assert [(token.path, token.line) for token in theme.named["color"][:1]] == [("a.tokens.json", 4)]


@pytest.mark.parametrize(
    ("path", "content", "name"),
    [
        ("design/look.json", '{"brand": {"$value": "#1e3a8a"}}', "{brand}"),
        ("design/look.json", '{"colors": {"brand": "#1e3a8a"}}', "{colors.brand}"),
        ("design/look.ts", 'export const palette = { brand: "#1e3a8a" };', "palette.brand"),
        ("vendor/look.css", ":root { --brand: #1e3a8a }", "var(--brand)"),
    ],
)
def test_gate_toml_can_name_a_file(repo, path, content, name):
    assert named(theme_of(repo, {path: content, "gate.toml": f'design.tokens = "./{path}"'})) == {name: (BRAND, BRAND)}


def test_a_bom_and_crlf_change_nothing(repo):
    saved = {path: "\ufeff" + text.replace("\n", "\r\n") for path, text in SEMANTIC.items()}
    clean, other = (whole_theme_for(project_of(repo, files), "src/App.tsx") for files in (SEMANTIC, saved))
    assert other == clean


def test_a_stored_theme_holds_until_something_that_it_read_changes(repo, tmp_path):
    cache = Cache(tmp_path / "cache.db")
    config = {"tailwind.config.js": 'module.exports = { theme: { colors: require("./colors") } }'}

    def brand(files):
        return color_of(theme_for(project_of(repo, files, cache), "src/App.tsx"), "bg-brand")

    assert brand(V3 | config) is UNKNOWN_COLOR
    assert brand({"colors.js": 'module.exports = { brand: "var(--brand, #111)" }'}) == brand({}) == "#111111"
    assert brand({"colors.js": 'module.exports = { brand: "var(--brand, #222)" }'}) == "#222222"
    assert brand({"src/new.css": ":root { --brand: #333 }"}) == "#333333"


@pytest.mark.parametrize(
    ("change", "reaches"),
    [
        ({"a/colors.js": 'module.exports = { brand: "#222" }'}, True),
        ({"a/x.css": ":root { --ink: #222 } .card { margin: 0 }"}, True),
        ({"a/x.css": None}, True),
        ({"a/x.css": ":root { --ink: #111 } .card { margin: 1px }"}, False),
        ({"a/App.tsx": "1"}, False),
    ],
)
def test_a_change_to_a_theme_reaches_that_apps_files(repo, change, reaches):
    files = {
        "a/tailwind.config.js": 'module.exports = { theme: { colors: require("./colors") } }',
        "a/colors.js": 'module.exports = { brand: "#111" }',
        "a/x.css": ":root { --ink: #111 } .card { margin: 0 }",
        "a/App.tsx": "",
        "b/package.json": manifest("b"),
        "b/App.tsx": "",
    }
    repo.commit(files)
    before, after = project_of(repo), project_of(repo, change)
    differs = [whole_theme_for(before, path) != whole_theme_for(after, path) for path in ("a/App.tsx", "b/App.tsx")]
    assert differs == [reaches, False]
