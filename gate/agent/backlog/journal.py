"""What Claude has answered, stored as it arrives, so that a later run does not ask again."""

from collections.abc import Mapping

import msgspec

from gate.core.cache import Cache


class Answer(msgspec.Struct):
    # The arguments of a call to `try_patch`, which are checked afresh before they are used.
    patch: object = None
    # Why the finding is left.
    reason: str = ""


class Journal:
    def __init__(self, cache: Cache, model: str) -> None:
        self._cache, self._prefix = cache, f"backlog 1:{model}:"

    def answer(self, finding_id: str) -> Answer:
        stored = self._cache.get(self._prefix + finding_id)
        return msgspec.json.decode(stored, type=Answer) if stored else Answer()

    def record(self, answers: Mapping[str, Answer]) -> None:
        for finding_id, answer in answers.items():
            self._cache.put(self._prefix + finding_id, msgspec.json.encode(answer))
        self._cache.flush()

    def tokens_carried(self) -> int:
        """Those used by a run that was cut short, which count against the limit of the one that resumes it."""
        return int(self._cache.get(self._prefix + "tokens") or 0)

    def carry_tokens(self, tokens: int) -> None:
        self._cache.put(self._prefix + "tokens", b"%d" % tokens)
        self._cache.flush()
