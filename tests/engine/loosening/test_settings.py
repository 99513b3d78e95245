import pytest

from tests.support.commits import BAD
from tests.support.loosening import ways

FILES = {
    "src/old/Logo.tsx": BAD,
    "src/Card.tsx": "export const Card = ({ children }) => <p onClick={() => go()}>{children}</p>; // TODO\n",
    "package.json": '{"scripts": {"build": "vite build"}}',
    "api.json": '{"openapi": "3.1.0", "paths": {"/a": {"get": {}}}}',
    "src/load.ts": 'export const load = () => fetch("/missing");',
}
OFF = '[[overrides]]\npaths = ["%s"]\nrules = { img-alt = "off" }\n'
TODO = '[[custom]]\nid = "todo"\npattern = "TODO"\n'
CALLS = '[[custom]]\nid = "calls"\nforbid_call = %s\n'
API = '[api]\nspec = "api.json"\n'
OLD = " That hides 1 old finding."

# The stricter settings, the looser ones, and what is said of the step from the first to the second.
STEPS = [
    ("", 'rules.img-alt = "off"', f"`img-alt` is lowered from error to off.{OLD}"),
    ("", 'rules.img-alt = "warning"', "from error to warning. That turns 1 error into a warning."),
    ('rules.autofocus = "error"', None, "`autofocus` is lowered from error to off."),
    ('rules.click-handler = "error"', "", "only warn. That turns 1 error into a warning."),
    ("", 'rules.bundle-size = "off"', "`bundle-size` is lowered from error to off."),
    ("", OFF % "src/old", f"from error to off for `src/old`.{OLD}"),
    (OFF % "src/old/**", OFF % "src/**", "from error to off for `src/**`."),
    ("", OFF % "later/*.tsx", "from error to off for `later/*.tsx`."),
    ("", 'exclude = ["src/old"]', f"no longer audits `src/old` (under `exclude` in gate.toml): 1 file.{OLD}"),
    ("", 'exclude = ["later/**"]', "no longer audits `later/**` (under `exclude` in gate.toml): 0 files."),
    ('exclude = ["src/old/*", "!Logo.tsx"]', 'exclude = ["src/old/*"]', f"(under `exclude` in gate.toml).{OLD}"),
    ("", 'include = ["src/*.ts*"]', f"audits `src/old/Logo.tsx` (not under `include` in gate.toml).{OLD}"),
    (TODO, "", f"The rule `todo` is removed.{OLD}"),
    (TODO, TODO + 'severity = "off"', f"`todo` is lowered from error to off.{OLD}"),
    (TODO, TODO + 'exclude = "src"', f"The rule `todo` may find less, by its `exclude`.{OLD}"),
    (TODO, TODO + 'paths = "lib"', f"by its `paths`.{OLD}"),
    (TODO, TODO + "judgement = true", "Claude may now waive `todo`."),
    (CALLS % '["go", "stop"]', CALLS % '"stop"', f"by its `forbid_call`.{OLD}"),
    ("", "bundle.budget_kb = 500", "`bundle.budget_kb` is raised from 50 to 500."),
    ("bundle.initial_budget_kb = 5", "", "`bundle.initial_budget_kb` is raised from 5 to 50."),
    ("bundle.max_total_kb = 900", "", "`bundle.max_total_kb` of 900 is removed."),
    ("", 'bundle.measure = "gzip"', "gzip size, which is smaller."),
    ("", "bundle.hook_seconds = 1", "falls from 60 to 1, and a slower build is not judged."),
    ("", 'bundle.apps = [{ path = "docs" }]', "The bundle of `.` is no longer measured."),
    ("agent.waive = false", "", "Claude may now waive findings."),
    ('design.palette = "forbid"', "", "`design.palette` goes from forbid to auto."),
    (API, "", f"Requests are no longer checked against `api.json`.{OLD}"),
    (API, API + 'ignore = ["/missing"]', f"`api.ignore` leaves out requests to `/missing`.{OLD}"),
    (API, API + 'paths = ["lib"]', f"limits the API audit to `lib`.{OLD}"),
    ("perf.budgets.lcp = 2500", "perf.budgets.lcp = 4000", "`perf.budgets.lcp` is raised from 2,500 to 4,000."),
    ('perf.pages = ["/", "/a"]', 'perf.pages = ["/"]', "`perf.pages` no longer has `/a`."),
]


@pytest.mark.parametrize(("strict", "loose", "said"), STEPS)
def test_a_step_loosens_the_gate_in_one_direction(shared, strict, loose, said):
    (way,) = ways(shared, FILES | {"gate.toml": strict}, {"gate.toml": loose})
    assert way.endswith(said)
    assert ways(shared, FILES | {"gate.toml": loose}, {"gate.toml": strict}) == []


@pytest.mark.parametrize("setting", ['release = "HEAD"', 'tag_prefix = "none@"', 'command = "true"\noutput = "empty"'])
def test_measuring_something_else_is_said(shared, setting):
    assert len(ways(shared, FILES, {"gate.toml": f"[bundle]\n{setting}"})) == 1


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('exclude = ["a", "b"]', '# Sorted.\nexclude = ["b", "a", "a/c", "*.md", "dist"]'),
        ('rules.img-alt = "error"', ""),
        (TODO, TODO.replace('"todo"', '"no-todo"')),
        (TODO, TODO + 'message = "Do it now."'),
        ("", 'docs.out = "pages"\nagent.max_turns = 3'),
        ("this is no TOML", 'rules.img-alt = "off"'),
    ],
)
def test_what_leaves_the_gate_as_strong_is_no_loosening(shared, before, after):
    assert ways(shared, FILES | {"gate.toml": before}, {"gate.toml": after}) == []
