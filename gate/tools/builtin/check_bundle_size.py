from typing import Annotated, Any

from msgspec import Meta

from gate.tools.audit import described_findings
from gate.tools.context import Context
from gate.tools.registry import BUILD_SECONDS, tool


@tool(runs=True, network=True, seconds=BUILD_SECONDS)
def check_bundle_size(
    context: Context,
    baseline_path: str = "",
    current_path: str = "",
    threshold_kb: Annotated[float, Meta(ge=0)] | None = None,
) -> dict[str, Any]:
    """Build the work tree and compare its JS and CSS with the last release. This is slow.

    It builds in a temporary copy, and may install dependencies there from the lockfile.

    Args:
        baseline_path: A recorded baseline to compare with. Default: the last release.
        current_path: The folder of the app to build. Default: every app.
        threshold_kb: The growth that is allowed. Default: the project's budget.
    """
    from gate.audits.bundle.audit import check_size

    context.require_trust("Measuring the bundle")
    bundle, findings = check_size(
        context.repository,
        context.config,
        context.workspace.cache,
        baseline_path or None,
        current_path or None,
        threshold_kb,
    )
    return {"bundle": bundle, **described_findings(context, findings)}
