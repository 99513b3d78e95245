"""Holds the default themes, and what gate works out from an app's options, to the real packages."""

import json
import os
import re

import pytest

from gate.project.tokens.color import parse_color
from gate.project.tokens.libraries.kit import defaults_of
from gate.project.tokens.libraries.lookup import library_color
from gate.project.tokens.theme import UNKNOWN_COLOR
from tests.support.design import project_of
from tests.support.library_themes import real_themes

_SHADES = [f"#{shade}{shade}40{9 - shade}0" for shade in range(10)]
SAMPLES = {
    "mui": {
        "palette": {
            "primary": {"main": "#1877f2"},
            "secondary": {"A200": "#111199", "A400": "#2222aa", "A700": "#3333bb"},
            "error": {"300": "#991111", "500": "#aa2222", "700": "#bb3333"},
            "text": {"primary": "#102030"},
        }
    },
    "mantine": {"colors": {"sea": _SHADES}, "primaryColor": "sea", "primaryShade": {"light": 5}, "black": "#102030"},
    "antd": {"token": {"colorPrimary": "#00b96b", "colorText": "#102030"}},
}
APP = f"""
import {{ createTheme, ThemeProvider }} from "@mui/material";
import {{ MantineProvider }} from "@mantine/core";
import {{ ConfigProvider, theme }} from "antd";
const {{ mui, mantine, antd }} = {json.dumps(SAMPLES)};
export const App = ({{ mode }}) => <>
  <ThemeProvider theme={{createTheme({{ palette: {{ ...mui.palette, mode }} }})}} />
  <MantineProvider theme={{mantine}} defaultColorScheme="auto" />
  <ConfigProvider theme={{{{ ...antd, algorithm: mode === "dark" ? theme.darkAlgorithm : theme.defaultAlgorithm }}}} />
</>;
"""
PACKAGES = {"mui": "@mui/material", "mantine": "@mantine/core", "antd": "antd"}


def _colors(name, made):
    """By how code writes each."""
    if name == "antd":
        return {f"token.{key}": value for key, value in made.items() if key.startswith("color")}
    if name == "mui":
        groups = {group: colors for group, colors in made.items() if isinstance(colors, dict)}
        return {f"{group}.{key}": value for group, colors in groups.items() for key, value in colors.items()}

    def filled_in(value):
        return filled_in(made[value[4:-1]]) if value.startswith("var(") else value

    return {f"var({key})": filled_in(value) for key, value in made.items() if re.match(r"--mantine-\w*-?color-", key)}


@pytest.mark.parametrize("versions", os.environ.get("STUB_VERSIONS", "current").split())
def test_themes_are_those_of_the_real_packages(repo, versions):
    real = real_themes(versions, SAMPLES)
    for name, library in real.items():
        assert defaults_of(name, library["major"])[1] == library["defaults"], "Run `make library-defaults`."
    sampled = {name: it for name, it in real.items() if it.get("made")}
    manifest = {"dependencies": {PACKAGES[name]: str(it["major"]) for name, it in sampled.items()}}
    project = project_of(repo, {"package.json": json.dumps(manifest), "App.tsx": APP})
    for name, mode in ((name, mode) for name in sampled for mode in ("light", "dark")):
        expected = _colors(name, sampled[name]["made"][mode])
        found = {written: library_color(project, "App.tsx", written, mode == "dark") for written in expected}
        known = {written: color for written, color in found.items() if color not in (None, UNKNOWN_COLOR)}
        assert known == {written: parse_color(expected[written]) for written in known}
        assert len(known) > 0.6 * len(expected)
