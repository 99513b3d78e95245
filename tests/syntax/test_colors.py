import pytest

from gate.syntax.css.colors import color_literals


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("1px solid #ABC", ["#ABC"]),
        ("linear-gradient(White,oklch(50% 0.1 20deg / .5))", ["White", "oklch(50% 0.1 20deg / .5)"]),
        ("rgba(#000, 0.5) rgba($ink, 0.5) rgb(0, 0, 0)", ["#000", "rgb(0, 0, 0)"]),
        ("color(display-p3 1 0 0)", ["color(display-p3 1 0 0)"]),
        ("url(a.svg#abc) var(--red, #f00) theme(colors.red.500) 'red' $red map.get($c, red) color(red)", []),
        ("transparent currentColor #0000 rgba(9, 9, 9, 0) rgb(0 0 0 / 0%) #12345 dark-red tan(1)", []),
        ("hsl(var(--h) 50% 50%) rgb(from var(--x) r g b)", []),
    ],
)
def test_literals(value, expected):
    assert [value[start:end] for start, end in color_literals(value)] == expected
