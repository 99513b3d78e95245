"""Where others can install gate from. It is not on PyPI, where its name would find a stranger's package."""

import json
import re
from contextlib import suppress
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

from gate.core.errors import GateError
from gate.vcs.git import Repository

# The address is written into shell scripts and YAML, so it may hold nothing that either would act on.
_ADDRESS = re.compile(r"(?:git\+)?(\w+://)(?:([^/\s]*)@)?([\w.:/~%+-]+)(?:@([\w./+-]+))?", re.ASCII)


class Source(NamedTuple):
    url: str
    revision: str = ""

    @property
    def requirement(self) -> str:
        return f"git+{self.url}@{self.revision}" if self.revision else f"git+{self.url}"


def parse_source(address: str) -> Source | None:
    """A git URL, with `@REVISION` or not. Credentials are dropped, since the result is committed."""
    match = _ADDRESS.fullmatch(re.sub(r"^([\w.-]+@[\w.-]+):", r"ssh://\1/", address))
    if match is None:
        return None
    scheme, user, place, revision = match.groups("")
    login = f"{user}@" if scheme == "ssh://" and re.fullmatch(r"[\w.-]+", user) else ""
    return Source(f"{scheme}{login}{place}", revision)


def installed_source() -> Source | None:
    """The git URL that this gate was installed from, or the origin of the clone that it was installed from."""
    record = json.loads(distribution("gate").read_text("direct_url.json") or "{}")
    address = record.get("url", "")
    if "vcs_info" in record and not address.startswith("file:"):
        return parse_source(f"{address}@{record['vcs_info']['commit_id']}")
    folder = Path(url2pathname(urlsplit(address).path))
    if address.startswith("file:") and (folder / ".git").exists():
        with suppress(GateError):
            origin = Repository(folder).lines("config", "remote.origin.url")[0]
            return None if origin.startswith("file:") else parse_source(origin)
    return None
