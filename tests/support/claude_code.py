"""The real Claude Code, for tests that `make plugin-test` runs in a network namespace with only loopback."""

import socket

from tests.support.node import installed
from tests.support.repo import FIXTURES, ROOT

PLUGIN = ROOT / "integrations" / "claude-code"


def has_only_loopback():
    return [name for _, name in socket.if_nameindex()] == ["lo"]


def executable():
    packages = installed(FIXTURES / "claude-code") / "node_modules" / "@anthropic-ai"
    return str(min(packages.glob("claude-code-*/claude")))
