import json

import pytest

from tests.support.commits import BAD, GOOD
from tests.support.loosening import ways

SIGNED = "// @generated\n"
PLUGIN = """from gate.sdk import Element, Hit, rule
@rule()
def no_marks(element: Element):
    "Use no marks."
    if element.tag == "mark":
        yield Hit(element, "is a mark", "Remove it.")
"""
HOOK = {".husky/pre-commit": "npm test\ngate run\n"}
FILES = HOOK | {
    "src/Logo.tsx": BAD,
    "src/Bar.tsx": """import { IconButton } from "@mui/material";
        import { Chart } from "charts";
        export const Bar = () => <mark><IconButton /><Chart /></mark>;""",
    "src/api.tsx": SIGNED + BAD.replace("Logo", "Api"),
    "gate.toml": 'plugins = ["own.py"]\n',
    "own.py": PLUGIN,
}
OLD = " That hides 1 old finding."


@pytest.mark.parametrize(
    ("after", "said"),
    [
        ({"src/.gitattributes": "L*.tsx linguist-generated"}, f"in .gitattributes): 1 file.{OLD}"),
        ({".gitattributes": "later/** linguist-vendored"}, "(linguist-vendored in .gitattributes): 0 files."),
        ({"src/Logo.tsx": SIGNED + BAD}, f"says that it is generated, so gate does not audit it.{OLD}"),
        ({"src/New.tsx": f"{BAD}//# sourceMappingURL=a.map"}, "does not audit it. That hides 1 new finding."),
        ({"src/Logo.tsx": None, "src/Logo.gen.tsx": BAD}, f"(generated or minified, by its name).{OLD}"),
        ({"src/Logo.tsx": None, "vendor/Logo.tsx": GOOD + BAD}, f"(in a folder of third-party code).{OLD}"),
        ({"own.py": PLUGIN.replace('"mark"', '"ins"')}, f"The plugin `own.py` is changed.{OLD}"),
        ({"own.py": None, "gate.toml": None}, f"The plugin `own.py` is no longer loaded.{OLD}"),
        ({".gate/stubs/@mui/material.tsx": "export const IconButton = () => null;"}, f"material.tsx`.{OLD}"),
        (
            {"gate.toml": FILES["gate.toml"] + '[[components]]\npackage = "@mui/material"\ntag = "p"'},
            f"`[[components]]` changes what `@mui/material` is taken to render.{OLD}",
        ),
        ({".husky/pre-commit": "npm test\n# gate run\n"}, "runs gate any more, as `.husky/pre-commit` did."),
    ],
)
def test_a_file_may_loosen_the_gate(shared, after, said):
    (way,) = ways(shared, FILES, after)
    assert way.endswith(said)


@pytest.mark.parametrize(
    "after",
    [
        {".gitattributes": "*.lock linguist-generated\n*.tsx text"},
        {"src/api.tsx": SIGNED + BAD + BAD, "src/New.tsx": SIGNED + GOOD},
        {"src/api.tsx": None, "src/client.tsx": FILES["src/api.tsx"]},
        {"src/Logo.tsx": None, "src/brand/Logo.tsx": BAD, "tests/Logo.tsx": GOOD},
        {"own.py": None, "lint/own.py": PLUGIN, "gate.toml": 'plugins = ["lint/own.py"]'},
        {".gate/stubs/charts.tsx": "export const Chart = () => <img />;"},
        {".husky/pre-commit": None, "lefthook.yml": "pre-commit:\n  jobs:\n    - run: gate run"},
    ],
)
def test_or_may_not(shared, after):
    assert ways(shared, FILES, after) == []


def accepted(total):
    return json.dumps({"release": "v1", "commit": "c1", "added": [{"app": ".", "reason": "Charts", "total": total}]})


def baseline(size, release="c1", commit="c1"):
    apps = {".": {"bundler": "Vite", "chunks": [{"size": size}]}}
    return {"gate-bundle.json": json.dumps({"release": release, "commit": commit, "apps": apps})}


def timings(lcp):
    page = {"page": "/", "device": "mobile", "time": "2026-01-01T00:00:00Z", "commit": "", "lighthouse": ""}
    return {"gate-perf.json": json.dumps({"baseline": [page | {"lcp": lcp, "cls": 0, "tbt": 0, "benchmark": 1}]})}


@pytest.mark.parametrize(
    ("strict", "loose", "said"),
    [
        ({".gate/accepted/a.json": None}, {".gate/accepted/a.json": accepted(2048)}, "2.0 KB is accepted: “Charts”."),
        ({".gate/accepted/a.json": accepted(1)}, {".gate/accepted/a.json": accepted(9)}, "9 B is accepted: “Charts”."),
        (baseline(100), baseline(900), "is raised, from 100 B to 900 B."),
        (baseline(100), baseline(900, "c2", "c2"), "is raised, from 100 B to 900 B."),
        (baseline(100), {"gate-bundle.json": None}, "has nothing to be compared with."),
        (timings(1000), timings(3000), "The performance baseline of `/` is slower, or gone."),
    ],
)
def test_committed_figures_loosen_it_in_one_direction(shared, strict, loose, said):
    (way,) = ways(shared, strict, loose)
    assert way.endswith(said)
    assert ways(shared, loose, strict) == []


def test_recording_a_tagged_release_is_routine(repo):
    repo.commit()
    repo.git("tag", "v2.0.0")
    assert ways(repo, baseline(100), baseline(900, "v2.0.0", repo.git("rev-parse", "HEAD"))) == []
    assert ways(repo, {}, baseline(900, "v9.0.0")) == ["`gate-bundle.json` records `v9.0.0`, which is no release tag."]
