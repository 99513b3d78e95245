"""What the bundle audit measured. Sizes are bytes of JavaScript and CSS."""

from typing import Literal

from msgspec import Struct


class SizeChange(Struct, kw_only=True, omit_defaults=True):
    """One measure, route, chunk, package or source file: at the release, and now."""

    name: str
    before: int
    after: int
    gzip_before: int | None = None
    gzip_after: int | None = None
    # Such as "new", "grown", or "21.0 KB over budget".
    remark: str = ""

    @property
    def delta(self) -> int:
        return self.after - self.before


class AppSizes(Struct, kw_only=True):
    """One app against its release. Each list has the greatest change first."""

    path: str
    bundler: str
    total: SizeChange
    # By route or entry point; empty if the build does not tell what loads first.
    initial: list[SizeChange] = []
    # Images, fonts and other files, which count against no budget.
    other: SizeChange | None = None
    chunks: list[SizeChange] = []
    packages: list[SizeChange] = []
    files: list[SizeChange] = []


class BundleResult(Struct, kw_only=True):
    # "not-applicable" is a repository with no bundler or no release: a run shows its summary as a notice.
    status: Literal["pass", "fail", "not-measured", "not-applicable"]
    release: str | None = None
    # With several apps, those of the one that grew most.
    total_delta: int | None = None
    initial_delta: int | None = None
    # For the reader: the growth, or why nothing was measured and the command that mends it.
    summary: str = ""
    # Fails the run with no finding: `not-measured` in CI.
    blocks: bool = False
    apps: list[AppSizes] = []


def kilobytes(size: int) -> str:
    return f"{size:,} B" if abs(size) < 1024 else f"{size / 1024:,.1f} KB"


def growth(delta: int) -> str:
    return f"{'+' if delta >= 0 else ''}{kilobytes(delta)}"
