from gate.project.tokens.listing import app_themes, listed_tokens
from tests.support.design import project_of

SHEET = """@use "sass:map";
$ink: #102030;
$colors: (
  "brand": #1e3a8a, // the logo's
  gray: (
    100: rgb(245, 245, 245),
    900: $ink,
  ),
) !default;
$spacers: map.merge((1: 4px, 2: 0.5rem), $more);
$link: map-get($colors, 'brand');
$list: (1px, 2px);
"""


def test_each_entry_of_a_map_is_a_token(repo):
    (theme,) = app_themes(project_of(repo, {"package.json": "{}", "a.scss": SHEET}))
    assert [(it.name, it.value, it.line) for it in listed_tokens(theme)] == [
        ("$ink", "#102030", 2),
        ('map.get($colors, "brand")', "#1e3a8a", 4),
        ("map.get($colors, gray, 100)", "#f5f5f5", 6),
        ("map.get($colors, gray, 900)", "#102030", 7),
        ("$link", "#1e3a8a", 11),
        ("map.get($spacers, 1)", "4px", 10),
        ("map.get($spacers, 2)", "0.5rem", 10),
    ]
    assert theme.css_color("map.get(v.$colors, 'gray', 900)").hex == "#102030"
