"""Which files are audited."""

import re

from gate.core.config import Config
from gate.core.globs import matches

SCRIPTS = (".tsx", ".jsx", ".ts", ".js", ".mjs", ".cjs", ".mts", ".cts")
STYLESHEETS = (".css", ".scss")

_LEFT_OUT_FOLDERS = re.compile(
    r"(?:^|/)(?:node_modules|bower_components|vendored|third[_-]party|__generated__|generated|storybook-static"
    r"|__tests__|__mocks__|__fixtures__|__snapshots__|__stories__|\.next|\.yarn|\.storybook)/"
)
# These are also fine names for a route or a feature, so they count only outside such folders.
_AMBIGUOUS_FOLDERS = re.compile(
    r"(?:^|/)(?:vendor|dist|build|out|coverage|public|tests?|e2e|cypress|playwright|stories)/"
)
_PRODUCT_FOLDERS = frozenset({"app", "pages", "routes", "features", "scenes", "views"})
_LEFT_OUT_FILES = re.compile(r"(?:\.(?:test|spec|cy|e2e|stories|story|d|gen|generated|bundle)|[.-]min)\.\w+$")
_GENERATED_HEADER = re.compile(
    r"^\s*(?://|/?\*).*(?:@generated|\bdo not (?:edit|modify) (?:this file|manually|by hand|directly)|\bDO NOT EDIT\W*$"
    r"|\b(?:file|code) (?:is|was|has been) (?:auto-?|automatically )?generated|^\W*(?:auto-?|code )generated\b)",
    re.IGNORECASE | re.MULTILINE,
)


def is_audited(path: str, config: Config) -> bool:
    if not path.endswith(SCRIPTS + STYLESHEETS) or matches(config.exclude, path):
        return False
    if config.include and not matches(config.include, path):
        return False
    return not _is_left_out_by_default(path, config)


def _is_left_out_by_default(path: str, config: Config) -> bool:
    if _LEFT_OUT_FILES.search(path):
        return path not in config.include
    folder = _LEFT_OUT_FOLDERS.search(path)
    if folder is None:
        folder = _AMBIGUOUS_FOLDERS.search(path)
        if folder is None or not _PRODUCT_FOLDERS.isdisjoint(path[: folder.start()].split("/")):
            return False
    # Naming such a folder in `include` brings it back.
    name = folder[0].strip("/")
    return not any(name in pattern.split("/") for pattern in config.include)


def is_machine_written(text: str) -> bool:
    """Generated, by its own header, or minified."""
    if _GENERATED_HEADER.search(text[:600]):
        return True
    is_dense = len(text) > 5000 and len(text) > 1000 * (text.count("\n") + 1)
    # Markup on one long line, such as an inlined picture, is still somebody's source.
    return is_dense and text.count(";") + text.count("}") > len(text) // 100 and "/>" not in text[-2000:]
