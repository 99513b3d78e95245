from typing import Any

from gate.tools.audit import audit_path
from gate.tools.context import Context
from gate.tools.registry import tool


@tool
def check_accessibility(context: Context, component_path: str) -> dict[str, Any]:
    """Audit a React file or folder for accessibility: names, labels, roles, keyboard use and colour contrast.

    It follows the project's own components down to the elements that a browser gets, and reports only what the source
    proves. Each finding has its place, its reason and a fix.

    Args:
        component_path: A file or folder, from the repository's root.
    """
    return audit_path(context, component_path, ["a11y"])
