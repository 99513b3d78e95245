"""axe-core in Chromium confirms each finding that is mended in an app of real Radix components: `make fixes-test`."""

import shutil
import subprocess

from tests.audits.a11y.test_against_axe import APP, AXE_NAMING_RULES
from tests.support.browser import chromium
from tests.support.fixes import bench
from tests.support.node import installed
from tests.support.repo import FIXTURES

# The file and the place, among the rows of its component, of each element that axe rejects.
FAILING_ROWS = """axe.run(document, { runOnly: %r }).then(({ violations }) => violations.flatMap((rule) => rule.nodes)
  .map((node) => document.querySelector(node.target[0]).closest("#names > div, #mendable > div")).filter(Boolean)
  .map((row) => [row.parentElement.id, [...row.parentElement.children].indexOf(row)]))"""
ROOTS = {"src/Names.tsx": "names", "src/main.tsx": "mendable"}


def failing_rows(repo, page):
    options = ["--bundle", "--outfile=out.js", "--log-level=error"]
    subprocess.run(["node_modules/.bin/esbuild", "src/main.tsx", *options], cwd=repo.root, check=True)
    page.open(repo.root / "index.html")
    page.call("waitForSelector", "img:not([alt])")
    page.axe("label")
    return {tuple(row) for row in page.evaluate(FAILING_ROWS % [*AXE_NAMING_RULES, "nested-interactive"])}


def row_of(finding, text):
    lines = text.split("\n")[: finding.line]
    # The one finding above the rows is that of the component in the first.
    return ROOTS[finding.path], max(sum(line.startswith("      <div>") for line in lines) - 1, 0)


def test_axe_rejects_each_mended_element_before_and_none_after(repo):
    shutil.copytree(APP, repo.root, dirs_exist_ok=True)
    shutil.copy(FIXTURES / "fixes/radix/main.tsx", repo.root / "src")
    with bench(repo, {"out.css": ".hidden { display: none; }", "src/Colors.tsx": None}) as it:
        plan = it.plan()
        mended = {row_of(finding, it.snapshot.text(finding.path)) for finding, _ in plan.mended}
        contents = {path: plan.after.read(path) for path in plan.after.changed_paths(it.snapshot)}
    (repo.root / "node_modules").symlink_to(installed(APP) / "node_modules")
    with chromium() as page:
        before = failing_rows(repo, page)
        repo.write(contents)
        after = failing_rows(repo, page)
        ids = page.evaluate("[...document.querySelectorAll('[id]')].map((element) => element.id)")
    print(f"{len(mended)} mended")
    assert {("mendable", row) for row in range(12)} <= mended
    # axe takes a placeholder for a label, and gate does not.
    assert before - after == mended - {("mendable", 5)}
    assert after <= before
    assert len(ids) == len(set(ids))
