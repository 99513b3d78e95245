import pytest

from tests.support.design import V4, audit, audit_markup, marked


@pytest.mark.parametrize(
    "source",
    [
        'const a = <p className={"flex " + (on ? "p-[1px]" : "")} />;',
        'const a = <p className={`flex ${on ? "p-[1px]" : ""} ${rest}`} />;',
        "const a = <p className={`flex p-[1px]${rest}`} />;",
        'const a = <p className={["flex", on && "p-[1px]"].filter(Boolean).join(" ")} />;',
        'const a = <Menu classNames={{ item: "p-[1px]" }} />;',
        'const a = <Menu itemClassName="p-[1px]" />;',
        'const a = <Menu items={[{ look: "flex p-[1px]" }]} />;',
        'const A = ({ className = "p-[1px]" }) => <p className={className} />;',
        'const pad = "p-[1px]"; const a = <p className={pad}><b className={cn(pad)} /></p>;',
        'import join from "classnames"; const a = <p className={join({ "p-[1px]": on })} />;',
        'export const tones = { snug: { box: "flex p-[1px]" } } as const;',
        'export function pad(size) { switch (size) { case "s": return "p-[1px]"; } }',
        'export const card = tv({ slots: { body: "p-[1px]" } });',
        'export async function look(on) { const all = []; if (on) all.push("p-[1px]"); return all; }',
        'function look(on) { let all = "flex"; if (on) all += ` p-[1px] ${more}`; return all; }',
        'const onDrag = (event) => event.target.classList.add("p-[1px]");',
        "export const Card = tw.div`flex p-[1px]`;",
        "const a = <p className=\"before:content-['&amp;'] é p-[1px]\" />;",
        'const a = cn("before:content-[\\"\\u2014\\"] p-[1px]");',
    ],
)
def test_a_class_is_found_once_wherever_it_is_written(repo, source):
    assert marked(audit(repo, V4 | {"src/a.tsx": source})) == ["p-[1px]"]


@pytest.mark.parametrize(
    "source",
    [
        'const a = <p title="p-[1px]">p-[1px] {"p-[1px]"}</p>;',
        'const a = <Field placeholder="p-[1px]" />;',
        'export const tip = "Never write p-[1px] in a class.";',
        'type Pad = "p-[1px]"; // "p-[1px]"',
        'export const tip = "avoid p-[1px] here";',
        'const a = <p className={size === "p-[1px]" ? "flex" : ""} />;',
        "const a = <p className={`${side}p-[1px]`} />;",
        'export const pattern = /p-[1px]/, range = "a-[0-9]";',
        'const a = cva("flex", { variants: { "text-size": { "bg-big": "p-2" } }, defaultVariants: { a: "bg-big" } });',
    ],
)
def test_other_text_is_not_a_class(repo, source):
    assert audit(repo, V4 | {"src/a.tsx": source}) == []


def test_classes_are_checked_even_where_no_tailwind_is_found_but_not_rewritten(repo):
    found = audit_markup(repo, '<p className="p-[16px] z-[7] bg-[#111] bg-anything" style={{ top: 0 }} />', project={})
    assert [(it.rule, it.edits) for it in found] == [
        ("hardcoded-spacing", ()),
        ("non-standard-z-index", ()),
        ("hardcoded-color", ()),
    ]
