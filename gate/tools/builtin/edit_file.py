from gate.engine.patches.patch import Replacement
from gate.tools.context import Context
from gate.tools.patching import edits_of, write_edits
from gate.tools.registry import ToolError, tool


@tool(writes=True, flag="--allow-write")
def edit_file(context: Context, edits: list[Replacement]) -> str:
    """Change existing files in place, leaving the rest of each as it is. If one edit does not fit, none is made.

    Args:
        edits: Each replaces the exact text `old` with `new` in the file at `path`. If `old` is there more than once,
            `line` says where it starts.
    """
    if not (smallest := edits_of(context, edits)):
        raise ToolError("These edits change nothing.")
    write_edits(context, smallest)
    return f"Edited {', '.join(sorted({edit.path for edit in smallest}))}."
