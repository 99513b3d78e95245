"""Whatever may give an image its `alt` silences the finding, and whatever cannot leaves it."""

import pytest

from tests.support.marked import check

HELPERS = """
export function describe(attributes) { attributes.alt = "A"; }
export const passOn = (first, second) => describe(second);
export const describeAll = (...all) => all.forEach(describe);
export const describeInner = ({ inner }) => { inner.alt = "A"; };
export const describeCopy = ({ ...copy }) => describe(copy);
export const resize = (attributes) => { attributes.width = 1; };
export const measure = (attributes) => attributes.src.length;
export const spin = (attributes) => spin(attributes);
export const useDescription = (attributes) => describe(attributes);
"""
IMPORTS = """import { useEffect, useState } from "react";
import { merge, useTracking } from "some-package";
import * as helpers from "./helpers";
import { describe, describeAll, describeCopy, describeInner, measure, passOn, resize, spin } from "./helpers";
"""
VARIABLE = "export function Page({ p, list }) { let alt; %s; return <img alt={alt} />; }"
OBJECT = "export function Page({ p, list }) { const a = { src: 'a' }; %s; return <img {...a} />; }"
ARRAY = "export function Page({ p }) { const all = [{ src: 'a' }]; %s; return <img {...all[0]} />; }"
PROPS = "function Pic(props) { %s; return <img {...props} />; } export const Page = () => <Pic src='a' style={{}} />;"
REST = "function Pic({ id, ...rest }) { %s; return <img {...rest} />; } export const Page = () => <Pic src='a' />;"

WRITES = {
    VARIABLE: [
        *(f"alt {operator}= 'A'" for operator in ("", "??", "||", "+", "|", "**", ">>>")),
        "alt++",
        "({ alt } = p)",
        "({ a: { b: alt = 'A' } } = p)",
        "[, alt] = list",
        "[...alt] = list",
        "(alt as any) = p",
        "p && (alt = p)",
        "const other = (alt = p)",
        "p.a(), alt = p",
        "for (alt of list) {}",
        "for (alt in p) {}",
        "for ({ alt } of list) {}",
        "while (p.next()) alt = p",
        "try { alt = p.a(); } catch { alt = 'A'; }",
        "switch (1) { case 1: p.a(); case 2: alt = 'A'; }",
        "const handleLoad = () => { alt = 'A'; }; alt = undefined; handleLoad()",
        "useEffect(() => { alt = 'A'; })",
        "(async () => { alt = await p; })()",
        "function* steps() { alt = yield; }",
    ],
    OBJECT: [
        "a.alt = 'A'",
        "a['alt'] ??= 'A'",
        "a[p] = 'A'",
        "({ alt: a.alt } = p)",
        "for (a.alt of list) {}",
        "const b = a; b.alt = 'A'",
        "const b = p ? a : a; b.width = 1; b.alt = 'A'",
        "const box = { a }; box.a.alt = 'A'",
        "const { inner } = { inner: a }; inner.alt = 'A'",
        "for (const each of [a]) each.alt = 'A'",
        "const get = () => a; get().alt = 'A'",
        "list.forEach((text) => { a.alt = text; })",
        "Object.assign(a, p)",
        "Object.defineProperty(a, 'alt', p)",
        "Reflect.set(a, 'alt', p)",
        "describe(a)",
        "helpers.describe(a)",
        "helpers.useDescription(a)",
        "passOn(1, a)",
        "passOn(...list, a)",
        "describeAll(p, a)",
        "describeInner({ inner: a })",
        "merge(a, p)",
        "p.fill(a)",
        "new p.Describer(a)",
        "p.current = a",
    ],
    ARRAY: [
        "all.unshift(p)",
        "all.splice(0, 1, p)",
        "all.fill(p)",
        "all.reverse()",
        "all[0].alt = 'A'",
        "all.forEach((it) => { it.alt = 'A'; })",
        "all.filter(Boolean).forEach(describe)",
        "all.find(Boolean).alt = 'A'",
        "for (const [, it] of Object.entries(all)) it.alt = 'A'",
        "const [first] = [...all]; first.alt = 'A'",
    ],
    PROPS: ["props = { ...props, alt: 'A' }", "describe(props)"],
    REST: ["describe(rest)", "merge(rest, id)", "rest.alt ??= ''"],
}
HARMLESS = {
    VARIABLE: [
        "{ let alt; alt = 'A'; }",
        "list.forEach((alt) => { alt = 'A'; })",
        "for (let alt of list) alt = 'A'",
        "try { p(); } catch (alt) { alt = 'A'; }",
        "p.alt = 'A'",
        "let other; ({ alt: other } = p)",
        "p('alt = 1') /* alt = 2 */",
        "describe(alt); merge(alt)",
        "alt &&= 'A'",
    ],
    OBJECT: [
        "a.width = 1",
        "delete a.src",
        "const b = { ...a }; b.alt = 'A'",
        "const { ...b } = a; describe(b)",
        "list.forEach((a) => describe(a))",
        "console.log(a, JSON.stringify(a), Object.keys(a))",
        "Object.assign({}, a)",
        "merge(a.src)",
        "merge({ ...a })",
        "measure(a); resize(a); spin(a)",
        "passOn(a, p)",
        "describeCopy(a)",
        "describeInner({ inner: p, other: a })",
        "useTracking(a)",
        "const [, keep] = useState(); keep(a)",
    ],
    ARRAY: ["all.forEach(measure)", "[...all].push(p)", "all.slice().reverse()", "all.map((it) => it.src)"],
    PROPS: ["console.log(props)", "merge(props)", "useTracking(props)", "merge(props.style)"],
    REST: ["console.log(rest)", "useTracking(rest)", "measure(rest)", "rest.width = 1"],
}


def check_each(repo, template, statements, mark=""):
    pages = {f"Page{number}.tsx": f"{IMPORTS}{template % code} {mark}" for number, code in enumerate(statements)}
    check(repo, pages | {"helpers.ts": HELPERS})


@pytest.mark.parametrize("template", WRITES)
def test_a_write_is_seen(repo, template):
    check_each(repo, template, WRITES[template])


@pytest.mark.parametrize("template", HARMLESS)
def test_other_code_hides_nothing(repo, template):
    check_each(repo, template, HARMLESS[template], "/* ! img-alt */")


@pytest.mark.parametrize(
    "body",
    [
        "let alt; const draw = () => <img alt={alt} />; alt = 'A'; return draw();",
        "let alt; for (const it of list) { if (it.isLast) return <img alt={alt} />; alt = it.name; }",
        "const a = { src: 'a' }, b = a; a.alt = 'A'; return <img {...b} />;",
        "var alt; if (list) { var alt = 'A'; } return <img alt={alt} />;",
        "const a = { next: null }; a.next = a; let b = a; while (b) b = b.next; b.alt = ''; return <img {...a} />;",
        "const a = {}; function last(n) { return n ? last(n - 1) : a; } last(list).alt = 'A'; return <img {...a} />;",
        "const a = {}; function up(n) { return n ? up(n - 1).up : a; } up(list).alt = 'A'; return <img {...a} />;",
    ],
)
def test_a_write_that_follows_the_read_in_the_source_is_seen(repo, body):
    check(repo, f"export function Page({{ list }}) {{ {body} }}")
