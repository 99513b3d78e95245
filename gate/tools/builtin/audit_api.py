from typing import Any

from msgspec.structs import replace

from gate.tools.audit import Offset, audited, described_findings
from gate.tools.context import Context
from gate.tools.registry import ToolError, tool


@tool
def audit_api(
    context: Context, spec_path: str | None = None, source_path: str | None = None, rule: str = "", offset: Offset = 0
) -> dict[str, Any]:
    """Audit the frontend's requests (fetch, axios, generated clients and more) against an OpenAPI 3 document.

    It finds unknown paths and methods, missing required parameters and body fields, deprecated operations, and
    TypeScript types that disagree with a response's schema. Requests that it cannot read are listed as unchecked.

    Args:
        spec_path: The OpenAPI document, in JSON or YAML. By default, the one that gate.toml names.
        source_path: A file or folder to audit. By default, the whole repository.
        rule: Only the findings of this rule.
        offset: For the next page, the `next_offset` of the last. After an edit, start again from 0.
    """
    from gate.audits.api.spec.operations import Spec
    from gate.vcs.change import Change

    spec = spec_path or context.config.api.spec
    if not spec:
        raise ToolError("gate.toml names no OpenAPI document. Find one with `list_files`, and pass it as `spec_path`.")
    # Findings quote the spec, so each of its files must be one that a tool may read.
    for path in Spec(context.path(spec), context.snapshot.read).documents.files:
        if reason := context.privacy.why_withheld(path):
            raise ToolError(f"{path} {reason}, so no tool may use it.")
    config = replace(context.config, api=replace(context.config.api, spec=context.path(spec)))
    paths = tuple(context.files_under(source_path)) if source_path and source_path != "." else ()
    paths = tuple(path for path in paths if path != config.api.spec)
    # The reason why a request is unchecked may quote a URL from any file, so withheld files are left out altogether.
    context = context.with_config(config)
    change = Change("files" if paths else "all", (), context.shown_snapshot, source_path or "the repository", paths)
    result = audited(context, change, ["api"], rule)
    findings = described_findings(context, result.findings, offset)
    requests = result.requests and result.requests.as_data()
    return {**findings, "requests": requests, "unchecked": result.unchecked[:20], "notices": result.notices}
