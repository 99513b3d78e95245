from gate.tools.context import Context
from gate.tools.excerpt import numbered
from gate.tools.registry import ToolError, tool
from gate.tools.runner import MAX_OUTPUT_CHARACTERS


@tool
def read_file(context: Context, path: str, start_line: int = 1, end_line: int | None = None) -> str:
    """Read a source, style, markup or documentation file. Each line comes after its number and a bar.

    Args:
        path: From the repository's root.
        start_line: The first line to read, from 1.
        end_line: The last line to read. Default: the end of the file.
    """
    lines = context.text(path).removesuffix("\n").split("\n")
    last = len(lines) if end_line is None else min(end_line, len(lines))
    if not 1 <= start_line <= last:
        raise ToolError(f"{path} has lines 1 to {len(lines)}.")
    text = numbered(lines, start_line, last)
    if len(text) > MAX_OUTPUT_CHARACTERS:
        text = text[: MAX_OUTPUT_CHARACTERS - 100].rpartition("\n")[0]
        following = start_line + text.count("\n") + 1
        text += f"\n[The file has {len(lines)} lines. Go on with start_line={following}.]"
    return text
