from gate.core.files import write_atomically
from gate.core.text import decode
from gate.tools.context import Context
from gate.tools.excerpt import CUT, LINE_WIDTH
from gate.tools.patching import refuse_own_settings
from gate.tools.privacy import MASK
from gate.tools.registry import ToolError, tool


@tool(reads=False, writes=True, flag="--allow-write")
def write_file(context: Context, path: str, content: str) -> str:
    """Create a text file in the repository, or replace the whole of one. To change a part, use edit_file.

    Args:
        path: From the repository's root.
        content: The whole new text, without line numbers.
    """
    file = context.root / path
    if file.is_dir():
        raise ToolError(f"{path or '.'} is a folder.")
    refuse_own_settings(context, [path])
    data = content.encode()
    if file.exists():
        old = file.read_bytes()
        if not _is_whole(context, decode(old), content):
            raise ToolError(f"That would write back a line of {path} that you saw cut or masked. Use edit_file.")
        data = _in_the_style_of(old, content)
    write_atomically(file, data)
    return f"Wrote {len(data)} bytes to {path}."


def _is_whole(context: Context, old: str, new: str) -> bool:
    """`read_file` cuts a long line and masks a secret, and neither may reach the disk in that form."""
    has_cut = new.count(CUT) > old.count(CUT) and any(len(line) > LINE_WIDTH for line in old.split("\n"))
    has_mask = new.count(MASK) > old.count(MASK) and context.privacy.masked(old) != old
    return not (has_cut or has_mask)


def _in_the_style_of(old: bytes, content: str) -> bytes:
    """`read_file` shows neither a BOM nor CRLF, so they are put back."""
    if old.count(b"\r\n") * 2 > old.count(b"\n"):
        content = content.replace("\r\n", "\n").replace("\n", "\r\n")
    return content.removeprefix("\ufeff").encode("utf-8-sig" if old.startswith(b"\xef\xbb\xbf") else "utf-8")
