"""What came of asking Claude."""

from typing import Literal

from msgspec import Struct


class AgentOutcome(Struct, kw_only=True):
    status: Literal["ran", "skipped", "failed"] = "skipped"
    # One line on why Claude was skipped or failed; empty when there was nothing to ask.
    reason: str = ""
    summary: str = ""
    # Claude's verdict was `pass`, and gate checked that it may be.
    passed: bool = False
    model: str = ""
    requests: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cached: bool = False
