"""The `[perf]` table."""

from typing import Annotated, Literal

from msgspec import Meta

from gate.core.settings.table import Table

Amount = Annotated[float, Meta(ge=0, le=1e9)]


class PerfBudgets(Table, frozen=True):
    """The most that a page's medians may be.

    Example:
        [perf.budgets]
        lcp = 2500   # milliseconds
        cls = 0.1
        tbt = 200    # milliseconds
    """

    lcp: Amount | None = None
    cls: Amount | None = None
    tbt: Amount | None = None


class PerfMargins(Table, frozen=True):
    """How much worse than the baseline a median may be. It fails only when past both its own margin and the percentage.

    Example:
        [perf.margins]
        percent = 15
        lcp = 200   # milliseconds
    """

    percent: Amount = 15
    lcp: Amount = 200
    cls: Amount = 0.02
    tbt: Amount = 100


class PerfSettings(Table, frozen=True):
    """The pages that `gate perf` measures.

    Example:
        [perf]
        folder = "dist"
        pages = ["/", "/pricing", "http://localhost:3000/login"]
    """

    # A built site, from the repository's root, which serves the pages that start with "/".
    folder: str = ""
    pages: tuple[str, ...] = ()
    runs: Annotated[int, Meta(ge=1, le=99)] = 5
    device: Literal["mobile", "desktop"] = "mobile"
    budgets: PerfBudgets = PerfBudgets()
    margins: PerfMargins = PerfMargins()
