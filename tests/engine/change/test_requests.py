from tests.support.openapi import SETTINGS, SHOP


def test_old_calls_are_judged_against_a_spec_that_is_newly_mended(repo):
    repo.commit({"gate.toml": SETTINGS, "openapi.yaml": "paths: [", "a.ts": 'fetch("/api/pots")'})
    repo.stage({"openapi.yaml": SHOP, "b.ts": 'fetch("/api/pits")'})
    assert repo.findings("--only", "api", "--no-agent") == ["b.ts:1 api-unknown-path"]
