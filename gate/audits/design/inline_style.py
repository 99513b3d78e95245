import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Self

from gate.audits.design.extract.artwork import is_painting
from gate.audits.design.extract.expressions import entries, origin_of, possible
from gate.audits.design.extract.styles import Styling
from gate.audits.design.suggest.style_classes import arbitrary_class, equivalent, has_utility
from gate.audits.design.suggest.style_rewrite import rewrite
from gate.core.rule import Hit, rule
from gate.project.evaluate.values import as_text
from gate.project.modules.resolve import resolve
from gate.project.source_file import SourceFile
from gate.project.tokens.theme import Theme
from gate.syntax.css.colors import color_literals, takes_color
from gate.syntax.css.statements import css_property
from gate.syntax.lower import facts as ir

_LONGEST_VALUE = 60
# In these packages `style` is not CSS on an element, or has no `className` beside it.
_OTHER_STYLES = re.compile(
    r"native|expo|^ink$|leaflet|map|stripe|paypal|flow|highlight|konva|three|pdf|chart|victory|nivo|toast|sonner"
)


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

    Values computed at run time, CSS variables and a forwarded `style` are what the attribute is for.

    Bad:  <div style={{ display: "flex", padding: 16 }} />
    Good: <div className="flex p-4" />
    Good: <div style={{ width: `${percent}%` }} />
    """
    styling, jsx, entry = attribute
    facts, theme = styling.file.facts, styling.theme
    static = dict(_static_declarations(facts, entry.value, 0)) if theme.tailwind else {}
    if not static or not _takes_classes(styling.file, jsx):
        return
    allows_palette = not styling.prefers_semantic_colors
    found = {name: equivalent(theme, name, value, allows_palette) for name, value in static.items()}
    classes = {name: match.text for name, match in found.items() if match}
    is_same = all(match and match.is_same for match in found.values())
    replacements = rewrite(styling, jsx, entry, classes) if is_same and _is_only(entry.value, len(static)) else ()
    names, fix = ", ".join(f"`{name}`" for name in static), _advice(theme, static, classes, is_same)
    if type(entry.value) in (ir.Conditional, ir.Binary):
        fix += " Keep the condition around the classes."
    detail = "|".join(f"{name}:{(as_text(value) or '').removesuffix('px')}" for name, value in sorted(static.items()))
    yield Hit(entry, f"`style` gives {names} a fixed value", fix, replacements=replacements, detail=detail)


def _advice(theme: Theme, static: dict[str, str | float], classes: dict[str, str], is_same: bool) -> str:
    colored = [name for name, value in static.items() if name not in classes and _has_color(name, value)]
    written = [
        classes.get(name) or arbitrary_class(theme, name, static[name]) for name in static if name not in colored
    ]
    to_tokens = f"{', '.join(f'`{name}`' for name in colored)} to a class with a colour token."
    if not written:
        return f"Move {to_tokens}"
    use = f"Use `{' '.join(written)}` in `className`, {'an exact' if is_same else 'the nearest'} match"
    return f"{use}, and move {to_tokens}" if colored else f"{use}."


def _has_color(name: str, value: str | float) -> bool:
    return takes_color(name) and isinstance(value, str) and any(color_literals(value))


def _is_only(style: ir.Expr, count: int) -> bool:
    """It is an object, written in place, of that many literals and nothing else."""
    if type(style) is not ir.Object or len(style.layers) != 1:
        return False
    values = [entry.value for _, entry in entries(style.layers)]
    return len(values) == count and all(type(value) in (ir.Text, float) for value in values)


def _is_worth_a_class(name: str, value: str | float) -> bool:
    """Tailwind's own advice is to leave a value in `style` where a class would be hard to read."""
    if isinstance(value, str) and (not value or is_painting(value) or "url(" in value):
        return False
    return has_utility(name) and (len(str(value)) <= _LONGEST_VALUE or _has_color(name, value))


def _static_declarations(facts: ir.Facts, style: ir.Expr, depth: int) -> Iterator[tuple[str, str | float]]:
    for node in possible(facts, style) if depth < 4 else ():
        if type(node) is not ir.Object:
            continue
        for layer in node.layers:
            if type(layer) is ir.Spread:
                yield from _static_declarations(facts, layer.value, depth + 1)
        passed = [f"var({key}" for key, _ in entries(node.layers) if key.startswith("--")]
        for key, entry in entries(node.layers):
            name, value = css_property(key), _literal(css_property(key), entry.value)
            if value is not None and _is_worth_a_class(name, value) and not any(it in str(value) for it in passed):
                yield name, value


def _literal(name: str, value: ir.Expr) -> str | float | None:
    if type(value) is ir.Conditional and takes_color(name):
        # A choice between two literal colours is a choice between two classes.
        options = [option.value for option in (value.then, value.otherwise) if type(option) is ir.Text]
        return " or ".join(options) if len(options) == 2 and any(color_literals(" ".join(options))) else None
    return value.value if type(value) is ir.Text else value if type(value) is float else None


def _takes_classes(file: SourceFile, jsx: ir.Jsx) -> bool:
    package = origin_of(file.facts, jsx.tag)[1]
    return not _OTHER_STYLES.search(package) or resolve(file.project, file.path, package) is not None
