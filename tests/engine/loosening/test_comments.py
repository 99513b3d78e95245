import pytest

from tests.support.commits import BAD, GOOD
from tests.support.loosening import ways

IGNORE = "// gate-ignore img-alt: a tracking pixel\n"
OTHER = BAD.replace("Logo", "Badge")
ENDED = "/* eslint-disable jsx-a11y/alt-text */\n" + BAD + "/* eslint-enable */\n"


def test_each_new_comment_is_said_with_its_reason_and_what_it_hides(shared):
    after = IGNORE + BAD + "// gate-ignore img-alt: to do\n" + OTHER + "// gate-ignore link-name: later\n"
    assert ways(shared, {"a.tsx": BAD}, {"a.tsx": after}) == [
        "A `gate-ignore` comment at a.tsx:1 silences `img-alt`: “a tracking pixel”. That hides 1 old finding.",
        "A `gate-ignore` comment at a.tsx:3 silences `img-alt`: “to do”. That hides 1 new finding.",
        "A `gate-ignore` comment at a.tsx:5 silences `link-name`: “later”.",
    ]


@pytest.mark.parametrize(
    "comment",
    [
        "// eslint-disable-next-line jsx-a11y/alt-text",
        "// eslint-disable-next-line",
        "/* oxlint-disable */",
        "// biome-ignore lint/a11y/useAltText: no",
    ],
)
def test_so_is_another_linters_that_gate_honours(shared, comment):
    (way,) = ways(shared, {}, {"a.tsx": f"{comment}\n{BAD}"})
    assert way.startswith("Another linter's comment at a.tsx:1 silences") and way.endswith("hides 1 new finding.")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (IGNORE + BAD, IGNORE + BAD + IGNORE + OTHER),
        (IGNORE + BAD, IGNORE.replace("img-alt", "img-alt, link-name") + BAD),
        (IGNORE + BAD, "// gate-ignore img-alt: another matter\n" + OTHER),
        ("// gate-ignore img-alt\n" + BAD, IGNORE + BAD),
        (ENDED, ENDED.replace("/* eslint-enable */", "")),
    ],
)
def test_an_old_comment_that_is_copied_or_widened_is_new(shared, before, after):
    assert len(ways(shared, {"a.tsx": before}, {"a.tsx": after})) == 1


@pytest.mark.parametrize(
    "after",
    [
        {"a.tsx": GOOD + "\n" + IGNORE + BAD},
        {"a.tsx": GOOD, "b.tsx": IGNORE + BAD.replace("b.png", "c.png")},
        {"a.tsx": IGNORE.replace("a tracking", "a counting") + BAD},
        {"a.tsx": "// eslint-disable-next-line jsx-a11y/alt-text\n" + BAD},
        {"a.tsx": f"{IGNORE}{BAD}// eslint-disable-next-line\nlet a;\n/* eslint-disable no-console */"},
        {"b.tsx": "// gate-ignore img-alt\n" + BAD},
        {"b.test.tsx": IGNORE + BAD},
        {"endless.tsx": ENDED},
    ],
)
def test_a_comment_that_moves_or_silences_nothing_more_is_not(shared, after):
    before = {"a.tsx": IGNORE + BAD, "endless.tsx": ENDED.replace("/* eslint-enable */", "")}
    assert ways(shared, before, after) == []
