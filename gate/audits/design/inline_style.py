from collections.abc import Iterable, Iterator
from typing import NamedTuple, Self

from gate.audits.design.extract.class_effect import Effect, class_effect
from gate.audits.design.extract.declarations import SVG_TAGS
from gate.audits.design.extract.expressions import entries
from gate.audits.design.extract.fixed_styles import fixed_declarations, goes_around_theme, has_color, is_drawing
from gate.audits.design.extract.styles import Styling
from gate.audits.design.extract.styling_habits import is_mainly_tailwind
from gate.audits.design.suggest.style_classes import arbitrary_class, equivalent, has_utility
from gate.audits.design.suggest.style_rewrite import rewrite
from gate.core.rule import Hit, rule
from gate.project.evaluate.values import as_text
from gate.project.source_file import SourceFile
from gate.project.tokens.theme import Theme
from gate.syntax.lower import facts as ir


class StyleAttribute(NamedTuple):
    styling: Styling
    jsx: ir.Jsx
    entry: ir.Entry

    @classmethod
    def find(cls, file: SourceFile) -> Iterable[Self]:
        styling = Styling.of(file)
        if "style" not in file.text or not file.path.endswith((".tsx", ".jsx", ".js")) or "<" not in file.text:
            return ()
        found = ((jsx, jsx.attribute("style")) for jsx in file.facts.elements)
        return [cls(styling, jsx, entry) for jsx, entry in found if entry and styling.is_judged(jsx.start)]


@rule(severity="error")
def inline_style(attribute: StyleAttribute) -> Iterator[Hit]:
    """A `style` attribute holds a fixed value that a class could express, in an app that has Tailwind.

    It blocks where the style goes around the theme: a literal colour, spacing, radius, shadow or font value, on an
    element where a class would win, in an app that is mainly styled with Tailwind. Other fixed styles are warnings.
    Setting the rule to "error" makes them all block, along with values that only a class such as `[float:none]` could
    spell.

    It is silent for run-time values, variables and keywords such as `currentcolor`, on a library's component that has
    styles of its own, and on a page that loads no stylesheet.

    Bad:  <div style={{ display: "flex", padding: 16 }} />
    Good: <div className="flex p-4" />
    Good: <div style={{ width: `${percent}%` }} />
    """
    styling, jsx, entry = attribute
    file, theme = styling.file, styling.theme
    fixed = dict(fixed_declarations(file.facts, entry.value)) if theme.tailwind else {}
    wants_all = file.project.config.level("inline-style", "warning", file.path) == "error"
    static = {
        name: it for name, it in fixed.items() if has_utility(name) and (wants_all or _has_class(theme, name, it))
    }
    around = {name: value for name, value in static.items() if goes_around_theme(name, value)}
    if not static or (effect := class_effect(styling, jsx, list(around))) is Effect.NONE:
        return
    is_picture = (jsx.name != "svg" and jsx.name in SVG_TAGS) or is_drawing(file.facts, entry.value)
    may_block = bool(around) and effect is Effect.WINS and not is_picture
    blocks = may_block and not styling.is_drawn_by_script and is_mainly_tailwind(file.project, theme.folder, file.path)
    allows_palette = not styling.prefers_semantic_colors
    found = {name: equivalent(theme, name, value, allows_palette) for name, value in static.items()}
    classes = {name: match.text for name, match in found.items() if match}
    is_same = all(match and match.is_same for match in found.values())
    is_sure = is_same and effect is Effect.WINS and _is_only(entry.value, len(static))
    names, fix = ", ".join(f"`{name}`" for name in static), _advice(theme, static, classes, is_same)
    if type(entry.value) in (ir.Conditional, ir.Binary):
        fix += " Keep the condition around the classes."
    if effect is Effect.MAY_LOSE:
        fix += " Check that no other rule outranks the class."
    # Adding what would only warn to a style that already blocks must not block again.
    at_fault = around if blocks and not wants_all else static
    yield Hit(
        entry,
        f"`style` gives {names} a fixed value",
        fix,
        replacements=rewrite(styling, jsx, entry, classes) if is_sure else (),
        only_warns=not blocks,
        detail="|".join(f"{name}:{(as_text(it) or '').removesuffix('px')}" for name, it in sorted(at_fault.items())),
    )


def _has_class(theme: Theme, name: str, value: str | float) -> bool:
    """A class that only spells the declaration out, such as `[transform:translateZ(0)]`, is no easier to read."""
    is_named = not arbitrary_class(theme, name, value).startswith("[")
    return is_named or goes_around_theme(name, value) or equivalent(theme, name, value, True) is not None


def _advice(theme: Theme, static: dict[str, str | float], classes: dict[str, str], is_same: bool) -> str:
    colored = [name for name, value in static.items() if name not in classes and has_color(name, value)]
    written = [
        classes.get(name) or arbitrary_class(theme, name, static[name]) for name in static if name not in colored
    ]
    to_tokens = f"{', '.join(f'`{name}`' for name in colored)} to a class with a token."
    if not written:
        return f"Move {to_tokens}"
    use = f"Use `{' '.join(written)}` in `className`, {'an exact' if is_same else 'the nearest'} match"
    return f"{use}, and move {to_tokens}" if colored else f"{use}."


def _is_only(style: ir.Expr, count: int) -> bool:
    """It is an object, written in place, of that many literals and nothing else."""
    if type(style) is not ir.Object or len(style.layers) != 1:
        return False
    values = [entry.value for _, entry in entries(style.layers)]
    return len(values) == count and all(type(value) in (ir.Text, float) for value in values)
