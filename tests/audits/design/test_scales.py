import pytest

from tests.support.design import V3, V4, audit, audit_classes, audit_markup, manifest, marked


def v4(css):
    return V4 | {"src/index.css": f'@import "tailwindcss";\n{css}'}


@pytest.mark.parametrize(
    ("project", "name", "suggested", "is_mechanical"),
    [
        (V3, "p-[16px]", "p-4", True),
        (V3, "-mt-[-8px]", "mt-2", True),
        (V3, "lg:top-[-1px]", "lg:-top-px", True),
        (V3, "m-[0px]", "m-0", True),
        (V3, "p-[18px]", "p-4", False),
        (V4, "p-[18px]", "p-4.5", True),
        (V4, "p-[13px]", "p-3", False),
        (V4, "[margin-top:8px]", "mt-2", False),
        (v4("@theme { --spacing: 5px; --spacing-gutter: 20px }"), "gap-[20px]", "gap-gutter", True),
        (v4("@theme { --spacing: 5px }"), "gap-[20px]", "gap-4", True),
        (v4("html { font-size: 10px }"), "p-[10px]", "p-4", True),
        (v4(".dense { --spacing: 2px }"), "p-[16px]", "p-4", False),
        (V4, "z-999", "z-50", False),
        (V3, "z-[-1]", "-z-10", False),
        (v4("@theme { --z-index-toast: 900 }"), "z-[999]", "z-toast", False),
        (v4(":root { --z-toast: 900 }"), "z-[999]", "z-[var(--z-toast)]", False),
        (V3, "text-[14px]", "text-sm", False),
        (V3, "text-[0.875rem]/6", "text-sm/6", True),
        (V3, "text-[15px]", "text-sm", False),
        (V3, "rounded-t-[4px]", "rounded-t", True),
        (V4, "rounded-[4px]", "rounded-sm", True),
    ],
)
def test_the_fix_comes_from_the_projects_scale(repo, project, name, suggested, is_mechanical):
    (finding,) = audit_classes(repo, name, project=project)
    assert finding.fix.startswith(f"Use `{suggested}`, ")
    assert [edit.new for edit in finding.edits] == [suggested] * is_mechanical


@pytest.mark.parametrize("project", [V3, V4])
def test_what_the_scales_leave_alone(repo, project):
    classes = """p-[1rem] m-[calc(1px+2%)] w-[13px] translate-x-[3px] z-[0] -z-[10] z-[var(--top)] z-auto -z-50
    text-[9px] text-[100px] text-[2vw] rounded-[7px] rounded-[50%] rounded-[inherit]"""
    assert audit_classes(repo, classes, project=project) == []


def test_a_class_with_a_rival_is_not_renamed(repo):
    found = audit_markup(repo, '<p className="p-[16px] p-8 text-[#1e3a8a] text-sm" />')
    assert [bool(finding.edits) for finding in found] == [False, True]


def test_a_name_that_tailwind_merge_would_misread_is_not_put_in(repo):
    project = v4("@theme { --text-body: 15px }") | {"package.json": manifest(tailwindcss="4", tailwind_merge="3")}
    found = audit_classes(repo, "text-[15px] p-[16px] bg-[#fff]", project=project)
    assert [bool(finding.edits) for finding in found] == [False, True, True]


def test_without_tailwind_css_is_held_to_the_scales_that_the_project_names(repo):
    sheet = "a { padding: 13px; width: 13px; margin: 1px; z-index: 2 } b { z-index: 999 } i { z-index: 200 }"
    assert audit(repo, {"a.css": sheet}) == []
    tokens = "".join(f"--space-{n}: {4 * n}px; --z-layer-{n}: {n}00;" for n in range(1, 5))
    found = audit(repo, {"tokens.css": f":root {{ {tokens} }}"})
    assert marked(found) == ["13px", "999"]
    assert [finding.fix.split("`")[1] for finding in found] == ["var(--space-3)", "var(--z-layer-4)"]
