"""How a rule is declared."""

import inspect
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, Protocol

from msgspec import Struct

from gate.core.finding import Note
from gate.core.settings.rules import Level
from gate.core.sharing import Sharing


class Located(Protocol):
    """A stretch of the audited file, as offsets into its text."""

    @property
    def start(self) -> int: ...

    @property
    def end(self) -> int: ...


class Span(NamedTuple):
    start: int
    end: int


class Hit(Struct):
    """One defect. On an element, the message continues a sentence that starts with the tag, such as `<Button>`."""

    at: Located
    message: str
    fix: str
    notes: tuple[Note, ...] = ()
    # Replacements in the audited file that mend it and leave the look unchanged.
    replacements: tuple[tuple[Span, str], ...] = ()
    swatches: tuple[tuple[str, str], ...] = ()
    # Whatever renders this component could mend it, so it is judged there.
    needs_context: bool = False
    # It is a warning, unless the team has set its rule's level.
    only_warns: bool = False
    # Tells apart several hits of one rule on one element.
    detail: str = ""
    scores: tuple[float, ...] = ()
    # Replaces `fix` if the hit is reported, for advice that is slow to work out.
    exact_fix: Callable[[], str] | None = None
    # Hits of a rule that have the same key here are one finding: at the first, or where the rule's `sharing` says.
    shared: str = ""


class Rule(Struct, kw_only=True, eq=False):
    id: str
    audit: str
    severity: Level
    doc: str
    # None for a rule whose findings come from a whole audit, such as the bundle's.
    check: Callable[[Any], Iterable[Hit]] | None = None
    # The class of what `check` receives; its `find(file)` lists them in a file.
    subject: Any = None
    wcag: Sequence[str] = ()
    act: Sequence[str] = ()
    replaces: Sequence[str] = ()
    judgement: bool = False
    # An element rule is called only for elements with one of these tags or attributes; "aria-" stands for them all.
    on: Sequence[str] = ()
    # A change to the theme can make it fail on a line that was not touched.
    follows_theme: bool = False
    # With this, a shared defect is old or new by itself, whatever uses a change adds.
    sharing: Sharing | None = None

    @property
    def summary(self) -> str:
        return " ".join(self.doc.split("\n\n")[0].split())

    def examples(self, kind: str) -> list[str]:
        """The code after each `Bad:` or `Good:` in the docstring, with its indented continuation lines."""
        found = re.findall(rf"^{kind}:[ ]*(.*(?:\n[ ]+.*)*)", self.doc, re.MULTILINE)
        return [inspect.cleandoc(example) for example in found]


def rule(
    *,
    severity: Level = "error",
    wcag: Sequence[str] = (),
    act: Sequence[str] = (),
    replaces: Sequence[str] = (),
    judgement: bool = False,
    on: Sequence[str] = (),
    follows_theme: bool = False,
    sharing: Sharing | None = None,
) -> Callable[[Callable[[Any], Iterable[Hit]]], Rule]:
    """Declare a rule. Its name gives its id, its parameter's type what it is shown, and its docstring its manual."""

    def declare(check: Callable[[Any], Iterable[Hit]]) -> Rule:
        package = check.__module__.split(".")
        audit = package[2] if package[:2] == ["gate", "audits"] else "custom"
        subjects = [hint for name, hint in inspect.get_annotations(check, eval_str=True).items() if name != "return"]
        if len(subjects) != 1 or not hasattr(subjects[0], "find") or subjects[0] is str:
            raise TypeError(f"the rule {check.__name__} needs one annotated parameter, such as `element: Element`")
        return Rule(
            id=check.__name__.replace("_", "-"),
            audit=audit,
            severity=severity,
            doc=inspect.cleandoc(check.__doc__ or ""),
            check=check,
            subject=subjects[0],
            wcag=wcag,
            act=act,
            replaces=replaces,
            judgement=judgement or audit == "design",
            on=on,
            follows_theme=follows_theme,
            sharing=sharing,
        )

    return declare
