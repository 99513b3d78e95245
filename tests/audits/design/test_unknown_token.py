import pytest

from tests.support.design import V3, V4, audit, audit_classes, audit_markup, component, manifest, marked

RULE = "unknown-token"


def test_the_fix_names_the_nearest_name(repo):
    found = audit_classes(repo, "hover:bg-brnad/50 text-md text-gray-550 -mt-13 bg-primary", RULE, V3)
    assert [it.fix.split("`")[1] for it in found] == [
        "hover:bg-brand/50",
        "text-base",
        "text-gray-500",
        "-mt-12",
        "gate tokens",
    ]


def test_other_classes_are_not_tokens(repo):
    classes = """text-balance bg-gradient-to-r bg-linear-45 border-x-2 border-spacing-2 divide-y-reverse
    ring-offset-2 from-10%
    outline-offset-2 top-1/2 -space-x-px inset-shadow-xs text-shadow-lg bg-opacity-50 shadow rounded-t border-b
    top-bar my-widget placeholder-shown:flex text-fancy bg-stripes-2 text-lead fill-mode-both content-center"""
    css = ".text-fancy { color: inherit } @utility bg-stripes-* { color: inherit }"
    project = V4 | {"src/more.css": css, "src/sizes.scss": ".text-le#{$rest} { margin: 0 }"}
    assert audit_classes(repo, classes, RULE, project) == []


@pytest.mark.parametrize(
    ("project", "is_reported"),
    [
        (V3 | {"tailwind.config.js": 'module.exports = { plugins: [require("@tailwindcss/forms")({})] }'}, True),
        (V3 | {"tailwind.config.js": 'module.exports = { plugins: [require("some-kit")] }'}, False),
        (V3 | {"tailwind.config.js": "module.exports = { plugins: [function ({ addUtilities }) {}] }"}, False),
        (V3 | {"package.json": manifest(tailwindcss="3", bootstrap="5")}, False),
        (V4 | {"src/index.css": '@import "tailwindcss"; @import "tw-animate-css";'}, True),
        (V4 | {"src/index.css": '@import "tailwindcss"; @import "@vendor/theme.css";'}, False),
        (V4 | {"src/index.css": '@import "tailwindcss"; @plugin "daisyui";'}, False),
        ({"package.json": V4["package.json"]}, False),
    ],
)
def test_quiet_where_something_unread_may_define_it(repo, project, is_reported):
    assert len(audit_classes(repo, "bg-primary", RULE, project)) == is_reported


def test_variables(repo):
    sheet = """a { color: var(--color-brnad); fill: var(--ink); stroke: var(--gone, inherit); top: var(--swipe);
    color: var(--radix-tint); color: var(--from-script); color: var(--tone-2); color: var(--color-red-500) }"""
    script = 'el.style.setProperty("--from-script", value); el.style.setProperty(`--tone-${n}`, value);'
    found = audit(repo, V4 | {"src/a.css": sheet, "src/a.ts": script}, RULE)
    assert marked(found) == ["var(--color-brnad)", "var(--ink)"]
    assert found[0].fix.startswith("Use `var(--color-brand)`")
    assert marked(audit_markup(repo, '<p className="bg-(--nope)" />', RULE)[:1]) == ["bg-(--nope)"]


@pytest.mark.parametrize(("project", "fixes"), [(V3, []), (V4, ["Use `md:w-(--a)`.", "Use `text-(length:--a)`."])])
def test_a_bare_variable_in_brackets_works_only_in_tailwind_3(repo, project, fixes):
    classes = "md:w-[--a] text-[length:--a] w-[var(--a)] [--a:1px] [anchor-name:--a] transition-[--a]"
    assert [it.fix for it in audit_classes(repo, classes, RULE, project)] == fixes


def test_a_colour_function_around_a_whole_colour(repo):
    tokens = ":root { --whole: #111; --alias: var(--whole); --channels: 0 0% 7% }"
    sheet = """a { color: hsl(var(--alias)); fill: rgba(var(--whole), 0.5); stroke: hsl(var(--channels) / 50%);
    background: oklch(from var(--whole) l c h) }"""
    own = "b { --whole: 0 0% 7%; color: hsl(var(--whole)) }"
    found = audit(repo, V4 | {"src/tokens.css": tokens, "src/a.css": sheet, "src/b.module.css": own}, RULE)
    assert marked(found) == ["hsl(var(--alias))", "rgba(var(--whole), 0.5)"]


def test_a_colour_that_a_script_names_after_a_key_is_defined(repo):
    files = {
        "src/scope.ts": "export const css = (key, color) => `--color-${key}: ${color};`;",
        "src/Chart.tsx": component('<Bar fill="var(--color-sales)" stroke="var(--color-slaes)" />', "f({ sales: {} })"),
    }
    assert marked(audit(repo, V4 | files, RULE)) == ["var(--color-slaes)"]


def test_beside_a_packages_stylesheet_only_a_slip_is_reported(repo):
    files = {
        "src/main.ts": 'import "@vendor/kit/styles.css";',
        "src/a.css": "a { color: var(--ink); fill: var(--color-brnad) }",
    }
    assert marked(audit(repo, V4 | files, RULE)) == ["var(--color-brnad)"]


def test_defining_a_variable_elsewhere_clears_a_cached_finding(repo):
    repo.commit(V4 | {"src/a.css": "a { color: var(--ink) }", "src/a.ts": ""})
    assert repo.findings("--all", "--only", "design") == ["src/a.css:1 unknown-token"]
    repo.write({"src/a.ts": 'export const style = { "--ink": tint };'})
    assert repo.findings("--all", "--only", "design") == []


def test_removing_a_token_is_reported_where_it_is_used(repo):
    repo.commit(V4 | {"src/A.tsx": component('<p className="bg-brand bg-old-typo p-[3px]" />')})
    repo.stage({"src/index.css": '@import "tailwindcss";'})
    (finding,) = repo.report("--only", "design")["findings"]
    assert (finding["path"], finding["message"].split("`")[1]) == ("src/A.tsx", "bg-brand")
