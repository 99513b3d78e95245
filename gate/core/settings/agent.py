"""The `[agent]` table."""

from typing import Annotated, Literal

from msgspec import Meta

from gate.core.settings.table import Table

Seconds = Annotated[float, Meta(gt=0, le=86400)]
Count = Annotated[int, Meta(ge=1, le=200)]


class AgentSettings(Table, frozen=True):
    """How Claude is asked. The API's address is no setting: a repository could send the key there.

    Example:
        [agent]
        model = "claude-sonnet-5-6"
        max_turns = 8
        deadline_seconds = 90
        waive = false   # Claude only advises
    """

    enabled: bool = True
    model: Annotated[str, Meta(min_length=1)] = "claude-sonnet-5-6"
    # "default" leaves the parameter out, for a model that does not take it.
    effort: Literal["default", "low", "medium", "high", "xhigh", "max"] = "low"
    waive: bool = True
    max_turns: Count = 8
    deadline_seconds: Seconds = 90
    max_findings: Count = 30
    # For one run of `gate fix --claude`, in and out together.
    backlog_tokens: Annotated[int, Meta(ge=0)] = 1_000_000
    # For a tool that sets no limit of its own.
    tool_seconds: Seconds = 30
