import pytest

from gate.project.tokens.color import parse_color
from gate.project.tokens.lengths import pixels


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("#0AF", "#00aaff"),
        ("#00000080", "#00000080"),
        ("RebeccaPurple", "#663399"),
        ("rgba(0, 0, 0, .5)", "#00000080"),
        ("rgb(0, 0, 255 / 0.5)", None),
        ("hsl(240 100% 50%)", "#0000ff"),
        ("hsl(240, 100%, 50%)", "#0000ff"),
        ("color-mix(in srgb, 25% white, black)", "#404040"),
        ("--alpha(#000 / 50%)", "#00000080"),
        *(
            (value, None)
            for value in ("#12345", "currentColor", "rgb(", "rgb(a b c)", "color-mix(in srgb)", "color-mix()", "")
        ),
    ],
)
def test_colors(value, expected):
    assert getattr(parse_color(value), "hex", None) == expected


def test_a_color_outside_srgb_is_marked():
    assert parse_color("oklch(70% 0.4 150)").is_clipped and not parse_color("oklch(70% 0.05 150)").is_clipped


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("1.5rem", 24),
        ("-.5px", -0.5),
        ("12pt", 16),
        ("calc(0.625rem - 4px)", 6),
        ("calc((1rem + 2px) * 2 - 8px / 4)", 34),
        *((value, None) for value in ("1em", "50%", "1px 2px", "calc(1px / 0)", "calc(1px +", "auto", "")),
    ],
)
def test_lengths(value, expected):
    assert pixels(value) == expected
