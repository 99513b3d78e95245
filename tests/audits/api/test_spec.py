import json

import pytest
import yaml

from gate.audits.api.audit import audit_api
from gate.core.errors import GateError
from tests.support.openapi import SHOP, audit, outcome, project_of

SOURCE = 'import axios from "axios"; axios.get<{ tag: string }>("/api/pets/1")'


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_json_and_yaml_point_at_the_same_key(ending, mark):
    for name, text in {"a.yaml": SHOP, "a.json": json.dumps(yaml.safe_load(SHOP), indent="\t")}.items():
        files = {"a.ts": SOURCE, name: mark + text.replace("\n", ending)}
        [finding] = audit_api(project_of(files, f'[api]\nspec = "./{name}"')).findings
        assert text.split("\n")[finding.notes[1].line - 1].strip(' \t"').startswith("tag")


def test_references_lead_to_other_files_and_nowhere_else():
    spec = """
openapi: 3.1.0
paths:
  /api/pets/{id}: {$ref: "parts/paths.yaml#/~1pet"}
  /far: {$ref: "https://example.invalid/paths.yaml"}
  /out: {$ref: "../../paths.yaml"}
"""
    files = {
        "parts/paths.yaml": (
            '/pet: {get: {responses: {200: {content: {application/json: {schema: {$ref: "a%20pet.json"}}}}}}}'
        ),
        "parts/a pet.json": '{\n"properties": {\n"tag": {"type": "string"}}}',
    }
    [finding], unchecked = audit(SOURCE + '; fetch("/far")', files, spec)
    assert (finding.notes[1].path, finding.notes[1].line) == ("parts/a pet.json", 3)
    assert [file.path for file in unchecked] == ["openapi.yaml", "openapi.yaml", "src/a.ts"]


def test_a_misspelt_type_is_listed():
    _, [unchecked] = audit(SOURCE, spec=SHOP.replace("tag: {type: string}", "tag: {type: String, example: {type: a}}"))
    assert unchecked.reason.startswith("line 56: `String` is not a type")


def test_yaml_is_read_as_version_1_2_with_anchors():
    spec = """
openapi: 3.0.0
x-base: &base {properties: {country: {type: string, enum: [NO, on, 2024-01-01, 1]}}}
paths: {/a: {get: {responses: {200: {content: {application/json: {schema: {<<: *base, required: [country]}}}}}}}}
"""
    source = 'import ky from "ky"; ky("/a").json<{ country: "NO" | "on" | "2024-01-01" | "1" }>()'
    assert outcome(source, spec=spec) == ""
    assert outcome(source.replace('"NO" | ', ""), spec=spec) == "response-type"


@pytest.mark.parametrize(
    ("servers", "url", "expected"),
    [
        ([], "/a", "deprecated"),
        ([], "/b", "unknown-path"),
        ([], "http://localhost:3000/a", "deprecated"),
        ([], "https://example.com/a", "deprecated"),
        ([], "https://example.com/b", ""),
        ([{"url": "/api/v1/"}], "/api/v1/a", "deprecated"),
        ([{"url": "/api/v1"}], "/api/v2/a", "unknown-path"),
        ([{"url": "https://example.com/v1"}], "/api/a", "deprecated"),
        ([{"url": "https://example.com/v1"}], "https://example.com/v1/b", "unknown-path"),
        ([{"url": "https://example.com/v1"}], "https://other.example/v1/a", ""),
        ([{"url": "/{v}", "variables": {"v": {"default": "v1", "enum": ["v1", "v2"]}}}], "/v2/a", "deprecated"),
        (
            [{"url": "https://{team}.example.com", "variables": {"team": {"default": "a"}}}],
            "https://b.example.com/a",
            "deprecated",
        ),
    ],
)
def test_servers(servers, url, expected):
    spec = {"openapi": "3.0.0", "servers": servers, "paths": {"/a": {"get": {"deprecated": True}}}}
    assert outcome(f'fetch("{url}")', spec=spec) == expected


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ("swagger: '2.0'", "Swagger 2.0"),
        ("", "no `openapi` version"),
        ("openapi: 4.0.0", "reads version 3"),
        ("openapi: 3.0.0", "no `paths`"),
        ("a: [\nb: }", "not valid YAML .*line 2"),
        (SHOP.encode("utf-16"), "UTF-16"),
        ("[" * 100_000, "nested too deeply"),
    ],
    ids=range(7),
)
def test_a_spec_that_cannot_be_used_says_why(spec, cause):
    with pytest.raises(GateError, match=cause):
        audit("", spec=spec)


@pytest.mark.parametrize("junk", [None, 1, "a", [], [1], [[]], {}, {"$ref": 1}, True])
def test_no_value_in_any_place_of_a_spec_crashes(junk):
    source = SOURCE + '; axios.post("/api/pets", { name: 1 }); axios.get("/api/search")'
    spec = json.loads(json.dumps(yaml.safe_load(SHOP)))
    holders = [spec["paths"], spec["components"], spec["servers"]]
    for holder in holders:
        for key, value in list(holder.items() if isinstance(holder, dict) else enumerate(holder)):
            holder[key] = junk
            assert all(finding.message for finding in audit(source, spec=spec)[0])
            holder[key] = value
            holders += [value] if isinstance(value, dict | list) else []
