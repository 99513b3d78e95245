from typing import Annotated

import msgspec
from msgspec import Meta

from gate.core.perf_result import PerfResult
from gate.tools.context import Context
from gate.tools.registry import BUILD_SECONDS, ToolError, tool


@tool(runs=True, network=True, seconds=BUILD_SECONDS)
def check_performance(
    context: Context, page: str = "", runs: Annotated[int, Meta(ge=1, le=9)] | None = None
) -> PerfResult:
    """Load the project's configured pages in Lighthouse, and hold LCP, CLS and TBT against the baseline and budgets.

    It returns the medians and Lighthouse's suggestions with their savings. Each load takes about 15 seconds. It
    measures the site as it was last built or as it is being served, and builds nothing.

    Args:
        page: One of the pages under [perf] in gate.toml. Default: all of them.
        runs: How many times to load each page. Default: the project's setting.
    """
    from gate.audits.perf.audit import audit_perf, pages_of

    context.require_trust("Running Lighthouse")
    settings = context.config.perf
    pages = pages_of(settings)
    if page and page not in pages:
        raise ToolError(f"{page} is not a configured page. Choose from: {', '.join(pages)}.")
    settings = msgspec.structs.replace(settings, pages=(page,) if page else tuple(pages), runs=runs or settings.runs)
    return audit_perf(context.repository, settings)
