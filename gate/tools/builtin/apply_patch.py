from gate.engine.patches.patch import Replacement
from gate.tools.context import Context
from gate.tools.patching import checked_edits, write_edits
from gate.tools.registry import tool


@tool(writes=True)
def apply_patch(context: Context, finding_id: str, edits: list[Replacement], component_path: str = "") -> str:
    """Mend one finding: check some edits as try_patch does, and write them only if they pass. Nothing is staged.

    There is no need to call try_patch first. The ids of other findings in the edited elements may change.

    Args:
        finding_id: The id of the finding.
        edits: Each replaces the exact text `old` with `new` in the file at `path`. If `old` is there more than once,
            `line` says where it starts.
        component_path: The finding's file. Needed only if it is not one of the edited files.
    """
    return f"Checked and written.\n{write_edits(context, checked_edits(context, finding_id, edits, component_path))}"
