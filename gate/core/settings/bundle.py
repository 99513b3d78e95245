"""The `[bundle]` table."""

from typing import Annotated, Literal

from msgspec import Meta

from gate.core.settings.table import Table

Amount = Annotated[float, Meta(ge=0, le=1e9)]
Measure = Literal["raw", "gzip"]


class BuildSettings(Table, frozen=True):
    """How an app is built."""

    # A shell command that replaces the detected bundler, and the folder that it writes, both from the app's folder.
    command: str = ""
    output: str = ""
    # A shell command that runs first, such as a code generator.
    prepare: str = ""
    # Files and folders that git ignores and the build needs, from the app's folder.
    copy: tuple[str, ...] = ()
    env: dict[str, str] = {}

    def __post_init__(self) -> None:
        if bool(self.command) != bool(self.output):
            raise ValueError("`command` and `output` go together: name both, or neither")


class AppSettings(BuildSettings, frozen=True):
    """One app to measure.

    Example:
        [[bundle.apps]]
        path = "apps/web"
        prepare = "npx prisma generate"
        copy = [".env"]
    """

    path: str = "."


class BundleSettings(BuildSettings, frozen=True):
    """How the bundle is measured, and how much it may grow.

    Example:
        [bundle]
        budget_kb = 50
        tag_prefix = "web@"
        command = "npx parcel build index.html"   # only for a bundler that gate does not detect
        output = "dist"
    """

    # Which size every budget and cap is about.
    measure: Measure = "raw"
    budget_kb: Amount = 50
    initial_budget_kb: Amount | None = None
    budget_percent: Amount | None = None
    max_total_kb: Amount | None = None
    max_initial_kb: Amount | None = None
    tag_prefix: str = ""
    release: str = ""
    hook_seconds: Amount = 60
    apps: tuple[AppSettings, ...] = ()

    @property
    def has_caps(self) -> bool:
        return self.max_total_kb is not None or self.max_initial_kb is not None
