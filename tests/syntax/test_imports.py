import pytest

from gate.syntax.parse import parse
from gate.syntax.tree.imports import loads_in, read_loads


def loads(text, path="a.tsx"):
    return [(load.specifier, "".join(sorted(load.names)), load.is_lazy) for load in read_loads(text, path)]


def test_every_way_to_load_a_module():
    text = """import D, { a as b, type T } from "one";
import type from "two";
import type { U } from "types";
export { c, type V } from "three";
export * as all from "four";
export type * from "types";
import "five"; // import("comment")
const pages = import.meta.glob("./six/*", { eager: true });
const café = async () => [await import(/* hint */ "seven"), require(`eight`), "require('text')"];
"""
    assert loads(text) == [
        ("one", "adefault", False),
        ("two", "default", False),
        ("three", "c", False),
        ("four", "*", False),
        ("five", "*", False),
        ("./six/*", "*", False),
        ("seven", "*", True),
        ("eight", "*", False),
    ]


def test_a_style_sheet():
    text = '/* @import "old"; */ @import url("a.css"); @use "~kit/theme";'
    assert [specifier for specifier, *_ in loads(text, "a.scss")] == ["a.css", "kit/theme"]


@pytest.mark.parametrize(
    "rest",
    [
        "",
        'import type from "a";\nimport type B, { C } from "b"\nimport { type D } from "d";\nimport {} from "e";',
        'import F, * as g from "f";\nimport { type, type H, type as i, j as k, } from "j";\nimport "l"',
        'export * from /* all */ "late";',
        'import {\n  b,\n} from // why\n  "late"',
        'const code = `\nimport b from "text";\n`;',
        '/*\nimport b from "comment";\n*/',
        'const A = () => <p>\n  Taken from "text"\n</p>;',
        'import data from "./late.json" with {\n  type: "json",\n};',
    ],
)
def test_reading_without_the_parser_gives_what_the_parser_gives(rest):
    text = f'import a from "one";\n{rest}\nexport const y = 2;\n'
    assert read_loads(text, "a.tsx") == loads_in(parse(text, "a.tsx").root_node, text)
