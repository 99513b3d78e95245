"""Holds the tests on a file's text to the plain way, which parses every script."""

from gate.audits.design.extract import styles
from tests.support.design import V4, audit
from tests.support.repo import FIXTURES

# None of these has the usual name for what it uses.
RENAMED = {
    "src/join.ts": 'export { default as join } from "clsx";',
    "src/a.ts": 'import { join as j } from "./join";\nexport const a = j("bg-brnad");',
    "src/b.ts": 'import { join as j } from "./join";\nexport const b = j("flex\\nbg-brnad");',
    "src/c.ts": 'import { join as j } from "./join";\nexport const c = (tone) => j(`bg-${tone}-500`);',
    "src/d.ts": 'import { css as look } from "@linaria/core";\nexport const d = look`color: #123456;`;',
    "src/e.ts": 'import { Global as g } from "@emotion/react";\nexport const e = g`color: #123456;`;',
    "src/f.ts": 'import make from "@mui/styles/makeStyles";\nexport const f = make({ a: { color: "#123456" } });',
    "src/g.tsx": 'export const G = () => <div sx = {{ color: "#123456" }} />;',
    "src/h.tsx": 'export const H = () => <div class = "bg-brnad" />;',
}


def test_no_file_with_a_finding_is_passed_over(repo, monkeypatch):
    cases = (path for path in (FIXTURES / "rules").glob("design-*/src/**/*.*s*") if path.is_file())
    files = V4 | RENAMED | {f"src/{index}/{path.name}": path.read_text() for index, path in enumerate(sorted(cases))}
    files = {path: text for path, text in files.items() if path in V4 or not path.endswith("css")}
    filtered = audit(repo, files)
    monkeypatch.setattr(styles, "may_hold_utilities", lambda *_: True)
    monkeypatch.setattr(styles, "may_hold_declarations", lambda *_: True)
    assert filtered == audit(repo, {})
    assert {finding.path for finding in filtered} >= RENAMED.keys() - {"src/join.ts"}
