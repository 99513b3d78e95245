"""The public API for a team's own rules and tools: `from gate.sdk import ...`. Every other module may change."""

from gate.audits.custom.subjects import Call, ClassUse, Import, Tag
from gate.core.finding import Finding, Note
from gate.core.rule import Hit, Span, rule
from gate.project.dom.names import NamedElement as Element
from gate.project.source_file import SourceFile
from gate.tools.arguments import Unconfined
from gate.tools.context import Context
from gate.tools.registry import ToolError, tool

__all__ = [
    "Call",
    "ClassUse",
    "Context",
    "Element",
    "Finding",
    "Hit",
    "Import",
    "Note",
    "SourceFile",
    "Span",
    "Tag",
    "ToolError",
    "Unconfined",
    "rule",
    "tool",
]
