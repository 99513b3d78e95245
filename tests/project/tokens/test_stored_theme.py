"""Which files a change to a theme audits again, and that their findings are those of an uncached run."""

import random
import sys
from itertools import count

import msgspec
import pytest

from tests.support.design import SEMANTIC, V3, component, manifest
from tests.support.marked import places, run

BOTH = ("design", "a11y")
LIST_AUDITS = """
from pathlib import Path
from gate.engine.audit.file_audit import Auditor
from gate.engine.run import run_audits
from gate.engine.workspace import Workspace, read_config
from gate.vcs.change import staged_change

audit = Auditor.audit
Auditor.audit = lambda self, path: print(path) or audit(self, path)
with Workspace(Path.cwd()) as workspace:
    change = staged_change(workspace.repository)
    run_audits(workspace, change, read_config(change.after), ("design", "a11y"))
"""
PAGES = {
    "src/Brand.tsx": component('<p className="bg-white p-4 text-brand">Text</p>'),
    "src/Muted.tsx": component('<p className="bg-muted text-foreground hover:bg-background">Text</p>'),
    "src/Also.tsx": component('<h1 className="bg-background text-foreground text-sm">Text</h1>'),
    "src/Faint.tsx": component('<p className="bg-white text-gray-300 p-[13px] z-50">Text</p>'),
    "src/Local.tsx": component('<p className="w-[var(--width)]" style={{ "--width": props.width }} />'),
}
COLORS = 'background: "#fff", foreground: "#111", muted: "#eee", ring: "#777", brand: "#1e3a8a"'
SEMANTIC_V3 = V3 | {
    "tailwind.config.js": f"module.exports = {{ theme: {{ extend: {{ colors: {{ {COLORS} }} }} }} }};",
    "src/index.css": "@tailwind base;\n:root { --gap: 4px; --edge: #ccc; }\n.note, .tip { margin: 0 }\n",
}


@pytest.mark.parametrize(
    ("app", "tokens", "new_token"),
    [
        (SEMANTIC, "src/index.css", ("--color-ring:", "--color-accent: #f00; --color-ring:")),
        (SEMANTIC_V3, "tailwind.config.js", ("ring:", 'accent: "#f00", ring:')),
    ],
)
def test_a_commit_audits_only_the_files_whose_answers_changed_in_any_process(repo, app, tokens, new_token):
    seeds = count(1)

    def others_audited(files):
        repo.stage(files)
        done = repo.run(sys.executable, "-c", LIST_AUDITS, env={"PYTHONHASHSEED": str(next(seeds))})
        assert done.returncode == 0, done.stderr
        repo.commit()
        return sorted(set(done.stdout.split()) - files.keys())

    def edited(path, old, new):
        text = (repo.root / path).read_text()
        assert old in text
        return {path: text.replace(old, new, 1)}

    repo.commit(app | PAGES)
    assert set(others_audited({"src/first.ts": ""})) >= PAGES.keys()
    assert others_audited(edited("package.json", '.0"', '.9", "dayjs": "1"')) == []
    added = {
        "src/New.tsx": component('<p className="bg-muted text-foreground">Text</p>'),
        "src/data.json": "{}",
        "src/New.module.css": ".box { --inset: 2px; margin: var(--inset) }",
    }
    assert others_audited(added) == []
    rules = "\n/* Moves every token down. */\n\n.text-balance { text-wrap: balance }\ntable { margin: 0 }\n:root"
    assert others_audited(edited("src/index.css", "\n:root", rules)) == []
    assert others_audited({tokens: "/* A comment */\n" + (repo.root / tokens).read_text()}) == []
    assert others_audited(edited(tokens, *new_token)) == []
    assert others_audited(edited(tokens, "#1e3a8a", "#1e3a8b")) == ["src/Brand.tsx"]


def test_a_token_added_behind_a_star_export_is_noticed(repo):
    config = 'import * as colors from "./colors";\nexport default { theme: { extend: { colors } } };'
    repo.write(
        {
            "package.json": manifest(tailwindcss="^3.4.0"),
            "tailwind.config.js": config,
            "colors/index.js": 'export * from "./brand";\nexport * from "./more";',
            "colors/brand.js": 'export const brand = "#1e3a8a";',
            "colors/more.js": "",
            "src/App.tsx": component('<p className="bg-brand text-sea" />'),
        }
    )
    assert places(run(repo, only=BOTH, use_cache=True)) == ["src/App.tsx:4 unknown-token"]
    repo.write({"colors/more.js": 'export const sea = "#036";'})
    assert places(run(repo, only=BOTH, use_cache=True)) == []


def test_every_component_counts_towards_the_palette_verdict(repo):
    semantic = {f"src/C{n}.tsx": component('<p className="bg-muted" />') for n in range(60)}
    repo.write(SEMANTIC | semantic | {"src/App.tsx": component('<p className="bg-red-500" />')})
    reported = ["src/App.tsx:4 raw-palette-color"]
    assert places(run(repo, only=("design",), use_cache=True)) == reported
    for path in ("src/C7.tsx", "src/C31.tsx", "src/C59.tsx"):
        repo.write(semantic | {path: component('<p className="bg-red-500" />' * 30)})
        assert reported[0] not in places(run(repo, only=("design",), use_cache=True))


LINES = [
    "@theme { --color-sea: #036; }",
    "@theme { --color-sea: var(--wave); --z-index-top: 70; }",
    ":root { --wave: #eee; }",
    ".dark { --wave: #111; }",
    ".text-sea { color: red }",
    "p { color: blue }",
    "body { background: #000 }",
    "html { font-size: 10px }",
    "@utility bg-* { color: red }",
    "@theme { --spacing-gutter: 13px; }",
]
USES = [
    '<p className="bg-white text-sea">Text</p>',
    '<div className="bg-background"><p className="text-sea z-[70]">Text</p></div>',
    '<p className="bg-[#003366] p-[13px] text-[var(--wave)]">Text</p>',
    '<p className={`bg-${props.tone} text-gray-300 bg-sae`} style={{ color: "#036" }}>Text</p>',
]


@pytest.mark.parametrize("seed", range(2))
def test_cached_and_uncached_runs_agree_while_a_theme_changes(repo, seed):
    # Each use is in two files, so that the second meets whatever the first left in memory.
    repo.write(SEMANTIC | {f"src/P{n}.tsx": component(use) for n, use in enumerate(USES * 2)})
    chance, present, seen = random.Random(seed), set(), set()
    for _ in range(14):
        present ^= {chance.choice(LINES)}
        repo.write({"src/index.css": "\n".join([SEMANTIC["src/index.css"], *sorted(present)])})
        cached, fresh = (msgspec.to_builtins(run(repo, only=BOTH, use_cache=use)) for use in (True, False))
        assert cached == fresh
        seen.add(str(fresh))
    assert len(seen) > 4
