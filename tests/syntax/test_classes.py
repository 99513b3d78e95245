import pytest

from gate.syntax.css.classes import parse_class, with_value


@pytest.mark.parametrize(
    ("text", "variants", "utility", "value", "modifier"),
    [
        ("flex", (), "flex", "", ""),
        ("sr-only", (), "sr-only", "", ""),
        ("md:!-mt-2", ("md",), "mt", "2", ""),
        ("border-t-red-500/50", (), "border-t", "red-500", "50"),
        ("[&>a:hover]:group-hover/row:bg-[url(/a:b)]", ("[&>a:hover]", "group-hover/row"), "bg", "[url(/a:b)]", ""),
        ("backdrop-blur-[2px]", (), "backdrop-blur", "[2px]", ""),
        ("bg-(--x)/[.5]!", (), "bg", "(--x)", "[.5]"),
        ("[color:red]", (), "", "[color:red]", ""),
    ],
)
def test_parts(text, variants, utility, value, modifier):
    assert parse_class(text)[1:5] == (variants, utility, value, modifier)


@pytest.mark.parametrize(
    ("text", "css"),
    [("bg-[rgb(1_2_3)]", "rgb(1 2 3)"), ("bg-[--a_b]", "var(--a_b)"), ("text-(length:--x)", "var(--x)"), ("p-4", "")],
)
def test_arbitrary_values_as_css(text, css):
    assert parse_class(text).css == css


@pytest.mark.parametrize(
    ("text", "prefix", "expected"),
    [
        ("md:!mt-[4px]", "", "md:!-mt-1"),
        ("md:tw-mt-[4px]", "tw-", "md:-tw-mt-1"),
        ("tw:md:mt-[4px]!", "tw:", "tw:md:-mt-1!"),
    ],
)
def test_writing_a_class_back(text, prefix, expected):
    assert with_value(parse_class(text, prefix), "1", prefix, is_negative=True) == expected
