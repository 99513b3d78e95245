"""The same findings through each real generator's client. `make test` runs the cheapest, `make api-clients` all."""

import os
import re

import pytest

from gate.audits.api.audit import audit_api
from tests.support.api_clients import CLIENTS, SPEC, app, generate
from tests.support.openapi import SETTINGS, project_of

CHOSEN = CLIENTS if os.environ.get("ALL_API_CLIENTS") else ("openapi-fetch",)
# gate reads only the paths and methods of this one.
PATHS_ONLY = "typescript"
# Its enums are in a namespace that has the name of their type, which gate does not read.
UNREAD_ENUM = ("hey-api-legacy", "a new enum value")
LIST, ADD, GET, REMOVE, ME = range(2, 7)
# Each is some replacements in the spec, the findings by line and rule, and a word of their messages.
BREAKS = {
    "nothing": ({}, [], ""),
    "an operation that nothing calls": ({"/fines:": "/fees:"}, [], ""),
    "a renamed path parameter": ({"book_id": "isbn"}, [], ""),
    "a renamed path": ({"/members/me:": "/readers/me:"}, [(ME, "unknown-path")], "/members/me"),
    "a path that only a parameter now matches": (
        {"/members/me:": "/members/{name}:"},
        [(ME, "unknown-path")],
        "/members/me",
    ),
    "a removed method": ({"    delete:": "    put:"}, [(REMOVE, "unknown-method")], "DELETE"),
    "a new required parameter": (
        {"parameters:\n        - ": "parameters:\n        - {name: room, in: query, required: true}\n        - "},
        [(LIST, "missing-parameter")],
        "`room`",
    ),
    "a renamed optional parameter": ({"page_size": "limit"}, [(LIST, "unknown-input")], "`page_size`"),
    "a new required field": ({"[title,": "[isbn, title,"}, [(ADD, "request-body")], "`isbn`"),
    "a renamed optional field": ({"summary:": "blurb:"}, [(ADD, "unknown-input")], "`summary`"),
    "a field of another type": (
        {"page_count: {type: integer}": "page_count: {type: string}"},
        [(ADD, "request-body")],
        "`page_count`",
    ),
    "a renamed response field": (
        {"book_title": "name"},
        [(line, "response-type") for line in (LIST, ADD, GET)],
        "book_title`",
    ),
    "a renamed optional response field": (
        {"due_on": "until"},
        [(line, "response-type") for line in (LIST, ADD, GET)],
        "due_on`",
    ),
    "a new enum value": (
        {"[in, out]": "[in, out, lost]"},
        [(line, "response-type") for line in (LIST, ADD, GET)],
        '"lost"',
    ),
    "a response field that may be left out": ({"[email, loans]": "[email]"}, [(ME, "response-type")], "`loans`"),
    "a response field of another type": (
        {"loans: {type: integer}": "loans: {type: string}"},
        [(ME, "response-type")],
        "`loans`",
    ),
}


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    return generate(CHOSEN, tmp_path_factory.mktemp("clients"))


def audited(files, client, replacements):
    spec = SPEC.read_text()
    for old, new in replacements.items():
        assert old in spec
        spec = spec.replace(old, new)
    return audit_api(project_of(files | {"src/app.ts": app(client), "openapi.yaml": spec}, SETTINGS))


@pytest.mark.parametrize("client", CHOSEN)
def test_each_break_is_reported_at_the_calls_that_it_breaks(generated, client):
    for name, (replacements, expected, word) in BREAKS.items():
        if client == PATHS_ONLY:
            expected = [(line, rule) for line, rule in expected if rule in ("unknown-path", "unknown-method")]
        if (client, name) == UNREAD_ENUM:
            continue
        audit = audited(generated[client], client, replacements)
        assert [(it.line, it.rule.removeprefix("api-")) for it in audit.findings] == expected, name
        assert all(word in finding.message for finding in audit.findings), name
        assert (audit.checked, audit.unchecked) == ({"src/app.ts": 5}, []), name
        broken = [place for places in audit.outdated.values() for place in places]
        assert sorted(broken) == [("src/app.ts", line) for line, _ in expected], name


@pytest.mark.parametrize("client", CHOSEN)
def test_what_its_files_and_functions_are_called_makes_no_difference(generated, client):
    def renamed(text):
        names = {".gen": "-made", "createClient": "build", "__request": "go", "createFetchParams": "ready"}
        for old, new in names.items():
            text = text.replace(old, new)
        # hey-api can be told to leave its header out, and its early versions had none.
        return re.sub(r"\A/[/*].*generated.*", "", text) if client.startswith("hey-api") else text

    files = {renamed(path): renamed(text) for path, text in generated[client].items()}
    spec = SPEC.read_text().replace("/members/me:", "/readers/me:")
    audit = audit_api(project_of(files | {"src/app.ts": renamed(app(client)), "openapi.yaml": spec}, SETTINGS))
    assert [(finding.path, finding.line) for finding in audit.findings] == [("src/app.ts", ME)]
