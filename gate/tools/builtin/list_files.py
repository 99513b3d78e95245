from gate.core.globs import matches
from gate.tools.context import Context
from gate.tools.registry import tool

_MAX_FILES = 300


@tool
def list_files(context: Context, path: str = ".", glob: str = "") -> str:
    """List the repository's files, without those that git ignores.

    Args:
        path: A folder. Default: the whole repository.
        glob: A pattern as in .gitignore, such as `*Card*.tsx`.
    """
    found = [file for file in context.files_under(path or ".") if not glob or matches((glob,), file)]
    more = [f"[{len(found) - _MAX_FILES} more. Narrow the path or the glob.]"] if len(found) > _MAX_FILES else []
    return "\n".join(found[:_MAX_FILES] + more) or "No file matches."
