import os
import re
import sys
import time
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import Literal

import jsonschema
import pytest

from gate.core.errors import GateError
from gate.sdk import Context, ToolError, tool
from gate.tools.arguments import input_schema
from gate.tools.catalog import builtin_tools
from gate.tools.runner import MAX_OUTPUT_CHARACTERS
from tests.support.tools import call, data


class Theme(Enum):
    LIGHT = "light"


@dataclass
class Shot:
    title: str
    file: Path


@tool
def typed(count: int, kind: Literal["a", "b"] = "a", theme: Theme | None = None, shots: tuple[Shot, ...] = ()):
    """Echo the arguments.

    Args:
        count (int): How many,
            at most.
        kind: Which.
    """
    return {"count": count, "kind": kind, "theme": theme, "shots": shots}


def test_the_signature_and_docstring_become_the_schema():
    schema = input_schema(typed)
    assert typed.description == "Echo the arguments."
    assert schema["required"] == ["count"]
    assert schema["additionalProperties"] is False
    assert schema["properties"]["count"] == {"type": "integer", "description": "How many, at most."}
    assert schema["properties"]["theme"] == {"type": "string", "enum": ["light"]}
    assert schema["properties"]["shots"]["items"]["properties"] == dict.fromkeys(["title", "file"], {"type": "string"})  # noqa: RUF024


def test_every_builtin_has_a_valid_schema_with_each_parameter_described():
    for builtin in builtin_tools().values():
        schema = input_schema(builtin)
        jsonschema.Draft202012Validator.check_schema(schema)
        assert all(parameter.get("description") for parameter in schema["properties"].values()), builtin.name


def test_arguments_arrive_typed(repo):
    result = call(repo, "typed", typed, count=2, kind=None, theme="light", shots=[{"title": "A", "file": "a.png"}])
    shots = [{"title": "A", "file": str(repo.root / "a.png")}]
    assert data(result) == {"count": 2, "kind": "a", "theme": "light", "shots": shots}


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        ({}, "missing required field `count`"),
        ({"count": "2"}, "Expected `int`"),
        ({"count": True}, "Expected `int`"),
        ({"count": 1, "kind": "c"}, "$.kind"),
        ({"count": 1, "cuont": 1}, "unknown field `cuont`"),
        ({"count": 1, "shots": [{"title": "", "file": 3}]}, "Expected a path"),
        ({"count": 1, "shots": [{"title": "", "file": "../x"}]}, "outside the repository"),
    ],
)
def test_invalid_arguments_are_a_clear_result(repo, arguments, problem):
    result = call(repo, "typed", typed, **arguments)
    assert result.is_error
    assert problem in result.text


def test_a_tool_needs_a_docstring_and_types():
    def undescribed(count: int):
        pass

    def untyped(count):
        """Count."""

    with pytest.raises(TypeError, match="needs a docstring"):
        tool(undescribed)
    with pytest.raises(GateError, match=r"untyped.*`count` must be a named parameter with a type"):
        input_schema(tool(untyped))


def swallowing():
    while True:
        try:
            time.sleep(60)
        except Exception:
            continue


def refusing():
    raise ToolError("Ask nicely.")


@pytest.mark.parametrize(
    ("body", "problem"),
    [
        (lambda: 1 / 0, "faulty failed: ZeroDivisionError"),
        (sys.exit, "faulty failed: SystemExit"),
        (refusing, "Ask nicely."),
        (swallowing, "time limit of 0.2 s"),
        (lambda: re.match("(a+)+b", "a" * 60), "time limit of 0.2 s"),
    ],
)
def test_whatever_goes_wrong_is_a_result(repo, body, problem):
    @tool(seconds=0.2)
    def faulty():
        """Fail."""
        return body()

    result = call(repo, "faulty", faulty)
    assert result.is_error
    assert problem in result.text


def test_output_is_capped_and_secrets_are_masked(repo, monkeypatch):
    monkeypatch.setenv("FIGMA", "short")
    monkeypatch.setenv("JIRA_TOKEN", "a-long-dummy-token")

    @tool(network=True)
    async def leaky(context: Context, name: str):
        """Leak."""
        return f"{context.secret(name)} {os.environ['JIRA_TOKEN']} " + "x" * 1_000_000

    result = call(repo, "leaky", leaky, name="FIGMA")
    assert result.text.startswith("[secret] [secret] xxx")
    assert len(result.text) < MAX_OUTPUT_CHARACTERS + 100
    assert call(repo, "leaky", leaky, name="UNSET") == ("The environment variable UNSET is not set.", True)


def test_a_path_is_confined_by_its_name_unless_the_tool_reaches_no_files(repo):
    def echo(url_path: str, other_paths: tuple[str, ...] = ()):
        """Echo."""
        return url_path

    assert call(repo, "echo", tool(echo), url_path="/users").is_error
    assert call(repo, "echo", tool(echo), url_path="a", other_paths=["../b"]).is_error
    assert call(repo, "echo", tool(reads=False)(echo), url_path="/users").text == "/users"
