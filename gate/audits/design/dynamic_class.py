from collections.abc import Iterable, Iterator
from typing import NamedTuple, Self

from gate.audits.design.extract.styles import Styling
from gate.core.rule import Hit, Span, rule
from gate.project.project import Project, memoized
from gate.project.source_file import SourceFile
from gate.project.tokens.stored_theme import app_theme
from gate.project.tokens.utility_scales import COLOR_SCALES
from gate.syntax.css.classes import UTILITIES

# These start ordinary class names, such as `order-${id}`, as often as Tailwind's.
_AMBIGUOUS = frozenset({"order", "items", "self", "object", "start", "end", "size", "placeholder", "columns", "cursor"})


class PartialClass(NamedTuple):
    """The written start of a class name that a run-time value completes."""

    beginning: str
    at: Span
    styling: Styling

    @classmethod
    def find(cls, file: SourceFile) -> Iterable[Self]:
        styling = Styling.of(file)
        built = styling.classes.built.values() if styling.classes else ()
        return [cls(beginning, at, styling) for beginning, at in built if styling.is_judged(at.start)]


@rule(severity="warning")
def dynamic_class(partial: PartialClass) -> Iterator[Hit]:
    """A class name is put together at run time, where Tailwind cannot see it.

    Tailwind generates only the classes that it finds whole in the source. The rule is quiet in an app with a safelist.

    Bad:  <div className={`bg-${tone}-500`} />
    Good: <div className={isBrand ? "bg-brand" : "bg-white"} />
    """
    beginning, theme = partial.beginning, partial.styling.theme
    if not theme.tailwind or theme.has_safelist:
        return
    is_arbitrary = beginning.count("[") > beginning.count("]")
    if not is_arbitrary and not _starts_utility(partial.styling.file.project, theme.folder, beginning):
        return
    yield Hit(
        partial.at,
        f"`{beginning}...` is completed at run time, so Tailwind does not generate it",
        "Pass the value in a CSS variable through `style`, and refer to that from a whole class."
        if is_arbitrary
        else "Choose between whole class names, with a condition or a lookup object.",
    )


@memoized
def _starts_utility(project: Project, folder: str, beginning: str) -> bool:
    theme = app_theme(project, folder)
    name = theme.parse(beginning[:-1])
    if not beginning.endswith(("-", "/")) or name.utility not in UTILITIES or name.utility in _AMBIGUOUS:
        return False
    if any(own.startswith(beginning) for own in (*theme.classes, *theme.class_beginnings)):
        return False
    colors = theme.tokens(COLOR_SCALES.get(name.utility, ()))
    return not name.value or any(f"{token.name}-".startswith(f"{name.value}-") for token in colors)
