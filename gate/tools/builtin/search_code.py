import re

from gate.core.globs import matches
from gate.tools.context import Context
from gate.tools.excerpt import clipped
from gate.tools.registry import ToolError, tool

_MAX_MATCHES = 60


@tool
def search_code(context: Context, pattern: str, path: str = ".", glob: str = "", regex: bool = False) -> str:
    """Find the lines that hold some text, as `path:line: text`. Use it to see how the codebase does something.

    Args:
        pattern: The text to find. Case matters only if it has a capital letter.
        path: A file or folder. Default: the whole repository.
        glob: A pattern as in .gitignore, such as `*.tsx`.
        regex: Read the pattern as a Python regular expression.
    """
    flags = re.MULTILINE | (re.IGNORECASE if pattern == pattern.lower() else 0)
    try:
        wanted = re.compile(pattern if regex else re.escape(pattern), flags)
    except re.error as error:
        raise ToolError(f"The pattern is not a regular expression: {error}.") from None
    found: list[str] = []
    for file in context.files_under(path or "."):
        if glob and not matches((glob,), file):
            continue
        try:
            text = context.text(file)
        except ToolError:
            continue
        for number, line in enumerate(text.split("\n") if wanted.search(text) else (), 1):
            if match := wanted.search(line):
                if len(found) == _MAX_MATCHES:
                    return "\n".join([*found, "[There are more. Narrow the pattern, the path or the glob.]"])
                found.append(f"{file}:{number}: {clipped(line[max(match.start() - 100, 0) :].strip(), 240)}")
    return "\n".join(found) or "No line matches."
