import pytest

from gate.syntax.parse import first_error, parse
from tests.support.marked import check


@pytest.mark.parametrize(
    "code",
    [
        'export type * from "./a";',
        'export { a } from "./a" with { type: "json" };',
        'import defer * as b from "./b";',
        "interface Box<in out T> { value: T }",
        'const loaded = load<typeof import("./a")>();',
        "const Box = styled.div<{ a: 1 }>`color: red;`;",
        "const Terms = () => <a href='/x?a=1&b=2'>& more, Q&A &amp; R&D && so on</a>;",
        "const html = `<b>${a}</b>`, é = '\\ud83d \\u{1F600}';",
        "const A = () => <p title='&#127881;&sup2;'>&#127881; &sup2; &frac12; a &= b &</p>;",
        "const A = () => (<p>\n  a && b\n</p>);",
        "interface A {\n  a: 1\n  in_stock: 1\n  in?: 1\n  instanceof2: 1\n  abstract: 1\n  <T>(a: T): T\n}",
        "class A { abstract = 1; accessor() {} static accessor b = 1 }",
        "for (let i = 0; i < unique.length && i < readonly.length; i++) {}",
        "type A<\n  in T,\n  out U\n> = [number: T, symbol?: U];",
        "for (using a of b) {}",
        "gql<A & B, { /** `c` > d */ e: Map<A, Set<B<C<() => D>>>> }>`query`;",
        "const id = <T,>(value: T) => value;",
        "label: for (const a of b) { try { continue label; } catch { break; } finally { c(); } }",
        "function* steps() { yield 1; }\nnamespace A { export const b = 1; }\nenum C { D, E = 'e' }",
        "export default class { static #a = 1; get b() { return 1; } [c]() {} }",
    ],
)
def test_valid_code_hides_no_finding_and_is_not_unchecked(repo, code):
    check(repo, f'{code}\nexport const Page = () => <img src="a" />; /* ! img-alt */')


@pytest.mark.parametrize(
    "code",
    [
        "a = b && c || d & e; a &&= b; type T = A & B | C;",
        "<p>{a && b}</p>; <p>{a &&\n b}</p>; <p>'a' with {b}, in Paris, {c}</p>;",
        "<p>use<code>`a`</code></p>; a = `<b>${c}<i>`; a = b<c ? d =>`e` : f;",
        "a = b ? c : import('d').E; a = typeof import('b'); a = b in c;",
        "abstract class A { private readonly a: keyof B; static b?: unique symbol; abstract c(): string }",
        "function f(a) {\n  g(a)\n  <B, c\n}",
    ],
)
def test_masks_leave_right_code_as_it_is(code):
    def shape(node):
        return node.type, node.byte_range, [shape(child) for child in node.children]

    alone, beside_rejected = (parse(text, "a.tsx").root_node for text in (code, f"{code}\n;<p>& a</p>"))
    assert first_error(alone) == first_error(beside_rejected) == -1
    statements = [shape(node) for node in alone.children]
    assert [shape(node) for node in beside_rejected.children[: len(statements)]] == statements


@pytest.mark.parametrize("code", ["a = b &;", "a = & b;", "interface A { in b }", "gql<A, +>`a`;"])
def test_masks_hide_no_error(code):
    assert first_error(parse(code, "a.tsx").root_node) >= 0


def test_columns_count_characters(repo):
    (finding,) = check(repo, '\ufeffconst é = "😀"; export const A = () => <img />; /* ! img-alt */\r\n')
    assert (finding.column, finding.end_column) == (39, 46)
