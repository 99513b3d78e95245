"""What first-party code is called changes nothing in how it is lowered."""

import pytest

from gate.syntax.lower import facts as ir
from gate.syntax.lower.modules import read_facts
from tests.support.design import V4, audit, marked
from tests.support.marked import check


@pytest.mark.parametrize("name", ["handleText", "onText", "text"])
def test_a_function_is_followed_whatever_it_is_called(repo, name):
    check(repo, f"const {name} = () => '';\nconst A = () => <button>{{{name}()}}</button>; /* ! button-name */")


def test_an_async_component_is_rendered(repo):
    check(
        repo,
        """import { createElement as h } from "react";
        async function Pic({ alt }) { await load(); return h("img", { alt }); }
        async function Same({ children }) { return children; }
        export const Page = async () => (<>
          <Pic alt="A" />
          <Pic /> {/* ! img-alt */}
          <button><Same /></button> {/* ! button-name */}
        </>);""",
    )


@pytest.mark.parametrize(
    ("helper", "found"),
    [
        ("(...all) => merge(join(all))", True),
        ("(...all) => all.filter(Boolean).join(' ')", True),
        ("join", True),
        ("(key) => table[key]", False),
    ],
)
@pytest.mark.parametrize("name", ["cn", "dress"])
def test_a_class_helper_is_known_by_what_it_does(repo, name, helper, found):
    imports = 'import join from "clsx"; import { twMerge as merge } from "tailwind-merge";'
    files = {
        "src/kit.ts": f"{imports} export const {name} = {helper};",
        "src/a.tsx": f'import {{ {name} }} from "./kit"; const className = {name}("bg-nothing");',
    }
    assert marked(audit(repo, V4 | files)) == ["bg-nothing"] * found


@pytest.mark.parametrize(
    ("code", "is_optional"),
    [
        ("a?.b.c", True),
        ("a?.().c", True),
        ("a?.[0]!.b().c", True),
        (f"a?.{'b' * 300}.c", True),
        ("a(b?.c).d", False),
        ("a['?.'].c", False),
    ],
)
def test_an_optional_chain_is_read_from_the_tree(code, is_optional):
    member = read_facts(f"const x = {code};", "a.ts").bindings[0].value
    assert (type(member), member.is_optional) == (ir.Member, is_optional)


@pytest.mark.parametrize(
    ("body", "is_inert"),
    [
        ("{}", True),
        ("void e?.stopPropagation?.()", True),
        (f"{{ /* {'why ' * 200} */ e.preventDefault(); return false; }}", True),
        ("{ e.preventDefault(); go(); }", False),
        ("{ go('//'); }", False),
    ],
)
def test_a_function_that_only_stops_an_event_is_inert(body, is_inert):
    assert read_facts(f"const f = (e) => {body};", "a.ts").functions[0].is_inert == is_inert
