import pytest

from tests.support.fixes import advice_of
from tests.support.marked import TAILWIND, places, run, staged

USE = 'export const %s = () => <p className="bg-muted text-muted-foreground">Text</p>;\n'


def sheet(light, dark="oklch(0.708 0 0)"):
    return f"""@import "tailwindcss";
@theme inline {{ --color-muted: var(--muted); --color-muted-foreground: var(--muted-foreground); }}
:root {{ --muted: oklch(0.97 0 0);
  --muted-foreground: {light}; }}
@media (prefers-color-scheme: dark) {{ :root {{ --muted: oklch(0.269 0 0);
  --muted-foreground: {dark}; }} }}"""


SHORT, PASSING = sheet("oklch(0.556 0 0)"), sheet("oklch(0.5 0 0)")


def test_a_commit_is_blocked_for_the_token_and_never_for_a_use(repo):
    literal = 'export const A = () => <p className="bg-white text-black">Text</p>;'
    repo.commit(TAILWIND | {"src/index.css": SHORT, "src/A.tsx": literal})
    assert places(staged(repo, {"src/A.tsx": USE % "A", "src/B.tsx": USE % "B"})) == []
    repo.commit({"src/index.css": PASSING})

    (finding,) = staged(repo, {"src/index.css": SHORT}).findings
    assert (finding.path, finding.line, finding.severity) == ("src/index.css", 4, "error")
    assert finding.message == (
        "The theme's `text-muted-foreground` on `bg-muted` has a contrast of 4.34:1, under 4.5:1, in 2 places"
    )
    assert finding.fix.startswith("Change `--muted-foreground` until these reach 4.5:1")
    assert advice_of(repo) == ["Set `--muted-foreground` to `oklch(0.545 0 0)` (4.54:1)."]
    assert [note.path for note in finding.notes] == ["src/A.tsx", "src/B.tsx"]

    both = sheet("oklch(0.556 0 0)", dark="oklch(0.6 0 0)")
    assert places(staged(repo, {"src/index.css": both})) == [f"src/index.css:{n} color-contrast" for n in (4, 6)]
    # Under 3:1 the text is hard to read, whatever the theme means.
    far = sheet("oklch(0.556 0 0)", dark="oklch(0.4 0 0)")
    assert places(staged(repo, {"src/index.css": far})) == [f"src/{it}.tsx:1 color-contrast" for it in "AB"]


def test_two_wrappers_whose_own_colours_fall_short_are_one_finding(repo):
    def kit(hint):
        return f"""export const Card = (props) => <div className="bg-white" {{...props}} />;
            export const Note = (props) => <i className="text-[#888]" {{...props}} />;
            export const Hint = (props) => <p className="{hint}" {{...props}} />;"""

    use = 'import { Card, Hint } from "./kit";\nexport const %s = () => <Card><Hint>Text</Hint></Card>;'
    repo.commit(TAILWIND | {"src/kit.tsx": kit("text-black"), "src/A.tsx": use % "A"})
    (finding,) = staged(repo, {"src/kit.tsx": kit("text-[#888]")}).findings
    assert (finding.path, finding.line, finding.severity) == ("src/kit.tsx", 3, "error")
    assert finding.message.startswith("<Hint> in <Card> has a contrast of 3.54:1")
    repo.commit({})
    assert places(staged(repo, {"src/B.tsx": use % "B"})) == []
    own = (use % "B").replace("<Hint>", '<Hint className="text-[#888]">')
    assert places(staged(repo, {"src/B.tsx": own})) == ["src/B.tsx:2 color-contrast"]


def test_setting_the_rule_to_error_blocks_each_new_use(repo):
    strict = {"gate.toml": '[rules]\ncolor-contrast = "error"\n'}
    repo.commit(TAILWIND | strict | {"src/index.css": SHORT, "src/A.tsx": USE % "A"})
    assert places(staged(repo, {"src/B.tsx": USE % "B"})) == ["src/B.tsx:1 color-contrast"]


V3 = {"package.json": '{"devDependencies": {"tailwindcss": "^3.4.0"}}', "a.css": "@tailwind utilities;"}
CONFIG = "export default { theme: { extend: { colors: {\nink: '%s',\nbrand: '%s' } } } };"
ON_BRAND = {"A.tsx": 'export const A = () => <p className="bg-brand text-ink">Text</p>;'}
THEMES = {
    "channels in a variable": (
        V3
        | ON_BRAND
        | {"tailwind.config.js": CONFIG % ("hsl(var(--ink))", "#fff"), "b.css": ":root {\n--ink: 215 16% 55%;}"},
        ("b.css", 2, "215 16% 55%"),
    ),
    "the background, since white cannot be lighter": (
        V3 | ON_BRAND | {"tailwind.config.js": CONFIG % ("#fff", "#3b82f6")},
        ("tailwind.config.js", 3, "#3b82f6"),
    ),
    "a library's theme": (
        {
            "package.json": '{"dependencies": {"@mui/material": "^6"}}',
            "A.tsx": """import { Box, createTheme, ThemeProvider } from "@mui/material";
                const theme = createTheme({ palette: { text: { secondary: "#888888" } } });
                export const A = () => (<ThemeProvider theme={theme}>
                  <Box sx={{ color: "text.secondary", bgcolor: "background.paper" }}>Text</Box></ThemeProvider>);""",
        },
        ("A.tsx", 2, "#888888"),
    ),
}


@pytest.mark.parametrize(("files", "expected"), THEMES.values(), ids=THEMES)
def test_the_advised_value_mends_it(repo, files, expected):
    path, line, old = expected
    repo.write(files)
    (finding,) = run(repo).findings
    assert (finding.path, finding.line) == (path, line)
    repo.write({path: files[path].replace(old, advice_of(repo)[0].split("`")[3])})
    assert run(repo).findings == []
