"""What is never shown to Claude, and the paths that no tool may be given."""

import os
import re
from functools import cached_property
from pathlib import Path

from gate.tools.registry import ToolError
from gate.vcs.git import GitFailed, Repository

MASK = "[secret]"
_SECRET_PATH = re.compile(
    r"""(^|/)(
        \.env[^/]* | \.ssh | \.aws | \.gnupg | \.kube
    )(/|$) | (^|/)(
        [^/]*\.(env|pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|gpg|tfstate|tfvars)(\.(bak|backup|old|orig|local))?
        | id_(rsa|dsa|ecdsa|ed25519)[^/]*
        | \.(npmrc|yarnrc\.yml|netrc|pypirc|pgpass|htpasswd|git-credentials|dockercfg|dev\.vars[^/]*|sentryclirc)
        | \.?(secrets?|credentials)
        | [^/]*(secrets?|credentials|service[-_]?account)([-_.][^/]*|key)?\.(json|ya?ml|toml|ini|txt|properties)
    )$""",
    re.VERBOSE | re.IGNORECASE,
)
_PRIVATE_KEY = re.compile(r"-----BEGIN [A-Z ]*PRIVATE KEY( BLOCK)?-----.{0,300}?[A-Za-z0-9+/]{40}", re.DOTALL)
_SECRET_VARIABLE = re.compile(r"(^|_)(KEY|TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIALS?)$", re.IGNORECASE)
# A shorter value, such as "password", is likely to be ordinary text as well.
_MIN_SECRET_LENGTH = 12


class Privacy:
    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self.secrets = {
            value
            for name, value in os.environ.items()
            if _SECRET_VARIABLE.search(name) and len(value) >= _MIN_SECRET_LENGTH
        }

    def why_withheld(self, path: str, text: str = "") -> str | None:
        """For a file of a snapshot."""
        if _SECRET_PATH.search(path) or _PRIVATE_KEY.search(text):
            return "may hold secrets"
        return "is ignored by git" if path in self._tracked_but_ignored else None

    def confine(self, name: str, start: Path, may_be_ignored: bool = False) -> str:
        """The path from the root that `name` leads to, tried from the root and then from `start`."""
        root = self._repository.root
        if "\0" in name:
            raise ToolError(f"{name!r} is not a path.")
        base = start if not os.path.lexists(root / name) and os.path.lexists(start / name) else root
        target = Path(os.path.realpath(base / name))
        if not target.is_relative_to(root):
            raise ToolError(f"{name} is outside the repository. Give a path from the repository's root.")
        path = target.relative_to(root).as_posix()
        git_dirs = (self._repository.git_dir, self._repository.common_dir)
        if ".git" in (part.lower().rstrip(". ") for part in path.split("/")) or any(
            folder.is_relative_to(root) and target.is_relative_to(folder) for folder in git_dirs
        ):
            raise ToolError(f"{name} is in git's own folder, which no tool may touch.")
        if _SECRET_PATH.search(path):
            raise ToolError(f"{name} may hold secrets, so no tool may use it.")
        if not may_be_ignored and self._is_ignored(path):
            raise ToolError(f"{name} is ignored by git, so no tool may use it.")
        return path

    def masked(self, text: str) -> str:
        for secret in sorted(self.secrets, key=len, reverse=True):
            text = text.replace(secret, MASK)
        return text

    @cached_property
    def _tracked_but_ignored(self) -> set[str]:
        return set(self._repository.records("ls-files", "-z", "--cached", "--ignored", "--exclude-standard"))

    def _is_ignored(self, path: str) -> bool:
        if path == ".":
            return False
        try:
            # check-ignore rejects literal pathspecs; "./" keeps a leading colon from being read as magic.
            self._repository.run("check-ignore", "-q", "--no-index", f"./{path}", env={"GIT_LITERAL_PATHSPECS": "0"})
        except GitFailed:
            return False
        return True
