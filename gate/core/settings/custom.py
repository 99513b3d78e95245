"""The `[[custom]]` tables."""

import re

from gate.core.settings.rules import Level
from gate.core.settings.table import Table

Names = str | tuple[str, ...]
KINDS = ("forbid_import", "forbid_element", "require_prop", "forbid_call", "allow_classes", "forbid_classes", "pattern")


def listed(names: Names | None) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else names or ()


class CustomRule(Table, frozen=True):
    """One of the team's own rules.

    Example:
        [[custom]]
        id = "no-moment"
        forbid_import = "moment"
        message = "Use date-fns."
    """

    id: str
    message: str = ""
    severity: Level = "error"
    paths: Names = ()
    exclude: Names = ()
    # Claude may waive its findings.
    judgement: bool = False
    bad: Names = ()
    good: Names = ()

    forbid_import: Names | None = None
    # Only these exports of the forbidden module.
    names: Names = ()
    forbid_element: Names | None = None
    # The component to use in its place.
    use: str = ""
    forbid_call: Names | None = None
    pattern: str | None = None
    # These three apply to `element`.
    require_prop: Names | None = None
    allow_classes: Names | None = None
    forbid_classes: Names | None = None
    element: Names = ()

    @property
    def kind(self) -> str:
        return next(kind for kind in KINDS if getattr(self, kind) is not None)

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[A-Za-z][A-Za-z\d_-]*", self.id):
            raise ValueError(f"The id `{self.id}` must be letters, digits and hyphens")
        if sum(getattr(self, kind) is not None for kind in KINDS) != 1:
            raise ValueError(f"`{self.id}` needs exactly one of {', '.join(KINDS)}")
        if self.kind != "allow_classes" and not all(listed(getattr(self, self.kind)) or [""]):
            raise ValueError(f"`{self.id}` has an empty `{self.kind}`")
        if self.kind in ("require_prop", "allow_classes") and not self.element:
            raise ValueError(f'`{self.id}` needs the element that it applies to, such as element = "Button"')
        owners = {"names": KINDS[:1], "use": KINDS[1:2], "element": ("require_prop", "allow_classes", "forbid_classes")}
        for setting, kinds in owners.items():
            if getattr(self, setting) and self.kind not in kinds:
                raise ValueError(f"`{self.id}` has `{setting}`, which goes only with {' or '.join(kinds)}")
        try:
            matches_nothing = self.pattern is not None and re.compile(self.pattern).fullmatch("")
        except re.error as error:
            raise ValueError(f"The pattern of `{self.id}` is not a valid regular expression: {error}") from None
        if matches_nothing:
            raise ValueError(f"The pattern of `{self.id}` matches empty text")
