import pytest

from gate.docs.markdown import cell, code, fence, line, prose


@pytest.mark.parametrize(
    ("comment", "expected"),
    [
        ("**Bold**, `<b>` and [a link](https://example.com)", "**Bold**, `<b>` and [a link](https://example.com)"),
        ("<script>{run()}", "&lt;script>&#123;run()&#125;"),
        ("import it\nexport it", "&#105;mport it\n&#101;xport it"),
        ("[a](javascript:b) ![c](https://d)", "[a]&#40;javascript:b) &#33;[c](https://d)"),
        ("\\`<b>`", "&#92;`<b>`"),
        ("```\n<b>", "&#96;&#96;&#96;\n&lt;b>"),
        ("See {@link Card}:\n```tsx\n<Card />\n```", "See `Card`:\n\n```tsx\n<Card />\n```"),
    ],
)
def test_a_comment_keeps_its_markdown_and_runs_nothing(comment, expected):
    assert prose(comment) == expected


def test_code_cannot_end_its_span_its_block_or_its_cell():
    assert code("`a${b}`") == "`` `a${b}` ``"
    assert fence("a\n```\nb") == "````tsx\na\n```\nb\n````"
    assert cell(line("a |\nb")) == "a \\| b"
