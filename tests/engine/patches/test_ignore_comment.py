"""In each case, the lines that start with `+` are those that the edit adds."""

import re

import pytest

from gate.core.patch import apply_edits
from gate.engine.patches.ignore_comment import ignore_comment
from gate.engine.workspace import Workspace, read_config
from gate.project.project import Project
from gate.vcs.snapshot import Snapshot
from tests.support.marked import TAILWIND, run

STYLED = 'import styled from "styled-components";\n'
CASES = {
    "Child.tsx": """export const A = () => (
  <p>
    é Hello
+    {/* gate-ignore img-alt: why */}
    <img src="a" />
  </p>
);""",
    "Words.tsx": """export const A = () => (
  <p>
    Hello &amp;
+    {/* gate-ignore img-alt: why */}{" "}
    world <img src="a" />
  </p>
);""",
    "Flush.tsx": 'export const A = () => <>\n<b>a\n+{/* gate-ignore img-alt: why */}\n</b><img src="a" /></>;',
    "Returned.tsx": 'export const A = () => (\n+\t// gate-ignore img-alt: why\n\t<img src="a" />\n);',
    "First.jsx": '+// gate-ignore img-alt: why\nexport const A = () => <img src="a" />;\n',
    "Branch.tsx": 'export const A = ({ a }) => <p>{a && (\n+  // gate-ignore img-alt: why\n  <img src="a" />\n)}</p>;',
    "Directive.tsx": """export const A = () => (
  <p>
+    {/* gate-ignore img-alt: why */}
    {/* @ts-expect-error */}
    <img src="a" />
  </p>
);""",
    "Attribute.tsx": """export const A = () => (
  <p
+    // gate-ignore hardcoded-color: why
    className="border-[#123456]"
  />
);""",
    "LongString.tsx": """export const A = () => (
  <div>
+    {/* gate-ignore hardcoded-color: why */}
    <p className="flex
      hover:border-[#123456]" />
  </div>
);""",
    "LongTemplate.tsx": """export const A = ({ a }) => (
+  // gate-ignore hardcoded-color: why
  <p className={`${a}
    hover:border-[#123456]`} />
);""",
    "Styled.ts": STYLED
    + "export const A = styled.p`\n  top: ${1};\n+  /* gate-ignore hardcoded-color: why */\n  color: #123456;\n`;",
    "sheet.css": "a {\n+  /* gate-ignore hardcoded-color: why */\n  color: #123456;\n}",
    "sheet.scss": "a {\n  box-shadow:\n+    /* gate-ignore hardcoded-color: why */\n    0 0 #123456;\n}",
}
BEFORE = {f"src/{path}": re.sub(r"(?m)^\+.*\n", "", text) for path, text in CASES.items()}


def audit(repo):
    return run(repo, only=("a11y", "design"))


def ignore_everything(repo, files, reason):
    repo.write(TAILWIND | files)
    findings = audit(repo).findings
    with Workspace(repo.root, use_cache=False) as workspace:
        snapshot = Snapshot.of_work_tree(workspace.repository)
        project = Project(snapshot, read_config(snapshot), workspace.cache)
        edits = [ignore_comment(project, finding, reason) for finding in findings]
    for edit in filter(None, edits):
        repo.write({edit.path: apply_edits((repo.root / edit.path).read_bytes(), [edit])})
    return edits


@pytest.mark.parametrize(("bom", "newline"), [("", "\n"), ("\ufeff", "\r\n")])
def test_the_comment_suits_its_place_and_silences_the_finding(repo, bom, newline):
    ignore_everything(repo, {path: bom + text.replace("\n", newline) for path, text in BEFORE.items()}, "why")
    assert {path: (repo.root / "src" / path).read_bytes().decode() for path in CASES} == {
        path: bom + re.sub(r"(?m)^\+", "", text).replace("\n", newline) for path, text in CASES.items()
    }
    result = audit(repo)
    assert (result.findings, result.suppressed, result.unchecked) == ([], len(CASES), [])


def test_a_reason_stays_text(repo):
    edits = ignore_everything(repo, BEFORE, "a */ b\n\u2028`${c}` #{d} /*/ // eslint-disable \\ 9%s https://a.example")
    words = "gate-ignore hardcoded-color: a * / b `$ {c}` # {d} / * / / / eslint-disable \\ 9%s https://a.example"
    comments = {edit.path: edit.new.strip() for edit in edits}
    assert comments["src/sheet.scss"] == f"/* {words} */"
    assert comments["src/Styled.ts"] == "/* {} */".format(words.replace("\\", "\\\\").replace("`", "\\`"))
    result = audit(repo)
    assert (result.findings, result.suppressed, result.unchecked) == ([], len(CASES), [])


@pytest.mark.parametrize(
    ("path", "text", "reason"),
    [
        ("src/A.tsx", BEFORE["src/Child.tsx"], " \n"),
        ("src/A.jsx", BEFORE["src/First.jsx"], "@generated"),
        ("src/a.css", "a { /* one\n two */ color: #123456; }", "why"),
        ("src/a.ts", 'import clsx from "clsx";\nexport const a = clsx(`flex\n hover:border-[#123456]`);', "why"),
    ],
)
def test_there_is_no_edit_without_a_reason_or_a_safe_place(repo, path, text, reason):
    assert ignore_everything(repo, {path: text}, reason) == [None]
