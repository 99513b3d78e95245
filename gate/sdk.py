"""The public API for a team's own rules and tools: `from gate.sdk import ...`. Every other module may change."""

from gate.core.finding import Finding, Note
from gate.core.rule import Hit, Span, rule
from gate.tools.arguments import Unconfined
from gate.tools.context import Context
from gate.tools.registry import ToolError, tool

__all__ = ["Context", "Finding", "Hit", "Note", "Span", "ToolError", "Unconfined", "rule", "tool"]
