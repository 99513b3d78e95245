"""Everything that styles something in one file: the subjects of the design rules."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, partial
from typing import NamedTuple, Self

from gate.audits.design.extract.artwork import CANVAS_PACKAGES, artwork_spans, canvas_spans, theme_previews
from gate.audits.design.extract.class_strings import ClassString, ClassStrings
from gate.audits.design.extract.declarations import Declaration, Origin, ScriptDeclarations, of_stylesheet
from gate.audits.design.extract.fixed_styles import is_drawn_by_script
from gate.audits.design.extract.icons import is_icon
from gate.audits.design.extract.idioms import Idiom, Idioms
from gate.audits.design.extract.prefilters import ARBITRARY, may_hold_declarations, may_hold_utilities
from gate.audits.design.extract.sites import is_outside_react
from gate.core.rule import Span
from gate.project.modules.manifests import dependencies
from gate.project.selection import STYLESHEETS
from gate.project.source_file import SourceFile
from gate.project.tokens.color_usage import is_palette, prefers_semantic_colors
from gate.project.tokens.libraries.lookup import library_majors, library_scripts
from gate.project.tokens.lookup import theme_for
from gate.project.tokens.theme import Theme, Token
from gate.project.tokens.utility_scales import COLOR_SCALES
from gate.syntax.css.classes import ClassName

_SHADE = re.compile(r"-(?<=[a-z]-)(?:50|[1-9]00|950)\b")


class Styling:
    """One file's styles, found once for all the rules."""

    def __init__(self, file: SourceFile) -> None:
        self.file = file
        self.is_stylesheet = file.path.endswith(STYLESHEETS)
        # Each search goes through the whole text, and thousands of styles may ask the same.
        self.mentions = cache(file.text.__contains__)

    @classmethod
    def of(cls, file: SourceFile) -> "Styling":
        # Kept on the file, so that it lasts exactly as long as the file's audit.
        styling: Styling = vars(file).get("styling") or vars(file).setdefault("styling", cls(file))
        return styling

    @cached_property
    def theme(self) -> Theme:
        return theme_for(self.file.project, self.file.path)

    @cached_property
    def is_exempt(self) -> bool:
        path = self.file.path
        return "tailwind.config." in path or path in self.theme.scripts or is_outside_react(self.file.project, path)

    @cached_property
    def is_drawn_by_script(self) -> bool:
        return is_drawn_by_script(self.file.facts)

    @cached_property
    def prefers_semantic_colors(self) -> bool:
        return bool(self.theme.tailwind) and prefers_semantic_colors(self.file.project, self.theme, self.file.path)

    @cached_property
    def classes(self) -> ClassStrings | None:
        """None where no design rule could report one."""
        has_any = not self.is_stylesheet and may_hold_utilities(self.file.text, self.theme.prefix)
        return self._all_classes if has_any else None

    @cached_property
    def _all_classes(self) -> ClassStrings:
        text, classes = self.file.text, ClassStrings(self.file)
        classes.add_certain()
        found = " ".join(string.value for string in classes.found.values())
        signs = (ARBITRARY, _SHADE) if self._may_have_raw_palette else (ARBITRARY,)
        if any(len(sign.findall(text)) > len(sign.findall(found)) for sign in signs):
            classes.add_look_alikes(self.file.path, [it.start() for sign in signs for it in sign.finditer(text)])
        return classes

    @cached_property
    def _may_have_raw_palette(self) -> bool:
        return _SHADE.search(self.file.text) is not None and self.prefers_semantic_colors

    @cached_property
    def declarations(self) -> list[Declaration]:
        file = self.file
        if self.is_stylesheet:
            return of_stylesheet(file.text)
        if not may_hold_declarations(file.path, file.text):
            return []
        reads_all_css, is_an_icon = "spacing" in self.theme.kinds, partial(is_icon, file.project, file.path)
        idioms = Idioms(file.facts, library_majors(file.project, file.path))
        return list(ScriptDeclarations(file.facts, file.text, reads_all_css, is_an_icon, idioms))

    @property
    def class_strings(self) -> list[ClassString]:
        """Those that a design rule could report."""
        return self._with_applied(self.classes)

    @property
    def all_class_strings(self) -> list[ClassString]:
        return self._with_applied(None if self.is_stylesheet else self._all_classes)

    def _with_applied(self, classes: ClassStrings | None) -> list[ClassString]:
        applied = [ClassString(it.value, it.start) for it in self.declarations if it.name == "@apply"]
        return [*(classes.found.values() if classes else ()), *applied]

    def defines_token(self, declaration: Declaration) -> bool:
        """It is a constant, used as a style, in a script that writes out a library's theme."""
        project, path = self.file.project, self.file.path
        return declaration.start < declaration.site and path in library_scripts(project, self.theme.folder)

    @cached_property
    def _artwork(self) -> list[Span]:
        if self.is_stylesheet or not re.search(r"<(?:\w*\.)?(?:svg|Svg|SVG|path|rect|circle|g|stop)\b", self.file.text):
            return []
        values = [(it.site, it.value) for it in self.declarations]
        words = ((string.start, word) for string in self.class_strings for word in string.value.split() if "[" in word)
        return artwork_spans(
            self.file.facts, [*values, *((start, self.theme.parse(word).css) for start, word in words)]
        )

    @cached_property
    def _previews(self) -> list[Span]:
        has_options = not self.is_stylesheet and re.search(r"value=.(?:light|dark)\b", self.file.text)
        return theme_previews(self.file.facts) if has_options else []

    @cached_property
    def _exempt_edges(self) -> list[int]:
        """Where each exempt stretch starts and ends, in order, with those that overlap joined."""
        edges: list[int] = []
        has_canvas = not self.is_stylesheet and any(map(self.mentions, CANVAS_PACKAGES))
        for start, end in sorted(
            self._artwork + self._previews + (canvas_spans(self.file.facts) if has_canvas else [])
        ):
            if edges and start <= edges[-1]:
                edges[-1] = max(edges[-1], end)
            else:
                edges += start, end
        return edges

    def is_judged(self, offset: int) -> bool:
        return not self.is_exempt and bisect_right(self._exempt_edges, offset) % 2 == 0

    def words(self, string: ClassString) -> Iterator[tuple[str, Span]]:
        """Escapes can make a string shorter than its source, so each word is looked for there."""
        for match in re.finditer(r"\S+", string.value):
            start = string.start + match.start()
            start = max(start, self.file.text.find(match[0], start, string.start + 2 * len(string.value) + 2))
            yield match[0], Span(start, start + len(match[0]))


