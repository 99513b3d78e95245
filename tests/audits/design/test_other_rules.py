import pytest

from tests.support.design import SEMANTIC, V3, V4, audit, audit_classes, audit_markup, component, marked


def others(classes):
    return {f"src/C{n}.tsx": component(f'<p className="{classes}" />') for n in range(3)}


@pytest.mark.parametrize(
    ("project", "is_reported"),
    [
        (SEMANTIC, True),
        (SEMANTIC | others("bg-muted text-foreground"), True),
        (SEMANTIC | others("bg-muted text-gray-900"), False),
        (SEMANTIC | {"gate.toml": 'design.palette = "allow"'}, False),
        (V4, False),
        (V4 | {"gate.toml": 'design.palette = "forbid"'}, True),
    ],
)
def test_the_palette_is_reported_only_in_an_app_that_works_with_semantic_colours(repo, project, is_reported):
    found = audit_classes(repo, "text-zinc-500 bg-white bg-black/50", "raw-palette-color", project)
    assert marked([it for it in found if it.path == "src/App.tsx"]) == ["text-zinc-500"] * is_reported


def test_a_shade_in_a_constant_gets_a_token_for_its_role(repo):
    (finding,) = audit(repo, SEMANTIC | {"src/tones.ts": 'export const tones = { quiet: "text-gray-500" };'})
    assert finding.fix.startswith("Use `text-muted-foreground`, the nearest token")


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("`flex bg-${tone}-500`", ["bg-"]),
        ('"hover:text-red-" + shade', ["hover:text-red-"]),
        ("cn(`w-[${width}px]`, `grid-cols-${count}`)", ["w-[", "grid-cols-"]),
        ('`bg-${on ? "black" : "white"}`', ["bg-"]),
        ("`icon-${name} text-editor-${id} order-${id} p-4 ${rest} p-2${on ? ' flex' : ''}`", []),
    ],
)
def test_classes_built_at_run_time(repo, expression, expected):
    assert marked(audit_markup(repo, f"<p id={{`bg-${{id}}`}} className={{{expression}}} />")) == expected


@pytest.mark.parametrize(
    "project",
    [
        V3 | {"tailwind.config.js": "module.exports = { safelist: [{ pattern: /bg-/ }] }"},
        V4 | {"src/safe.css": '@source inline("bg-{red,blue}-500");'},
        {},
    ],
)
def test_a_safelist_or_no_tailwind_allows_built_classes(repo, project):
    assert audit_markup(repo, "<p className={`bg-${tone}-500`} />", project=project) == []


@pytest.mark.parametrize(
    ("statement", "is_reported"),
    [
        ('el.style.color = "red"', True),
        ('ref.current!.style["backgroundColor"] = on ? "#111" : ""', True),
        ('el.style.setProperty("font-size", "13px")', True),
        ('useEffect(() => { el.style.padding = "4px"; }, [])', True),
        ("el.style.color = tint", False),
        ('el.style.color = ""', False),
        ("el.style.height = `${el.scrollHeight}px`", False),
        ('document.body.style.overflow = "hidden"', False),
        ('el.style.setProperty("--tint", "red")', False),
    ],
)
def test_direct_dom_styling(repo, statement, is_reported):
    found = audit(repo, {"a.ts": f"export function paint(el) {{ {statement}; }}"})
    assert [finding.rule for finding in found] == ["direct-dom-style"] * is_reported
