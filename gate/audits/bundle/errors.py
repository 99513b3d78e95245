"""Why a tree has no figures."""


class NotMeasured(Exception):
    """The message is a clause that gives the cause; `log` is the end of a failed command's output."""

    def __init__(self, reason: str, *, advice: str = "", log: str = "") -> None:
        super().__init__(reason)
        self.advice = advice
        self.log = log


class BuildFailed(NotMeasured):
    """The same tree would fail again."""


class Overran(NotMeasured):
    """The hook's time ran out."""
