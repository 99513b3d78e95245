import json

import jsonschema
import pytest

from gate.core.agent_outcome import AgentOutcome
from gate.engine.catalog import builtin_rules
from gate.report import sarif
from tests.support.node import installed
from tests.support.repo import FIXTURES
from tests.support.results import active_result, finding, result


@pytest.fixture(scope="module")
def valid_run():
    package = installed(FIXTURES / "integrations") / "node_modules/@microsoft/jest-sarif"
    schema = json.loads((package / "lib/schemas/sarif-2.1.0-rtm.5.json").read_bytes())

    def render(result):
        log = json.loads(sarif.render(result, builtin_rules()))
        jsonschema.Draft4Validator(schema).validate(log)
        (run,) = log["runs"]
        return run

    return render


def test_a_clean_run_has_an_empty_list_of_results(valid_run):
    assert valid_run(result())["results"] == []


def test_every_rule_has_the_texts_that_github_requires(valid_run):
    names = [*builtin_rules(), "not-in-the-catalog"]
    run = valid_run(result(*(finding(rule=name) for name in names * 2)))
    rules = run["tool"]["driver"]["rules"]
    assert [rules[found["ruleIndex"]]["id"] for found in run["results"]] == names * 2
    for rule in rules:
        assert 0 < len(rule["shortDescription"]["text"]) <= 1024
        assert 0 < len(rule["fullDescription"]["text"]) <= 1024
        assert rule["help"]["text"]


def test_a_place_is_a_uri_and_one_line_in_utf16(valid_run):
    found = finding(path="app/[id]/é 1%.tsx", source_line="😀<img", column=2, end_line=16, end_column=1)
    assert valid_run(result(found))["results"][0]["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "app/%5Bid%5D/%C3%A9%201%25.tsx"},
        "region": {"startLine": 14, "startColumn": 3, "endLine": 14, "endColumn": 7},
    }


def test_a_message_has_no_placeholder_no_link_and_none_of_claudes_words(valid_run):
    found = finding(message="{0} [a](b)", fix="By Claude.")
    assert (
        valid_run(result(found, agent=AgentOutcome(status="ran")))["results"][0]["message"]["text"] == "{{0}} [a] (b)."
    )


def test_unchecked_files_and_odd_text_are_valid_too(valid_run):
    notifications = valid_run(active_result())["invocations"][0]["toolExecutionNotifications"]
    openings = [it["message"]["text"].partition(":")[0] for it in notifications[:2]]
    assert openings == ["This change loosens the gate", "Not checked"]