class Style(NamedTuple):
    """A declaration, or a class that may depart from the design system. A class's `value` is its arbitrary value."""

    styling: Styling
    origin: Origin
    # The CSS property; empty for a class, unless it is written as `[property:value]`.
    css_property: str
    value: str
    start: int
    end: int
    name: ClassName | None = None
    string: ClassString | None = None
    context: tuple[str, ...] = ()
    # How a component library takes it, if one does.
    idiom: Idiom | None = None

    @property
    def theme(self) -> Theme:
        return self.styling.theme

    @property
    def neighbours(self) -> list[ClassName]:
        """The other classes of its string."""
        words = self.string.value.split() if self.string and self.name else []
        return [self.theme.parse(word) for word in words if self.name and word != self.name.text]

    @property
    def notations(self) -> tuple[str, ...]:
        """How the named tokens start that can be written where this style is. Empty for all but Sass's."""
        if self.styling.file.path.endswith(".scss"):
            return "var(", "{", "$", "map.get(", "map-get("
        return ("var(", "{") if self.styling.is_stylesheet or self.origin == "class" else ()

    def usable_tokens(self, kind: str) -> list[Token]:
        """The variables and theme properties that can be written where this style is."""
        tokens, notations = self.theme.named.get(kind, []), self.notations
        if notations:
            return [token for token in tokens if token.name.startswith(notations)]
        return [token for token in tokens if not token.name.startswith(("$", "map.get(", "map-get("))]

    def replaced_by(self, text: str) -> tuple[tuple[Span, str], ...]:
        """The edit that swaps a class for one that looks the same, where that is safe."""
        name, string = self.name, self.string
        if not (name and string and self.theme.tailwind and self.styling.file.text.startswith(name.text, self.start)):
            return ()
        if self._is_unknown_to_merging(self.theme.parse(text)):
            return ()
        # Tailwind orders rival classes by name, so renaming one could change which of them wins.
        if any(
            (other.variants, other.utility) == (name.variants, name.utility) and self._is_rival(other)
            for other in self.neighbours
        ):
            return ()
        return ((Span(self.start, self.end), text),)

    def _is_unknown_to_merging(self, name: ClassName) -> bool:
        """tailwind-merge takes `text-body` for a colour, and does not see that `p-gutter` replaces `p-2`."""
        if self.theme.color_value(name) is not None or re.fullmatch(
            r"[\d.]*(?:xs|sm|md|lg|xl|px|base|none|full)?", name.value
        ):
            return False
        return "tailwind-merge" in dependencies(self.styling.file.project, self.theme.folder)

    def _is_rival(self, other: ClassName) -> bool:
        assert self.name is not None
        return (self.theme.color_value(other) is None) == (self.theme.color_value(self.name) is None)

    @classmethod
    def find(cls, file: SourceFile) -> Iterable[Self]:
        styling = Styling.of(file)
        for it in {it.start: it for it in styling.declarations}.values():
            if it.name != "@apply" and styling.is_judged(it.site) and not styling.defines_token(it):
                end = it.start + len(it.value)
                yield cls(styling, it.origin, it.name, it.value, it.start, end, context=it.context, idiom=it.idiom)
        strings = styling.class_strings
        if not strings:
            return
        theme, has_palette = styling.theme, styling._may_have_raw_palette
        words = {word for string in strings for word in string.value.split()}
        notable = {
            word
            for word in words
            if theme.remember((Style, word, has_palette), partial(_is_notable, theme, word, has_palette))
        }
        for string in strings:
            for word, (start, end) in () if notable.isdisjoint(string.value.split()) else styling.words(string):
                if word in notable and styling.is_judged(start):
                    name = theme.parse(word)
                    yield cls(styling, "class", "" if name.utility else name.hint, name.css, start, end, name, string)


def _is_notable(theme: Theme, word: str, counts_palette: bool) -> bool:
    name = theme.parse(word)
    if name.is_arbitrary or name.utility == "z" or (theme.tailwind and not theme.has_value(name)):
        return True
    token = theme.token(COLOR_SCALES.get(name.utility, ()), name.value) if counts_palette else None
    return token is not None and is_palette(token)
