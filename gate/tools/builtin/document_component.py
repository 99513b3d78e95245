from gate.tools.context import Context
from gate.tools.registry import ToolError, tool


@tool(seconds=120)
def document_component(context: Context, component_path: str, name: str | None = None) -> str:
    """Describe the React components that a file exports, as Markdown. It writes no file.

    For each: its description, its props with their types, defaults and comments, the element that it renders, and how
    the codebase uses it, with the commonest patterns first. Call it before you use or change a component.

    Args:
        component_path: A file or folder, from the repository's root.
        name: Only the component with this name.
    """
    from gate.docs.pages import describe
    from gate.docs.templates import built_in
    from gate.project.project import Project

    paths = [path for path in context.files_under(component_path) if path in context.shown_snapshot.files]
    project = Project(context.shown_snapshot, context.config, context.workspace.cache)
    pages, unread = describe(project, paths, named={component_path})
    chosen = [page for page in pages if name in (None, page.name)]
    if not chosen:
        known = f" It exports {', '.join(page.name for page in pages[:40])}." if pages else ""
        reasons = "".join(f" {file.path}: {file.reason}." for file in unread[:5])
        raise ToolError(f"{component_path} exports no component{f' named {name}' if name else ''}.{known}{reasons}")
    return "\n".join(map(built_in("markdown").render, chosen))
