import pytest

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
        "const id = <T,>(value: T) => value;",
        "label: for (const a of b) { try { continue label; } catch { break; } finally { c(); } }",
        "function* steps() { yield 1; }\nnamespace A { export const b = 1; }\nenum C { D, E = 'e' }",
        "export default class { static #a = 1; get b() { return 1; } [c]() {} }",
    ],
)
def test_valid_code_hides_no_finding_and_is_not_unchecked(repo, code):
    check(repo, f'{code}\nexport const Page = () => <img src="a" />; /* ! img-alt */')


def test_columns_count_characters(repo):
    (finding,) = check(repo, '\ufeffconst é = "😀"; export const A = () => <img />; /* ! img-alt */\r\n')
    assert (finding.column, finding.end_column) == (39, 46)
