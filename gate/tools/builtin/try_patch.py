from gate.engine.patches.diff import unified_diff
from gate.engine.patches.patch import Replacement
from gate.tools.context import Context, patch_id
from gate.tools.patching import checked_edits
from gate.tools.registry import tool


@tool
def try_patch(context: Context, finding_id: str, edits: list[Replacement], component_path: str = "") -> str:
    """Check that some edits mend one finding. They are applied in memory and audited; no file is written.

    A patch is checked only if the code parses, the finding is provably gone, every element is still there and usable
    (a tag may change), the edits stay within the components on the finding's trail and their imports, and no new
    finding appears. Otherwise the result says what to change.

    Args:
        finding_id: The id of the finding.
        edits: Each replaces the exact text `old` with `new` in the file at `path`. If `old` is there more than once,
            `line` says where it starts.
        component_path: The finding's file. Needed only if it is not one of the edited files and was not just audited.
    """
    checked = context.patches[patch_id(finding_id)] = checked_edits(context, finding_id, edits, component_path)
    return f"Checked. patch_id: {patch_id(finding_id)}\n{unified_diff(context.snapshot, checked)}"
