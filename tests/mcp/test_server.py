"""The real `mcp` client against `gate mcp`."""

import json
import os

import anyio
from mcp import Client, StdioServerParameters

from gate.tools.catalog import builtin_tools
from gate.vcs.git import Repository
from gate.vcs.trust import trust
from tests.support.repo import GATE
from tests.support.review import PROVEN
from tests.support.tools import TEAM_FILES, stranger_files

PHOTO = {"component_path": "Photo.tsx"}
SIZES = {"old": 1000, "new": 90_000}
FILES = {"Photo.tsx": PROVEN, "theme.css": ":root { --brand: #1e3a8a; }\n"}
FILES |= {".gitignore": "dist/", "main.ts": 'import "./theme.css";\n'}
FILES |= {f"dist/{age}.json": json.dumps({"assets": [{"name": "a.js", "size": size}]}) for age, size in SIZES.items()}
FILES |= {"openapi.yaml": "openapi: 3.1.0\npaths: {}\n", "load.ts": 'fetch("/photos");\n'}
# For each tool, its arguments and a piece of its result.
CALLS = {
    "audit_api": ({"spec_path": "openapi.yaml"}, "api-unknown-path"),
    "document_component": (PHOTO, "Renders `<img>`"),
    "audit_design_system": (PHOTO, '"findings": []'),
    "check_accessibility": (PHOTO, "img-alt"),
    "check_bundle_size": ({"baseline_path": "dist/old.json", "current_path": "dist/new.json"}, '"status": "fail"'),
    "check_performance": ({}, "no page to measure"),
    "list_files": ({}, "Photo.tsx"),
    "list_tokens": ({}, "#1e3a8a"),
    "render_component": (PHOTO, "role img, no name"),
    "try_patch": ({"finding_id": "", "edits": [{"path": "Photo.tsx", "old": "/>", "new": 'alt="Ada" />'}]}, "Checked."),
    "apply_patch": ({"finding_id": "", "edits": [{"path": "Photo.tsx", "old": "/>", "new": "hidden />"}]}, "Refused."),
    "read_file": ({"path": "Photo.tsx"}, "ada.png"),
    "search_code": ({"pattern": "ada.png"}, "Photo.tsx:1"),
    "count_findings": (PHOTO, '"count": 1'),
    "stamp": ({"file": "stamp.txt"}, "Stamped."),
}


def session(folder, use):
    async def run():
        async with Client(
            StdioServerParameters(command=GATE, args=["mcp"], cwd=folder, env=dict(os.environ))
        ) as client:
            await use(client)

    anyio.run(run)


def test_it_lists_and_calls_every_tool(repo):
    repo.commit(FILES | TEAM_FILES)
    trust(Repository(repo.root))

    async def use(client):
        tools = {tool.name: tool.annotations for tool in (await client.list_tools()).tools}
        assert tools.keys() == CALLS.keys() | builtin_tools().keys() - {"bash", "edit_file", "write_file"}
        hints = {name: (a.read_only_hint, a.destructive_hint, a.open_world_hint) for name, a in tools.items()}
        assert hints["read_file"] == (True, False, False)
        assert hints["check_bundle_size"] == (False, False, True)
        assert hints["stamp"] == (False, True, True)
        [finding] = json.loads((await client.call_tool("check_accessibility", PHOTO)).content[0].text)["findings"]
        for name in tools:
            arguments, expected = CALLS[name]
            arguments = arguments | ({"finding_id": finding["id"]} if "finding_id" in arguments else {})
            result = await client.call_tool(name, arguments)
            assert expected in result.content[0].text, name
        for name, arguments in [("read_file", {"path": 3}), ("bash", {"command": "true"}), ("--allow-bash", {})]:
            assert (await client.call_tool(name, arguments)).is_error

    session(repo.root, use)


def test_a_strangers_repository_runs_none_of_its_code(repo, tmp_path):
    marker = tmp_path / "ran"
    repo.commit(FILES | stranger_files(marker))

    async def use(client):
        assert "count_findings" not in [tool.name for tool in (await client.list_tools()).tools]
        assert (await client.call_tool("count_findings", PHOTO)).is_error
        assert not (await client.call_tool("audit_design_system", PHOTO)).is_error
        audit = await client.call_tool("check_accessibility", PHOTO)
        assert json.loads(audit.content[0].text)["findings"][0]["rule"] == "img-alt"
        build = await client.call_tool("check_bundle_size", {})
        assert build.is_error
        assert "gate init" in build.content[0].text

    session(repo.root, use)
    assert not marker.exists()


def test_outside_a_repository_each_call_says_so(tmp_path):
    async def use(client):
        assert (await client.list_tools()).tools
        result = await client.call_tool("list_files", {})
        assert result.is_error
        assert "not in a git repository" in result.content[0].text

    session(tmp_path, use)


def test_a_cancelled_call_cleans_up(repo):
    slow = '''
import tempfile, time
from gate.sdk import tool

@tool
def slow():
    """Wait."""
    with tempfile.TemporaryDirectory(dir=".", prefix="building"):
        time.sleep(600)
'''
    repo.write({"gate.toml": TEAM_FILES["gate.toml"] + "[agent]\ntool_seconds = 600", "team.py": slow})
    trust(Repository(repo.root))

    async def until(is_building):
        with anyio.fail_after(60):
            while any(repo.root.glob("building*")) != is_building:
                await anyio.sleep(0.05)

    async def use(client):
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(client.call_tool, "slow", {})
            await until(is_building=True)
            tasks.cancel_scope.cancel()
        await until(is_building=False)

    session(repo.root, use)
