"""One conversation about one batch."""

from collections.abc import Sequence

from gate.agent.backlog.batch import LEAVE_DEFINITION, Batch
from gate.agent.backlog.items import Item, cause_of
from gate.agent.backlog.journal import Answer, Journal
from gate.agent.client import Client
from gate.agent.loop import Call, Conversation, GaveUp
from gate.tools.context import Context, patch_id
from gate.tools.excerpt import sentence
from gate.tools.runner import ToolResult

_REMINDER = "Call try_patch or leave_finding now, for each finding that has no answer."
_LEAVE = LEAVE_DEFINITION["name"]


class Asking:
    """Afterwards each item has a patch in `context.patches`, or a reason, or a patch to its wrapper to wait for."""

    def __init__(self, client: Client, context: Context, system: str, batch: Batch, journal: Journal) -> None:
        self._context, self._journal = context, journal
        self._items = {item.finding.id: item for item in batch.items}
        self._refusals: dict[Item, str] = {}
        self._conversation = Conversation(
            client, context, system, last_turn_note=_REMINDER, extra_tools=[LEAVE_DEFINITION], log=self._note_refusal
        )
        self._conversation.say(batch.message)

    def run(self) -> None:
        try:
            self._converse()
        except GaveUp as failure:
            for item in self._unanswered():
                self._leave(item, self._refusals.get(item) or f"Claude gave no answer: {failure}")

    def _converse(self) -> None:
        was_reminded = False
        while self._unanswered():
            calls = self._conversation.next_turn().calls
            if not calls:
                if was_reminded:
                    raise GaveUp("it ended without one")
                was_reminded = True
                self._conversation.say(_REMINDER)
            # The checks take a while, and an interruption among them must not lose what was paid for.
            patches = {self._id_in(call): Answer(call.arguments) for call in calls if call.name == "try_patch"}
            self._journal.record({name: answer for name, answer in patches.items() if name in self._items})
            for call in (call for call in calls if call.name == _LEAVE):
                self._conversation.answer(call, self._take_reason(call))
            self._conversation.run_tools([call for call in calls if call.name != _LEAVE])

    def _unanswered(self) -> list[Item]:
        patched = {item: self._context.patches.get(patch_id(name)) for name, item in self._items.items()}
        in_wrapper = {
            cause_of(item.finding)
            for item, edits in patched.items()
            if edits and item.is_open and _is_wrapper_among(item, [edit.path for edit in edits])
        }
        return [
            it for it, edits in patched.items() if it.is_open and not edits and cause_of(it.finding) not in in_wrapper
        ]

    def _take_reason(self, call: Call) -> ToolResult:
        item = self._items.get(self._id_in(call))
        reason = call.arguments.get("reason") if isinstance(call.arguments, dict) else None
        if item is None or not isinstance(reason, str) or not reason.strip():
            return ToolResult("Give the id of a finding that you were shown, and a reason.", True)
        self._leave(item, f"Claude: {reason}")
        return ToolResult("Left.")

    def _leave(self, item: Item, reason: str) -> None:
        item.reason = sentence(reason)
        self._journal.record({item.finding.id: Answer(reason=item.reason)})

    def _note_refusal(self, call: Call, result: ToolResult) -> None:
        if call.name == "try_patch" and result.is_error and (item := self._items.get(self._id_in(call))):
            self._refusals[item] = f"no patch passed the checks. {result.text.removeprefix('Refused. ')}"

    @staticmethod
    def _id_in(call: Call) -> str:
        return str(call.arguments.get("finding_id")) if isinstance(call.arguments, dict) else ""


def _is_wrapper_among(item: Item, paths: Sequence[str]) -> bool:
    return any(step.path in paths and step.path != item.finding.path for step in item.finding.trail)
