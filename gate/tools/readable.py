"""The kinds of file that Claude may read. It lists what is needed, since a list of secrets would always lag."""

import posixpath
import re
from contextlib import suppress
from functools import cached_property

from gate.core.cache import Cache
from gate.core.config import CONFIG_PATH, Config
from gate.core.errors import GateError
from gate.project.project import Project
from gate.vcs.snapshot import Snapshot

_SOURCE = (
    ".js",
    ".jsx",
    ".ts",
    ".tsx",
    ".mjs",
    ".cjs",
    ".mts",
    ".cts",
    ".vue",
    ".svelte",
    ".astro",
    ".graphql",
    ".gql",
)
_STYLE = (".css", ".scss", ".sass", ".less", ".styl", ".pcss")
_MARKUP = (".html", ".htm", ".svg")
_DOCUMENTATION = (".md", ".mdx", ".markdown", ".rst", ".adoc")
_PLAIN_DOCUMENT = re.compile(r"(readme|licen[cs]e|changelog|contributing)(\.txt)?", re.IGNORECASE)
_SETTINGS = re.compile(r"(package|project|[tj]sconfig(\..+)?|gate-bundle|gate-perf)\.json")


class Readable:
    def __init__(self, snapshot: Snapshot, config: Config, cache: Cache) -> None:
        self._project = Project(snapshot, config, cache)
        named = (CONFIG_PATH, *config.plugins, *config.design.token_files, config.docs.template)
        self._named = set(map(posixpath.normpath, named))

    def __contains__(self, path: str) -> bool:
        name = posixpath.basename(path)
        if name.lower().endswith(_SOURCE + _STYLE + _MARKUP + _DOCUMENTATION) or _PLAIN_DOCUMENT.fullmatch(name):
            return True
        if path in self._named or _SETTINGS.fullmatch(name) or path in self._spec_files:
            return True
        return name.endswith((".json", ".tokens")) and (path in self._token_files or self._is_shared_tsconfig(path))

    def _is_shared_tsconfig(self, path: str) -> bool:
        """One that others extend may have any name."""
        return path in self._project.snapshot.files and "compilerOptions" in self._project.json(path)

    @cached_property
    def _token_files(self) -> set[str]:
        """Those that gave a design token, since a `tokens.json` may hold tokens of another kind."""
        from gate.project.tokens.listing import app_themes, listed_tokens

        return {token.path for theme in app_themes(self._project) for token in listed_tokens(theme, False)}

    @cached_property
    def _spec_files(self) -> set[str]:
        if spec := self._project.config.api.spec:
            from gate.audits.api.spec.operations import Spec

            with suppress(GateError):
                return set(Spec(posixpath.normpath(spec), self._project.snapshot.read).documents.files)
        return set()
