"""What the name of a built file tells."""

import re

_HASH = re.compile(r"(?:^|[.~_-])(?:[0-9a-f]{6,32}|(?=[\w-]{0,7}[A-Z0-9])[\w-]{8})(?=(?:\.[a-z]+)+$)")


def is_code(name: str) -> bool:
    return name.endswith((".js", ".mjs", ".cjs", ".css"))


def is_shipped(name: str) -> bool:
    """False for maps, licences, manifests and compressed copies."""
    return not re.search(r"\.(?:map|gz|br)$|LICENSE|LEGAL|manifest\.json$", name)


def without_hash(name: str) -> str:
    """Empty if the hash was all of the name."""
    folder, slash, base = name.rpartition("/")
    base = _HASH.sub("", base, count=1)
    return "" if base.startswith(".") else f"{folder}{slash}{base}"
