"""What the bundle audit measured."""

from typing import Literal

from msgspec import Struct


class BundleResult(Struct, kw_only=True):
    status: Literal["pass", "fail", "not-measured"]
    release: str | None = None
    total_delta: int | None = None
    initial_delta: int | None = None
    # One line for the reader: the growth, or why nothing was measured and the command that mends it.
    summary: str = ""
    # Fails the run with no finding: `not-measured` in CI.
    blocks: bool = False
