"""Works through a backlog. Each batch is asked about, checked and written before the next, which sees its edits."""

from collections.abc import Iterator

from msgspec.structs import replace

from gate.agent.backlog.asking import Asking
from gate.agent.backlog.batch import MAX_FINDINGS, SYSTEM, batch_of, estimated_tokens
from gate.agent.backlog.items import Backlog, Item
from gate.agent.backlog.journal import Answer, Journal
from gate.agent.budget import Budget, OutOfTokens
from gate.agent.client import AgentFailure, Client
from gate.agent.consult import reviewing_tools
from gate.agent.guidance import guidance
from gate.core.patch import StaleEdit
from gate.core.result import Result
from gate.engine.catalog import load_rules
from gate.engine.fixes.fix import Fix
from gate.engine.fixes.together import Choice, Selection
from gate.engine.fixes.type_check import TypeChecker
from gate.engine.workspace import Workspace
from gate.tools.context import Context, patch_id
from gate.tools.patching import write_edits
from gate.tools.runner import run_tool
from gate.tools.vetting import vetted

# No commit is waiting, and the first check of a patch may have to audit the whole repository.
_LEAST_BATCH_SECONDS = 900
_LEAST_TOOL_SECONDS = 600


class Work:
    def __init__(
        self, workspace: Workspace, backlog: Backlog, types: TypeChecker | None, limit: int, *, ask_again: bool
    ) -> None:
        self._workspace, self._backlog, self._types = workspace, backlog, types
        settings = backlog.config.agent
        self._settings = replace(
            settings,
            deadline_seconds=max(settings.deadline_seconds, _LEAST_BATCH_SECONDS),
            tool_seconds=max(settings.tool_seconds, _LEAST_TOOL_SECONDS),
        )
        self._journal = Journal(workspace.cache, settings.model)
        self.budget = Budget(limit, self._journal.tokens_carried())
        self.requests = 0
        self.written: set[str] = set()
        self._context = self._look_again()
        for item in (item for item in backlog.items if item.is_open):
            if not self._context.may_show(item.finding):
                item.reason = "its file is never sent"
            elif not ask_again:
                item.reason = self._journal.answer(item.finding.id).reason

    def estimated_tokens(self) -> int:
        groups = self._backlog.groups()
        return estimated_tokens(self._context, groups, self._system([item for group in groups for item in group]))

    def batches(self) -> Iterator[None]:
        """Yields after each. Whatever stops it, all that was answered is in the journal."""
        try:
            while groups := self._backlog.groups():
                self._next_batch(groups)
                yield
        except OutOfTokens:
            self._journal.carry_tokens(0)
            raise
        except BaseException:
            self._journal.carry_tokens(self.budget.used)
            raise
        self._journal.carry_tokens(0)

    def _next_batch(self, groups: list[list[Item]]) -> None:
        queue = [item for group in groups for item in group]
        answered = [(item, patch) for item in queue if (patch := self._journal.answer(item.finding.id).patch)]
        items = [item for item, _ in answered] or queue[:MAX_FINDINGS]
        self._context.findings = [item.finding for item in items]
        for item, patch in answered:
            if run_tool(self._context, "try_patch", _for_finding(patch, item)).is_error:
                self._journal.record({item.finding.id: Answer()})
        try:
            if not answered:
                self._ask(groups, items)
        except (OutOfTokens, AgentFailure):
            self._apply(items)
            raise
        self._apply(items)

    def _ask(self, groups: list[list[Item]], items: list[Item]) -> None:
        context, client = self._context, Client(self._settings, self.budget)
        rules = load_rules(self._workspace, context.snapshot, context.config)
        batch = batch_of(context, groups, vetted(context, [item.finding for item in items]), rules)
        try:
            Asking(client, context, self._system(batch.items), batch, self._journal).run()
        finally:
            self.requests += client.requests
            self._journal.carry_tokens(self.budget.used)

    def _apply(self, items: list[Item]) -> None:
        """A patch that clashes with another stays in the journal, and is tried again on the edited files."""
        patches = self._context.patches
        choices = {
            item: Choice(item.finding, Fix("", edits))
            for item in items
            if item.is_open and (edits := patches.get(patch_id(item.finding.id)))
        }
        try:
            if chosen := self._well_typed(choices):
                self._write({item: choices[item] for item in chosen})
        except KeyboardInterrupt:
            # It may have come halfway through a blob, or between two files.
            self._workspace.repository.close()
            raise
        finally:
            self._context = self._look_again()

    def _well_typed(self, choices: dict[Item, Choice]) -> list[Item]:
        """Those that pass together, and add no type error."""
        chosen = self._together(choices)
        if not chosen:
            self._leave(dict.fromkeys(choices, "its patch no longer passes the checks"))
        patches = [choices[item].fix.edits for item in chosen]
        errors = self._types.errors_added(self._context.checker.project, patches) if self._types and chosen else {}
        self._leave({chosen[index]: f"Claude's patch adds a type error at {error}" for index, error in errors.items()})
        return self._together({item: choices[item] for item in chosen if item.is_open}) if errors else chosen

    def _together(self, choices: dict[Item, Choice]) -> list[Item]:
        if len(choices) < 2:
            return list(choices)
        chosen = Selection(self._context.checker, [iter([choice]) for choice in choices.values()]).chosen
        return [item for item, choice in choices.items() if choice in chosen]

    def _write(self, choices: dict[Item, Choice]) -> None:
        """A file that cannot be written holds back only its own patches, and the next run tries those again."""
        edits = [edit for choice in choices.values() for edit in choice.fix.edits]
        try:
            write_edits(self._context, edits)
        except StaleEdit as error:
            for item, choice in choices.items():
                if any(edit.path in error.paths for edit in choice.fix.edits):
                    item.reason = f"its patch was not written: {error}"
            return
        self.written.update(edit.path for edit in edits)
        self._journal.record({item.finding.id: Answer() for item in choices})
        for item in choices:
            item.is_mended = True

    def _leave(self, reasons: dict[Item, str]) -> None:
        for item, reason in reasons.items():
            item.reason = reason
        self._journal.record({item.finding.id: Answer(reason=reason) for item, reason in reasons.items()})

    def _look_again(self) -> Context:
        """An edit can change a finding's id, or give its id to an identical one, so the answers follow."""
        ids = {item: item.finding.id for item in self._backlog.followed}
        snapshot = self._backlog.look_again(self._workspace)
        moved = {item: old for item, old in ids.items() if item.is_mended or item.finding.id != old}
        answers = {item.finding.id: self._journal.answer(old) for item, old in moved.items() if not item.is_mended}
        self._journal.record({old: Answer() for old in moved.values()} | answers)
        config = replace(self._backlog.config, agent=self._settings)
        tools = reviewing_tools(self._workspace, snapshot, config)
        return Context(self._workspace, snapshot, config, tools, task="Mend the findings.", under_review=Result())

    def _system(self, items: list[Item]) -> str:
        return SYSTEM + guidance(self._context, (item.finding.path for item in items))


def _for_finding(patch: object, item: Item) -> object:
    return patch | {"finding_id": item.finding.id} if isinstance(patch, dict) else patch
