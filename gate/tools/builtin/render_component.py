from gate.tools.context import Context
from gate.tools.registry import ToolError, tool


@tool
def render_component(context: Context, component_path: str, name: str = "", line: int | None = None) -> str:
    """Show the host elements that a component gives the browser, through the project's own wrappers.

    Each comes with the attributes that reach it, its role, its accessible name and the place where it is written. `?`
    marks what is not known until run time. Use it to see which props a wrapper passes on. No code is run.

    Args:
        component_path: The file, from the repository's root.
        name: One component of the file. Default: all of them.
        line: Show only what the element that starts on this line renders.
    """
    from gate.project.project import Project
    from gate.tools.outline import outline

    context.text(component_path)
    text = outline(Project(context.shown_snapshot, context.config, context.workspace.cache), component_path, name, line)
    if not text:
        wanted = f"element on line {line}" if line else f"component `{name}`" if name else "JSX"
        raise ToolError(f"{component_path} has no {wanted}.")
    return text
