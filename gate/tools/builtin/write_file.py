import os

from gate.core.config import CONFIG_PATH
from gate.core.files import write_atomically
from gate.tools.context import Context
from gate.tools.registry import ToolError, tool


@tool(reads=False, writes=True, flag="--allow-write")
def write_file(context: Context, path: str, content: str) -> str:
    """Create a text file in the repository, or replace the whole of one. Nothing is staged.

    Args:
        path: From the repository's root.
        content: The whole new text, without line numbers.
    """
    file = context.root / path
    if file.is_dir():
        raise ToolError(f"{path or '.'} is a folder.")
    # The next audit would run a rewritten plugin, which is more than leave to write gives.
    if path.lower() in (os.path.normpath(name).lower() for name in (CONFIG_PATH, *context.config.plugins)):
        raise ToolError(f"{path} configures gate itself, so only the user may change it.")
    data = _in_the_style_of(file.read_bytes(), content) if file.exists() else content.encode()
    write_atomically(file, data)
    return f"Wrote {len(data)} bytes to {path}."


def _in_the_style_of(old: bytes, content: str) -> bytes:
    """`read_file` shows neither a BOM nor CRLF, so they are put back."""
    if old.count(b"\r\n") * 2 > old.count(b"\n"):
        content = content.replace("\r\n", "\n").replace("\n", "\r\n")
    return content.removeprefix("\ufeff").encode("utf-8-sig" if old.startswith(b"\xef\xbb\xbf") else "utf-8")
