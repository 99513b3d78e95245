"""Which code a generator wrote. Its requests belong to the project's own calls of it."""

import re

from gate.core.left_out import Reason
from gate.project.modules.paths import folder_of, folders_above, join
from gate.project.project import Project
from gate.project.selection import Selection, is_generated

_NEVER_CALLED = (Reason.TEST, Reason.STORY, Reason.STUB, Reason.DECLARATIONS)
_MARKED = (Reason.GENERATED_NAME, Reason.GENERATED_ATTRIBUTE)
_LISTING = ".openapi-generator/FILES"
# For output with no header: hey-api's operations, query options and client, old and new, and RTK Query's endpoints.
_GENERATED_FORMS = re.compile(
    r"""\.client\s*\?\?\s*[\w$.]+\s*\)\s*\.(?:get|post|put|patch|delete)\b
    | \.\.\.(?:queryKey\[0\],\s*signal|fnOptions),\s*throwOnError:
    | \brequest,\s*setConfig,
    | \.url\s*\.replace\(["']\{api-version\}
    | \breturn\ [\w$]+\([\w$]+,\s*\{\s*method:\s*["'][A-Z]+["'],\s*url:
    | \boverrideExisting:\ false,?\s*\}\);?\s*export\ \{\s*[\w$]+\ as\ [\w$]+\s*\};?\s*export\ type\b""",
    re.VERBOSE,
)


def may_be_called(project: Project, path: str) -> bool:
    """The app's own code, and what is left out of audits but runs with it."""
    return _reason(project, path) not in _NEVER_CALLED


def is_client_code(project: Project, path: str) -> bool:
    """Raises `Unreadable`."""

    def decide() -> bool:
        if _reason(project, path) in _MARKED or _is_listed_as_output(project, path):
            return True
        text = project.text(path)
        return is_generated(project.config, path, text) or _GENERATED_FORMS.search(text) is not None

    return project.remember(("client code", path), decide)


def _is_listed_as_output(project: Project, path: str) -> bool:
    """openapi-generator signs only some of its files, and lists them all."""
    listings = ((folder, join(folder, _LISTING)) for folder in folders_above(folder_of(path)))
    return any(
        project.exists(listing) and path.removeprefix(folder).lstrip("/") in project.text(listing).split("\n")
        for folder, listing in listings
    )


def _reason(project: Project, path: str) -> Reason | None:
    return project.remember("selection", lambda: Selection(project)).reason(path)
