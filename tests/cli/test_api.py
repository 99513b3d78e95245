import json

import pytest

from gate.report import gitlab, wording
from gate.report.json_report import as_data
from tests.support.marked import run, staged
from tests.support.openapi import SETTINGS, SHOP

CLIENT = 'import axios from "axios"\nexport const api = axios.create({ baseURL: "/api" })\n'
PETS = (
    ""
    'import { api } from "./client"\nimport type { Pet } from "./types"\n'
    'export const pet = () => api.get<Pet>("/pets/1")\n'
)
FILES = {"src/client.ts": CLIENT, "src/pets.ts": PETS, "src/types.ts": "export type Pet = { name: string }\n"}
BROKEN = SHOP.replace("name: {type: string}", "name: {type: number}")


def blocked(repo, files):
    repo.stage(files)
    return repo.findings("--only", "api", "--no-agent")


@pytest.fixture
def shop(repo):
    repo.commit(FILES | {"openapi.yaml": SHOP, "gate.toml": SETTINGS})
    return repo


def test_the_command_shows_both_places(repo):
    repo.write(FILES | {"api/openapi.yaml": SHOP})
    assert repo.gate("api", "--spec", "openapi.yaml", cwd="api").returncode == 0
    repo.write({"api/openapi.yaml": BROKEN})
    done = repo.gate("api", "--spec", "api/openapi.yaml")
    assert done.returncode == 1
    assert all(place in done.stdout for place in ("src/pets.ts:3:26", "src/types.ts:1", "api/openapi.yaml:54"))


def test_a_named_folder_limits_the_audit_even_if_it_holds_the_spec(repo):
    repo.write(FILES | {"app/openapi.yaml": BROKEN, "app/a.ts": 'fetch("/api/old")'})
    report = json.loads(repo.gate("api", "app", "--spec", "app/openapi.yaml", "--format", "json").stdout)
    assert [finding["path"] for finding in report["findings"]] == ["app/a.ts"]


def test_the_spec_may_be_outside_the_repository(repo, tmp_path):
    repo.write(FILES)
    (tmp_path / "whole.yaml").write_text(BROKEN)
    (tmp_path / "top.yaml").write_text("openapi: 3.0.0\nservers: [{url: /api}]\npaths: {$ref: 'whole.yaml#/paths'}")
    report = json.loads(repo.gate("api", "--spec", "../top.yaml", "--format", "json").stdout)
    assert [finding["rule"] for finding in report["findings"]] == ["api-response-type"]


@pytest.mark.parametrize(("arguments", "cause"), [((), "--spec"), (("--spec", "no.yaml"), "No such file")])
def test_without_a_spec_it_cannot_run(repo, arguments, cause):
    done = repo.gate("api", *arguments)
    assert done.returncode == 2 and cause in done.stderr


def test_a_commit_is_blocked_for_the_untouched_calls_that_it_breaks(shop):
    at_call = ["src/pets.ts:3 api-response-type"]
    assert blocked(shop, {"openapi.yaml": BROKEN}) == at_call
    assert blocked(shop, {"openapi.yaml": SHOP, "src/types.ts": "export type Pet = { name: number }"}) == at_call
    assert blocked(shop, FILES | {"src/client.ts": CLIENT.replace("/api", "/api/v2")}) == [
        "src/pets.ts:3 api-unknown-path"
    ]
    assert blocked(shop, FILES | {"src/other.ts": "export const a = 1"}) == []


def test_an_old_finding_stays_old_when_its_call_is_rewritten(shop):
    shop.commit({"openapi.yaml": BROKEN})
    assert blocked(shop, {"src/pets.ts": "\n" + PETS.replace('"/pets/1")', '"/pets/1", { timeout: 5 })')}) == []
    assert blocked(shop, {"src/pets.ts": PETS + 'api.get<Pet[]>("/pets")'}) == ["src/pets.ts:4 api-response-type"]
    assert blocked(shop, {"src/pets.ts": PETS + '// gate-ignore api-unknown-path: soon\napi.get("/pots")'}) == []


def test_adding_the_spec_blocks_nothing(repo):
    repo.commit(FILES)
    assert blocked(repo, {"openapi.yaml": BROKEN, "gate.toml": SETTINGS}) == []


def test_a_commit_with_no_spec_loads_none_of_this(repo):
    repo.stage(FILES)
    loaded = repo.gate("run", env={"PYTHONVERBOSE": "1"}).stderr
    assert "import 'gate.engine.run'" in loaded
    assert not [name for name in ("syntax.types", "project.types", "api.audit", "gate.docs") if f"{name}'" in loaded]


def test_it_never_passes_on_nothing(repo):
    repo.commit({"openapi.yaml": SHOP, "a.ts": 'fetch("https://staging.example.com/api/pets")'})
    done = repo.gate("api", "--spec", "openapi.yaml")
    assert (done.returncode, done.stdout) == (2, "")
    assert "No request was checked" in done.stderr and "`base_urls`" in done.stderr
    result = staged(repo, {"gate.toml": SETTINGS}, only=("api",))
    assert not result.blocks and "`base_urls`" in result.notices[-1]


def test_a_report_counts_the_requests_beside_the_other_audits(shop):
    shop.write({"src/more.ts": "fetch(somewhere())"})
    result = run(shop, only=("api", "a11y"))
    assert as_data(result)["requests"] == {"checked": 1, "unchecked": 1}
    assert "Requests checked against openapi.yaml: 1. Unchecked: 1." in wording.notices(result)
    assert "Unchecked: 1." in gitlab.render(result)


@pytest.mark.parametrize(
    ("base", "said"),
    [("https://staging.example.com/api", "`https://staging.example.com` (1)"), ("/proxy", "Unchecked: 1.")],
)
def test_a_commit_is_told_of_the_untouched_requests_that_it_puts_out_of_reach(shop, base, said):
    shop.commit({"src/more.ts": 'fetch("/api/pets")'})
    result = staged(shop, {"src/client.ts": CLIENT.replace("/api", base)}, only=("api",))
    assert said in " ".join(result.notices)
    assert [file.path for file in result.unchecked] == ["src/pets.ts"] * (base == "/proxy")


def test_init_offers_a_spec_that_it_finds_by_its_content(repo):
    decoy = '{"description": "openapi: 3.0"}'
    repo.commit({"docs/service.yml": SHOP, "tests/openapi.yaml": SHOP, "openapi.json": decoy})
    offer = repo.gate("init", "--dry-run").stdout
    assert 'spec = "docs/service.yml"' in offer and "Other documents: tests/openapi.yaml\n" in offer


def test_init_offers_a_spec_that_git_ignores(repo):
    repo.commit({".gitignore": "service.yml\n"})
    repo.write({"web/service.yml": SHOP, "web/a.ts": ""})
    offer = repo.gate("init", "--dry-run").stdout
    assert 'spec = "web/service.yml"' in offer and "`git add -f`" in " ".join(offer.split())
