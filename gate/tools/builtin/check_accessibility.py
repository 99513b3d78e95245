from typing import Any

from gate.tools.audit import Offset, audit_path
from gate.tools.context import Context
from gate.tools.registry import tool


@tool
def check_accessibility(context: Context, component_path: str, rule: str = "", offset: Offset = 0) -> dict[str, Any]:
    """Audit a React file or folder for accessibility: names, labels, roles, keyboard use and colour contrast.

    It follows the project's own components down to the elements that a browser gets, and reports only what the source
    proves. Each finding has its place, its reason and a fix.

    Args:
        component_path: A file or folder, from the repository's root.
        rule: Only the findings of this rule.
        offset: For the next page, the `next_offset` of the last. After an edit, start again from 0.
    """
    return audit_path(context, component_path, ["a11y"], rule, offset)
