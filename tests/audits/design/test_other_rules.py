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


PURPOSES = SEMANTIC | {
    "src/index.css": SEMANTIC["src/index.css"]
    + """@theme { --color-destructive: #dc2626; --color-destructive-foreground: #fafafa; --color-chart-1: #2b7fff;
    --color-primary: #18181b; --color-sidebar-border: #e4e4e7 }"""
}


@pytest.mark.parametrize(
    ("classes", "fixes"),
    [
        ("text-red-500", ["Use `text-destructive`, the nearest token (#dc2626)."]),
        ("text-zinc-50 text-blue-500 border-zinc-200 bg-violet-50 bg-red-50 bg-zinc-900", []),
        ("bg-destructive text-zinc-50", ["Use `text-destructive-foreground`, an exact match."]),
        ("dark:text-zinc-50", ["Use `dark:text-foreground`, an exact match here, which also follows the theme."]),
        (
            "text-zinc-900 dark:text-zinc-50",
            ["Use `text-foreground`, the nearest token (#0a0a0a). Then `dark:text-zinc-50` can go."],
        ),
    ],
)
def test_a_shade_is_reported_only_where_a_token_has_its_hue_and_purpose(repo, classes, fixes):
    found = audit_markup(repo, f'<p className="{classes}" />', "raw-palette-color", PURPOSES)
    assert [finding.fix for finding in found] == fixes


def test_a_missing_status_colour_is_said_once(repo):
    (finding,) = audit_classes(repo, "text-green-600 bg-green-50 border-emerald-200", project=PURPOSES)
    assert finding.message.startswith("the theme has no success colour") and finding.message.endswith("in 3 places")


def test_forbidding_the_palette_reports_a_shade_that_has_no_token(repo):
    project = PURPOSES | {"gate.toml": 'design.palette = "forbid"'}
    assert len(audit_classes(repo, "text-green-600 bg-green-50 bg-violet-50", project=project)) == 3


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
        ('const copy = document.createElement("textarea"); copy.style.fontSize = "12pt"', False),
        ('el.style.color = ""', False),
        ("el.style.height = `${el.scrollHeight}px`", False),
        ('document.body.style.overflow = "hidden"', False),
        ('el.style.setProperty("--tint", "red")', False),
    ],
)
def test_direct_dom_styling(repo, statement, is_reported):
    found = audit(repo, {"a.ts": f"export function paint(el) {{ {statement}; }}"})
    assert [finding.rule for finding in found] == ["direct-dom-style"] * is_reported


def test_a_step_that_the_scale_lacks_is_one_finding(repo):
    found = audit_classes(repo, "z-[1] text-[13px] z-[99] text-[14px] " * 2)
    assert sorted(marked(found)) == ["text-[13px]", "text-[14px]", "text-[14px]", "z-[1]", "z-[99]", "z-[99]"]
