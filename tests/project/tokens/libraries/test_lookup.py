import json

import pytest

from gate.project.tokens.libraries.lookup import libraries_for, library_color, library_modes
from gate.project.tokens.listing import app_themes, listed_tokens, token_summary
from gate.project.tokens.lookup import theme_notices
from gate.project.tokens.theme import UNKNOWN_COLOR
from tests.support.design import project_of

MUI, MANTINE, CHAKRA = "@mui/material", "@mantine/core", "@chakra-ui/react"
IMPORTS = 'import { createTheme, ThemeProvider, alpha } from "@mui/material/styles";\n'


def mui(theme, before=""):
    return f"{IMPORTS}{before}\nexport const App = (props) => <ThemeProvider theme={{{theme}}} />;"


# Each is an app: its library and version, its files, and its colours in each mode that it has. "?" is unknown.
APPS = {
    "defaults": (MUI, 7, {}, {"primary.main": "#1976d2", "theme.palette.grey[100]": "#f5f5f5", "primary": None}),
    "over several files": (
        MUI,
        7,
        {
            "App.tsx": mui("useAppTheme()", 'import { useAppTheme } from "./look";'),
            "look.ts": f"""{IMPORTS}import {{ useMemo, useState }} from "react";
                import {{ palette }} from "./palette";
                export function useAppTheme() {{
                  const [isNight] = useState(false);
                  return useMemo(() => createTheme({{ palette: palette(isNight ? "dark" : "light") }}), [isNight]);
                }}""",
            "palette.ts": f"""{IMPORTS}import {{ teal }} from "@mui/material/colors";
                export const palette = (mode) => ({{
                  mode, primary: teal, veil: {{ thin: alpha("#000", 0.2) }},
                  ...(mode === "dark" && {{ background: {{ paper: "#101010" }} }}),
                }});""",
        },
        {"primary.dark": "#00796b #00796b", "background.paper": "#ffffff #101010", "veil.thin": "#00000033 #00000033"},
    ),
    "two themes, one dark by its looks": (
        MUI,
        5,
        {
            "App.tsx": mui(
                "props.on ? a : b",
                """const a = createTheme({ palette: { background: { default: "#111" }, link: "#aaf" } });
                const b = createTheme({ palette: { link: "#00a" } });""",
            )
        },
        {"link": "#0000aa #aaaaff"},
    ),
    "colour schemes": (
        MUI,
        7,
        {
            "App.tsx": mui("""createTheme({ cssVariables: { cssVarPrefix: "x" }, colorSchemes: { dark: true,
                light: { palette: { divider: "var(--x-palette-grey-100)" } } } })""")
        },
        {"var(--x-palette-divider)": "#f5f5f5 #ffffff1f", "theme.vars.palette.common.white": "#ffffff #ffffff"},
    ),
    "from a Sass module": (
        MUI,
        5,
        {
            "App.tsx": mui("createTheme({ palette: { divider: c.softLine } })", 'import c from "./c.module.scss";'),
            "c.module.scss": "$line: #abcdef;\n:export { softLine: $line; }",
        },
        {"divider": "#abcdef"},
    ),
    "themes that disagree": (
        MUI,
        7,
        {"App.tsx": mui("createTheme({})"), "Other.tsx": mui('createTheme({ palette: { divider: "#123" } })')},
        {"divider": "?", "primary.main": "#1976d2"},
    ),
    "a value decided at run time": (
        MUI,
        7,
        {"App.tsx": mui("createTheme({ palette: { primary: { main: props.brand } } })")},
        {"primary.main": "?", "primary.dark": "?", "error.main": "#d32f2f"},
    ),
    "a function that cannot be read": (
        MUI,
        7,
        {"App.tsx": mui('createTheme({ palette: tint({ divider: "#123" }) })', 'import { tint } from "tints";')},
        {"divider": "?", "error.main": "?"},
    ),
    "no provider": (
        MUI,
        7,
        {"a.ts": f'{IMPORTS}export default createTheme({{ palette: {{ mode: "dark" }} }});'},
        {"background.paper": "#121212"},
    ),
    "Mantine 6": (
        MANTINE,
        6,
        {
            "App.tsx": """import { MantineProvider as P } from "@mantine/core";
                export const App = ({ colorScheme }) => <P theme={{ colorScheme, primaryShade: 7 }} />;"""
        },
        {"blue": "#1c7ed6 #1c7ed6", "dimmed": "#868e96 #909296", "var(--mantine-color-blue-6)": None},
    ),
    "Mantine with a variable set again": (
        MANTINE,
        7,
        {"a.css": ":root { --mantine-color-dimmed: #333; }"},
        {"dimmed": "?", "blue.6": "#228be6", "theme.colors.dark[7]": "#242424"},
    ),
    "Chakra 2": (
        CHAKRA,
        2,
        {
            "App.tsx": """import { ChakraProvider, extendTheme, useColorMode } from "@chakra-ui/react";
                const theme = extendTheme({ colors: { sea: { 500: "#123456" } } },
                  { semanticTokens: { colors: { ink: { default: "sea.500", _dark: "#eee" } } } });
                export const App = () => <ChakraProvider theme={theme} />;"""
        },
        {"ink": "#123456 #eeeeee", "var(--chakra-colors-chakra-body-bg)": "#ffffff #1a202c"},
    ),
    "Chakra 3": (
        CHAKRA,
        3,
        {
            "App.tsx": """import { ChakraProvider, createSystem, defaultConfig, defineTokens } from "@chakra-ui/react";
                import { ThemeProvider } from "next-themes";
                const colors = defineTokens.colors({ sea: { 500: { value: "#123456" } } });
                const ink = { DEFAULT: { value: { base: "{colors.sea.500}", _dark: "{colors.white}" } } };
                const theme = { tokens: { colors }, semanticTokens: { colors: { ink } } };
                export const App = () => <ChakraProvider value={createSystem(defaultConfig, { theme })} />;"""
        },
        {"ink": "#123456 #ffffff", "fg.muted": "#52525b #a1a1aa"},
    ),
    "Ant Design": (
        "antd",
        5,
        {
            "App.tsx": """import { ConfigProvider as P } from "antd";
                export const App = () => <P theme={{ token: { colorPrimary: "#00b96b" } }}><P locale="de" /></P>;"""
        },
        {"token.colorPrimary": "#00b96b", "token.colorPrimaryHover": "?", "token.colorError": "#ff4d4f"},
    ),
}


