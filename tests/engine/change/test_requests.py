from gate.audits.api.survey import Survey
from gate.core.result import Result
from gate.vcs.change import staged_change
from tests.support.marked import places, run
from tests.support.openapi import SETTINGS, SHOP


def test_old_calls_are_judged_against_a_spec_that_is_newly_mended(repo):
    repo.commit({"gate.toml": SETTINGS, "openapi.yaml": "paths: [", "a.ts": 'fetch("/api/pots")'})
    repo.stage({"openapi.yaml": SHOP, "b.ts": 'fetch("/api/pits")'})
    assert repo.findings("--only", "api", "--no-agent") == ["b.ts:1 api-unknown-path"]


def test_a_commit_that_touches_no_request_reads_none_and_says_nothing(repo, monkeypatch):
    old = '// gate-ignore api-unknown-path: it is a proxy\nfetch("/api/pits");\nfetch("/api/pots");'
    repo.commit({"gate.toml": SETTINGS, "openapi.yaml": SHOP, "a.ts": old, "b.ts": "export const b = 1"})
    run(repo, only=("api",), use_cache=True)
    monkeypatch.setattr(Survey, "files", None)
    repo.stage({"b.ts": "export const b = 2", "c.ts": "", "data.json": "{}"})
    result = run(repo, staged_change, ("api",), use_cache=True)
    assert result == Result(subject=result.subject)


def test_what_one_file_cut_short_does_not_hide_the_request_of_another(repo):
    chain = "".join(f"export const w{n} = (url) => w{n - 1}(url);\n" for n in range(1, 12))
    files = {"z.ts": f"export const w0 = (url) => fetch(url);\n{chain}"}
    files["b.ts"] = 'import { w5 } from "./z";\nw5("/api/pots"); // fetch'
    for first in ("", 'import { w11 } from "./z";\nw11(location.href); // fetch'):
        repo.write(files | {"gate.toml": SETTINGS, "openapi.yaml": SHOP, "a.ts": first})
        assert places(run(repo, only=("api",))) == ["b.ts:2 api-unknown-path"]
