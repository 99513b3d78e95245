import random

from gate.syntax.css.statements import read_css


def test_declarations_keep_their_place_and_context():
    text = """// don't { stop
    @use "a";
    .a-#{$x} { /* b: c; */ Color: /* red */ blue;
      &:hover { background: url(//x/y;z) }
      --Name: 1 }"""
    found = [it for it in read_css(text) if it.name]
    assert [(it.name, it.value, it.context) for it in found] == [
        ("@use", '"a"', ()),
        ("color", "blue", (".a-#{$x}",)),
        ("background", "url(//x/y;z)", (".a-#{$x}", "&:hover")),
        ("--Name", "1", (".a-#{$x}",)),
    ]
    assert all(text.startswith(it.value, it.start) for it in found)


def test_a_lone_carriage_return_ends_a_comment():
    assert [it.name for it in read_css("// a\r$b: 1;")] == ["$b"]


def test_any_text_is_read_without_an_error():
    pieces = [
        "a",
        ":",
        ";",
        "{",
        "}",
        "(",
        ")",
        '"',
        "'",
        "/*",
        "*/",
        "//",
        "#{",
        "\n",
        " ",
        "\\",
        "url(",
        "@x",
        "é",
        "\f",
    ]
    rng = random.Random(1)
    for _ in range(1500):
        text = "".join(rng.choices(pieces, k=rng.randrange(14)))
        assert all(0 <= it.start <= len(text) for it in read_css(text)), text
