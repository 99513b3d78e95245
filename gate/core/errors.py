"""The failures that gate explains to its user."""


class GateError(Exception):
    """gate could not run. The message names the cause and what mends it; the exit code is 2."""


class Unreadable(Exception):
    """One file cannot be audited. The message is the reason listed under `unchecked`."""
