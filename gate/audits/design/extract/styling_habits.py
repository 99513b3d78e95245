"""Whether an app that has Tailwind is mainly styled with it, by a count over all its components."""

import re

from gate.core.errors import Unreadable
from gate.project.modules.importers import WHOLE, imports_of
from gate.project.project import Project, memoized
from gate.project.tokens.color_usage import components_of

_UTILITY = re.compile(r"""["'`\s:](?:\w+-)?(?:[mp][xytrbl]?-\d|(?:gap|[wh]|text|bg|items|justify|rounded)-[\w[])""")
STYLING_PACKAGE = re.compile(
    r"(?:styled-components|@emotion|@linaria|@stitches|@vanilla-extract|@stylexjs|tss-react|antd|antd-style|@mui"
    r"|@material-ui|@mantine|@chakra-ui|@fluentui|@radix-ui/themes|@ant-design|react-bootstrap|react-select)(?:/|$)"
)
STYLESHEET = re.compile(r"\.(?:s?css|sass|less|pcss)(?:\?\w+)?$")


def is_mainly_tailwind(project: Project, folder: str, path: str) -> bool:
    """The file being judged, at `path`, has no say."""
    return _lead(project, folder) - _vote(project, path) >= 0


@memoized
def _lead(project: Project, folder: str) -> int:
    """Tailwind's, told apart only as far as one vote could matter, so that most edits leave it the same."""
    return max(-2, min(1, sum(_vote(project, path) for path in components_of(project, folder))))


@memoized
def _vote(project: Project, path: str) -> int:
    """1 for a component that uses only Tailwind, and -1 for one that is styled only in another way."""
    try:
        text = project.text(path) if path.endswith((".tsx", ".jsx")) else None
    except Unreadable:
        text = None
    if text is None:
        return 0
    imports = imports_of(project, path)
    sheets = {name: taken for name, taken in imports.files.items() if STYLESHEET.search(name)}
    # A stylesheet that gives names is a CSS module.
    has_module = any(".module." in name or taken != [WHOLE] for name, taken in sheets.items())
    has_classes = "className" in text and _UTILITY.search(text) is not None
    return has_classes - (has_module or any(map(STYLING_PACKAGE.match, imports.packages)))
