"""Small projects for the tests of tokens and design rules, audited without starting a process."""

import json

from gate.core.cache import Cache
from gate.core.patch import apply_edits
from gate.engine.run import run_audits
from gate.engine.workspace import Workspace, read_config
from gate.project.project import Project
from gate.project.tokens.lookup import theme_for
from gate.vcs.change import whole_tree
from gate.vcs.git import Repository
from gate.vcs.snapshot import Snapshot


def manifest(name="app", **dependencies):
    return json.dumps({"name": name, "dependencies": {key.replace("_", "-"): v for key, v in dependencies.items()}})


V4 = {
    "package.json": manifest(tailwindcss="^4.1.0"),
    "src/index.css": '@import "tailwindcss";\n@theme {\n  --color-brand: #1e3a8a;\n}\n',
}
V3 = {
    "package.json": manifest(tailwindcss="^3.4.0"),
    "tailwind.config.js": """module.exports = { content: ["./src/**/*"], theme: { extend: {
      colors: { brand: "#1e3a8a" } } } };""",
}
SEMANTIC = V4 | {
    "src/index.css": """@import "tailwindcss";
:root { --background: #fff; --foreground: #0a0a0a; --muted: #f4f4f5; --muted-foreground: #71717a; --ring: #70707a; }
.dark { --background: #0a0a0a; --foreground: #fafafa; --muted: #27272a; --muted-foreground: #a1a1aa; }
@theme inline {
  --color-background: var(--background);
  --color-foreground: var(--foreground);
  --color-muted: var(--muted);
  --color-muted-foreground: var(--muted-foreground);
  --color-ring: var(--ring);
  --color-brand: #1e3a8a;
}
"""
}


def project_of(repo, files=None, cache=None):
    repo.write(files or {})
    snapshot = Snapshot.of_work_tree(Repository(repo.root))
    return Project(snapshot, read_config(snapshot), cache or Cache(None))


def theme_of(repo, files, path="src/App.tsx"):
    return theme_for(project_of(repo, files), path)


def color_of(theme, name, dark=False):
    """A class's colour as hex, or what stands for none."""
    color = theme.class_color(theme.parse(name), dark)
    return getattr(color, "hex", color)


def audit(repo, files, rule=None, only=("design", "custom")):
    repo.write(files)
    with Workspace(repo.root, use_cache=False) as workspace:
        change = whole_tree(workspace.repository)
        result = run_audits(workspace, change, read_config(change.after), only)
    assert not result.unchecked
    return [finding for finding in result.findings if rule in (None, finding.rule)]


def component(markup, before=""):
    return f"{before}\nexport default function App(props) {{\n  return (<>\n{markup}\n</>);\n}}\n"


def audit_markup(repo, markup, rule=None, project=V4, before=""):
    return audit(repo, project | {"src/App.tsx": component(markup, before)}, rule)


def audit_classes(repo, classes, rule=None, project=V4):
    """Each class is given its own element."""
    return audit_markup(repo, "\n".join(f'<p className="{name}" />' for name in classes.split()), rule, project)


def marked(findings):
    """The text that each finding underlines."""
    return [f.source_line[f.column - 1 : f.end_column - 1 if f.end_line == f.line else None] for f in findings]


def after_fixes(repo, findings, path="src/App.tsx"):
    return apply_edits((repo.root / path).read_bytes(), [edit for f in findings for edit in f.edits]).decode()
