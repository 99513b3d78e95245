from typing import Annotated, Any

from msgspec import Meta

from gate.tools.arguments import Unconfined
from gate.tools.context import Context
from gate.tools.registry import BUILD_SECONDS, ToolError, tool


@tool(runs=True, network=True, seconds=BUILD_SECONDS)
def check_bundle_size(
    context: Context,
    baseline_path: Unconfined = "",
    current_path: Unconfined = "",
    threshold_kb: Annotated[float, Meta(ge=0)] | None = None,
) -> dict[str, Any]:
    """Build the work tree and compare its JS and CSS with the last release, or compare two stats files.

    A build is slow. It runs in a temporary copy, and may install dependencies there from the lockfile. While you
    review a change, it builds nothing and gives that run's own measurement, under the project's budget.

    Args:
        baseline_path: The earlier stats file: JSON with `assets`, each with a `name` and a `size`. Omit it to build.
        current_path: The later stats file. Give both or neither.
        threshold_kb: The growth that is allowed. Default: the project's budget.
    """
    from gate.audits.bundle.audit import check_size
    from gate.report.bundle_table import tables

    review = context.under_review
    # Stats files are usually ignored by git, and only the names and sizes of their assets are returned.
    names = (baseline_path, current_path)
    baseline, current = (context.path(name, may_be_ignored=review is None) if name else None for name in names)
    if review and not (baseline or current):
        # A hook installs nothing, and the work tree is not what is being judged.
        if review.bundle is None:
            raise ToolError("This run did not measure the bundle, and a review starts no build of its own.")
        bundle, findings = review.bundle, [finding for finding in review.findings if finding.audit == "bundle"]
    else:
        if not (baseline or current):
            context.require_trust("Building the bundle")
        cache = context.workspace.cache
        bundle, findings = check_size(context.repository, context.config, cache, baseline, current, threshold_kb)
    return {
        **{name: getattr(bundle, name) for name in ("status", "summary", "release", "total_delta", "initial_delta")},
        "findings": [{"message": finding.message, "fix": finding.fix} for finding in findings],
        "tables": [{"title": title, "header": header, "rows": rows} for title, header, rows in tables(bundle)],
    }
