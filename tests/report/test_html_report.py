import pytest

from gate.core.bundle_result import AppSizes, BundleResult, SizeChange
from gate.core.finding import Note, Unchecked
from gate.core.result import ReleaseCounts
from gate.report import html_report
from gate.vcs.git import Repository
from gate.vcs.snapshot import Snapshot
from tests.support.browser import chromium
from tests.support.results import active_result, finding, result

SHOWN = "[...document.querySelectorAll('.finding')].filter((finding) => finding.checkVisibility()).length"


@pytest.fixture(scope="module")
def page():
    with chromium() as page:
        yield page


@pytest.fixture
def show(page, repo, tmp_path):
    def show(result, **options):
        source = "".join(f"line {number}\n" for number in range(1, 20)).encode()
        snapshot = Snapshot(Repository(repo.root), "commit").with_overlay({"src/Toolbar.tsx": source})
        (tmp_path / "report.html").write_text(html_report.render(result, {}, snapshot), "utf-8")
        page.open(tmp_path / "report.html", **options)

    return show


def full_result():
    trail = (Note("becomes <button>", "src/ui/icon-button.tsx", 9),)
    sizes = [SizeChange(name="lodash", before=0, after=71680, remark="new"), SizeChange(name="a", before=9, after=9000)]
    app = AppSizes(path=".", bundler="vite", total=sizes[0], chunks=sizes, packages=sizes)
    return result(
        *[finding(trail=trail, component="IconButton")] * 18,
        finding(path="lib/A.tsx", rule="hardcoded-color", severity="warning", swatches=(("found", "#1e3a8a"),)),
        finding(path="lib/B.tsx", rule="inline-style", waive_reason="The map needs it.", diff="-a\n+b", cause="x.ts"),
        is_full_audit=True,
        owners={"src/Toolbar.tsx": ["@ui", "@web"], "lib/A.tsx": ["@web"], "lib/B.tsx": []},
        releases=[
            ReleaseCounts("v1.0.0", {"button-name": 30, "img-alt": 2}),
            ReleaseCounts("now", {"button-name": 18}),
        ],
        unchecked=[Unchecked("src/C.tsx", "it is binary")],
        bundle=BundleResult(status="fail", summary="70 KB over v1.", release="v1", apps=[app]),
    )


@pytest.mark.parametrize("options", [{}, {"dark": True, "width": 360}])
def test_the_page_passes_axe_and_loads_nothing(page, show, options):
    show(full_result(), **options)
    # axe passes over what is not laid out.
    page.call("addStyleTag", {"content": ".finding { content-visibility: visible }"})
    assert page.violations() == []
    assert page.problems() == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_clean_page_passes_axe(page, show):
    show(result())
    assert page.call("innerText", "h1").startswith("Passed")
    assert page.violations() == page.problems() == []


def test_filters_combine(page, show):
    show(full_result())
    assert page.evaluate(SHOWN) == 20
    page.call("selectOption", "#owner", "@web")
    assert page.evaluate(SHOWN) == 19
    page.call("selectOption", "#owner", "")
    page.call("selectOption", "#folder", "lib/")
    assert page.evaluate(SHOWN) == 2
    page.call("selectOption", "#level", "warning")
    assert page.call("innerText", "#shown") == "1 of 20 shown"
    page.call("selectOption", "#level", "")
    page.call("fill", "#search", "needs MAP")
    assert page.evaluate(SHOWN) == 1
    page.call("selectOption", "#rule", "hardcoded-color")
    assert page.evaluate(SHOWN) == 0


def test_code_trails_and_swatches_are_shown(page, show):
    show(full_result())
    assert page.call("textContent", "mark") == "<IconButton onClick={remove}>"
    assert page.call("textContent", ".line") == "line 12"
    assert page.call("textContent", ".trail li") == "becomes <button> at src/ui/icon-button.tsx:9"
    assert page.evaluate("getComputedStyle(document.querySelector('.swatch')).backgroundColor") == "rgb(30, 58, 138)"


def test_source_text_stays_text(page, show):
    show(active_result())
    assert page.evaluate("document.querySelectorAll('img, a, script, [style]').length") == 1
    assert "<img src=x onerror=document.write(1)></script>" in page.call("textContent", "h3")
    assert page.problems() == []