def _app(folder, package, major, files):
    manifest = json.dumps({"dependencies": {package: f"^{major}.0.0"}})
    return {f"{folder}{path}": text for path, text in {"package.json": manifest, **files}.items()}


def _shown(project, path, written):
    modes = library_modes(project, path, libraries_for(project, path)[0])
    colors = [library_color(project, path, written, dark) for dark in modes]
    return None if colors[0] is None else " ".join("?" if it is UNKNOWN_COLOR else it.hex for it in colors)


def test_colors_in_each_mode(repo):
    files = {path: text for name, app in APPS.items() for path, text in _app(f"{name}/", *app[:3]).items()}
    project = project_of(repo, files)
    found = {name: {it: _shown(project, f"{name}/A.tsx", it) for it in app[3]} for name, app in APPS.items()}
    assert found == {name: app[3] for name, app in APPS.items()}


def test_a_hue_as_text_is_lighter_in_mantines_dark(repo):
    project = project_of(repo, _app("", MANTINE, 8, {}))
    found = [library_color(project, "A.tsx", "blue", dark=True, is_text=it).hex for it in (False, True)]
    assert found == ["#1971c2", "#4dabf7"]


def test_a_shared_package_has_the_theme_of_its_app(repo):
    files = {
        "app/package.json": json.dumps({"dependencies": {MUI: "7", "ui": "*"}}),
        "app/App.tsx": mui('createTheme({ palette: { divider: "#123456" } })'),
        "ui/package.json": json.dumps({"name": "ui", "dependencies": {MUI: "7"}}),
    }
    assert library_color(project_of(repo, files), "ui/A.tsx", "divider").hex == "#123456"


def test_tokens_are_listed_with_their_lines(repo):
    theme = 'createTheme({\n  spacing: (n) => `${0.25 * n}rem`,\n  palette: { divider: "#123456" } })'
    project = project_of(repo, _app("", MUI, 7, {"App.tsx": mui(theme)}))
    assert token_summary(project) == ["MUI 7 in App.tsx, 1 colour and 1 other token"]
    assert [tuple(it) for it in listed_tokens(app_themes(project)[0])] == [
        ("color", "divider", "#123456", None, "App.tsx", 5),
        ("spacing", "1", "0.25rem", None, "App.tsx", 4),
    ]


@pytest.mark.parametrize("theme", ["props.theme", "createTheme(props.options)"])
def test_a_theme_that_cannot_be_read_is_said(repo, theme):
    project = project_of(repo, _app("", MUI, 7, {"App.tsx": mui(theme)}))
    assert library_color(project, "A.tsx", "primary.main") is UNKNOWN_COLOR
    assert theme_notices(project, ["A.tsx"]) == ["App.tsx: gate cannot read the MUI theme, so its tokens are unknown."]
