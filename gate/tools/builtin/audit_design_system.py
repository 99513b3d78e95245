from typing import Any

from msgspec.structs import replace

from gate.tools.audit import Offset, audit_path
from gate.tools.context import Context
from gate.tools.registry import tool


@tool
def audit_design_system(
    context: Context, component_path: str, design_tokens_path: str = "", rule: str = "", offset: Offset = 0
) -> dict[str, Any]:
    """Audit a React or CSS file, or a folder, against the design system and the team's own rules.

    It finds hard-coded colours, spacing and z-indexes, inline styles and unknown tokens, and names the token to use.

    Args:
        component_path: A file or folder, from the repository's root.
        design_tokens_path: A file of design tokens. Default: the tokens that gate finds by itself.
        rule: Only the findings of this rule.
        offset: For the next page, the `next_offset` of the last. After an edit, start again from 0.
    """
    if design_tokens_path:
        context.read(design_tokens_path)
        design = replace(context.config.design, tokens=design_tokens_path)
        context = context.with_config(replace(context.config, design=design))
    return audit_path(context, component_path, ["design", "custom"], rule, offset)
