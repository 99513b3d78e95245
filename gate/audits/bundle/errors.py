"""Why a tree has no figures."""

# Lines are cut only when shown, since a secret that was cut first could no longer be found and masked.
_LOG_WIDTH = 300


class NotMeasured(Exception):
    """The message is a clause that gives the cause; `log` is the end of a failed command's output."""

    def __init__(self, reason: str, *, advice: str = "", log: str = "") -> None:
        super().__init__(reason)
        self.advice = advice
        self.log = log

    def explained(self, hint: str = "") -> str:
        words = " ".join(filter(None, [f"{self}.", hint, self.advice]))
        return "\n".join([words, *(f"| {line[:_LOG_WIDTH]}" for line in self.log.splitlines())])


class BuildFailed(NotMeasured):
    """The same tree would fail again."""


class Overran(NotMeasured):
    """The hook's time ran out."""
