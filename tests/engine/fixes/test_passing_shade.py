import re

from gate.engine.fixes.plan import plan_fixes
from gate.engine.workspace import Workspace, read_config
from gate.vcs.snapshot import Snapshot
from tests.support.marked import TAILWIND, run

SHEET = """@import "tailwindcss";
@theme inline {
  --color-card: var(--card); --color-foreground: var(--foreground); --color-muted-foreground: var(--quiet);
  --color-faint-ink: #bbb; --color-destructive: #b91c1c; --color-chart-1: #666; --color-card-foreground: #555;
}
:root { --card: #fff; --foreground: #000; --quiet: #6b6b6b; }
@media (prefers-color-scheme: dark) { :root { --card: #111; --foreground: #fff; --quiet: #aaa; } }"""
# In a line, `old → new` is between « and ».
PAGE = """import styled from "styled-components";
import css from "./a.module.css";
const Tag = styled.b`color: «#999 → #757575»; background: #fff;`;
export const A = () => <p className="bg-white «text-blue-400 → text-blue-600» hover:text-blue-400">Text</p>;
export const B = () => <p className="«bg-blue-500 → bg-blue-600» text-white">Text</p>;
export const H = () => <p className="«bg-blue-500 → bg-blue-700» text-white hover:bg-blue-600">Text</p>;
export const C = () => <p className="bg-card «text-amber-400 → text-amber-700 dark:text-amber-400»">Text</p>;
export const D = () => <p className="bg-card «text-red-800 → text-red-800 dark:text-red-500»">Text</p>;
export const E = () => <p className="bg-card «text-faint-ink → text-muted-foreground»">Text</p>;
export const F = () => <p className="bg-card «text-foreground/30 → text-foreground/60»">Text</p>;
export const G = () => <p className="bg-white «text-[#34a2f1] → text-[#0e7ac8]»">Text</p>;
export const I = () => <><Tag>Text</Tag><p className={css.hint}>Text</p></>;
export const Left = () => (<div className="bg-white text-gray-400">
  <p>Any darker shade would fail on the black</p><p className="bg-black">Text</p></div>);"""
MODULE = ".other { color: #bbb; }\n.hint { color:«#bbb → #757575»; background: #fff; }"
FILES = {"src/A.tsx": PAGE, "src/a.module.css": MODULE}


def side(group):
    return {path: re.sub("«(.*?) → (.*?)»", lambda match: match[group], text) for path, text in FILES.items()}


def test_a_fix_keeps_the_role_and_the_hue_and_passes_in_both_themes(repo):
    repo.write(TAILWIND | {"src/index.css": SHEET} | side(1))
    findings = run(repo).findings
    with Workspace(repo.root) as workspace:
        snapshot = Snapshot.of_work_tree(workspace.repository)
        assert plan_fixes(workspace, snapshot, read_config(snapshot), findings).edits == []
        plan = plan_fixes(workspace, snapshot, read_config(snapshot), findings, unsafe=True)
        for path, text in side(2).items():
            assert plan.after.text(path).split("\n") == text.split("\n")
    assert plan.mended[0].fix.title == "Use `text-blue-600` in place of `text-blue-400` (5.24:1)"
    repo.write(side(2))
    assert [finding.line for finding in run(repo).findings] == [14]
