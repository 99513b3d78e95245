"""JSON with comments and trailing commas, as in `tsconfig.json`."""

import re
from typing import Any

import msgspec

from gate.core.errors import Unreadable

_STRING = r'("(?:[^"\\\n]|\\.)*")'
_COMMENT = re.compile(_STRING + r"|//.*|/\*[\s\S]*?\*/")
_TRAILING_COMMA = re.compile(_STRING + r"|,(?=\s*[}\]])")


def read_jsonc(text: str) -> Any:
    try:
        return msgspec.json.decode(_TRAILING_COMMA.sub(r"\1", _COMMENT.sub(r"\1", text)).strip() or "{}")
    except (msgspec.DecodeError, RecursionError) as error:
        raise Unreadable(f"it is not valid JSON ({error})") from None
