from gate.tools.context import Context
from gate.tools.excerpt import clipped
from gate.tools.registry import tool


@tool
def list_tokens(context: Context, component_path: str = "", containing: str = "", with_defaults: bool = False) -> str:
    """List the design tokens (colours, spacing, radii and so on), with their values in light and dark.

    Args:
        component_path: Only the tokens that apply to this file. Default: those of every app.
        containing: Only tokens with this in their kind or name, such as `color` or `muted`.
        with_defaults: Also those that come with Tailwind.
    """
    from gate.project.project import Project
    from gate.project.tokens.listing import app_themes, heading, listed_tokens, whole_theme_for

    project = Project(context.shown_snapshot, context.config, context.workspace.cache)
    lines = []
    for theme in (
        [whole_theme_for(project, context.files_under(component_path)[0])] if component_path else app_themes(project)
    ):
        lines += [heading(theme), *(f"  note: {notice}" for notice in theme.notices)]
        for token in listed_tokens(theme, with_defaults):
            name = f"{token.kind} {token.name}"
            if containing.lower() in name.lower():
                dark = f", dark {token.dark}" if token.dark else ""
                place = f" ({token.path}:{token.line})" if token.path else ""
                lines.append(f"  {name}: {clipped((token.value or 'unknown') + dark, 160)}{place}")
    return "\n".join(lines) or "No design tokens were found."
