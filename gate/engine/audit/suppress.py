"""What a team has turned down: levels in its settings, `gate-ignore` comments, and other linters' comments."""

import re
from collections.abc import Iterable
from functools import cache, cached_property

from gate.core.errors import Unreadable
from gate.core.finding import Finding
from gate.core.rule import Rule
from gate.core.text import line_starts, position
from gate.project.project import Project
from gate.project.selection import SCRIPTS, STYLESHEETS
from gate.project.source_file import SourceFile

GATE_IGNORE = re.compile(r"(?://|/\*)\s*gate-ignore\s+([\w-]+(?:\s*,\s*[\w-]+)*)\s*(?::(.*?))?(?:\*/.*)?$")
_ESLINT = re.compile(
    r"(?://|/\*)\s*(?:es|ox)lint-(disable-next-line|disable-line|disable|enable)(?![\w-])((?:(?!--|\*/).)*)"
)
_BIOME = re.compile(r"(?://|/\*)\s*biome-ignore(-all|-start|-end)?\s+([^:]*)")
_COMMENT_LINE = re.compile(r"\s*(?:\{\s*)?(?://|/?\*)")
_BIOME_DIRECTIVES = {None: "disable-next-line", "-all": "disable", "-start": "disable", "-end": "enable"}
_BIOME_NAMES = {
    "noAccessKey": "no-access-key",
    "noAriaHiddenOnFocusable": "no-aria-hidden-on-focusable",
    "noAriaUnsupportedElements": "aria-unsupported-elements",
    "noAutofocus": "no-autofocus",
    "noDistractingElements": "no-distracting-elements",
    "noHeaderScope": "scope",
    "noLabelWithoutControl": "label-has-associated-control",
    "noNoninteractiveElementInteractions": "no-noninteractive-element-interactions",
    "noPositiveTabindex": "tabindex-no-positive",
    "noStaticElementInteractions": "no-static-element-interactions",
    "noSvgWithoutTitle": "alt-text",
    "useAltText": "alt-text",
    "useAnchorContent": "anchor-has-content",
    "useAriaActivedescendantWithTabindex": "aria-activedescendant-has-tabindex",
    "useAriaPropsForRole": "role-has-required-aria-props",
    "useAriaPropsSupportedByRole": "role-supports-aria-props",
    "useFocusableInteractive": "interactive-supports-focus",
    "useHeadingContent": "heading-has-content",
    "useHtmlLang": "html-has-lang",
    "useIframeTitle": "iframe-has-title",
    "useKeyWithClickEvents": "click-events-have-key-events",
    "useKeyWithMouseEvents": "mouse-events-have-key-events",
    "useMediaCaption": "media-has-caption",
    "useValidAnchor": "anchor-is-valid",
    "useValidAriaProps": "aria-props",
    "useValidAriaRole": "aria-role",
    "useValidAriaValues": "aria-proptypes",
    "useValidAutocomplete": "autocomplete-valid",
    "useValidLang": "lang",
}
_EVERY_RULE = "*"


def apply_settings(project: Project, found: Iterable[tuple[Rule, Finding]]) -> tuple[list[Finding], int]:
    """The findings of any audit that stand, each with its level, and how many a comment silences."""
    comments_in = cache(lambda path: _Comments(SourceFile(project, path)))

    def is_silenced(finding: Finding, rule: Rule) -> bool:
        try:
            return finding.path.endswith(SCRIPTS + STYLESHEETS) and comments_in(finding.path).cover(finding, rule)
        except Unreadable:
            return False

    kept, silenced = [], 0
    for rule, finding in found:
        default = finding.severity if rule.severity == "error" else rule.severity
        level = project.config.level(rule.id, default, finding.path)
        if level == "off":
            continue
        finding.severity = level
        # A team that sets the rule to "error" wants each use of a shared defect stopped.
        if rule.sharing and project.config.level(rule.id, "off", finding.path) == "error":
            finding.shared = ""
        if is_silenced(finding, rule):
            silenced += 1
        else:
            kept.append(finding)
    return kept, silenced


class _Comments:
    def __init__(self, file: SourceFile) -> None:
        self._file = file
        self._has_own = "gate-ignore" in file.text
        self._has_others = "lint-disable" in file.text or "biome-ignore" in file.text

    def cover(self, finding: Finding, rule: Rule) -> bool:
        """Whether a comment silences the finding. One that lacks its reason does not, and the fix then says so."""
        if self._has_own:
            for number in {*self._comments_above(finding.line), *self._comments_above(self._tag_line(finding))}:
                match = GATE_IGNORE.search(self._lines[number - 1])
                if match and rule.id in re.split(r"[\s,]+", match[1]):
                    if (match[2] or "").strip():
                        return True
                    finding.fix += f" The comment on line {number} needs a reason: `gate-ignore {rule.id}: why`."
        return bool(rule.replaces) and self._has_others and self._is_disabled(finding, rule)

    @cached_property
    def _lines(self) -> list[str]:
        return self._file.text.split("\n")

    def _comments_above(self, line: int) -> list[int]:
        """The line above, and any comments stacked on it."""
        numbers = [line - 1] if line > 1 else []
        while numbers and numbers[-1] > 1 and all(_COMMENT_LINE.match(self._lines[numbers[-1] - n]) for n in (1, 2)):
            numbers.append(numbers[-1] - 1)
        return numbers

    def _tag_line(self, finding: Finding) -> int:
        """The first line of the opening tag that the finding is in."""
        if not self._file.path.endswith(SCRIPTS):
            return finding.line
        offset = line_starts(self._file.text)[finding.line - 1] + finding.column - 1
        tags = [jsx.start for jsx in self._file.facts.elements if jsx.start <= offset < jsx.end]
        return position(self._file.text, tags[-1])[0] if tags else finding.line

    def _is_disabled(self, finding: Finding, rule: Rule) -> bool:
        # Other linters report on the attribute, so their comment may be inside the tag.
        tag = range(finding.line, finding.end_line + 1)
        is_disabled = False
        for number, directive, names in self._directives:
            if counterparts(rule).isdisjoint(names):
                continue
            if directive == "disable-next-line":
                if number + 1 in tag or number in self._comments_above(finding.line):
                    return True
            elif directive == "disable-line":
                if number in tag:
                    return True
            elif number <= finding.line:
                is_disabled = directive == "disable"
        return is_disabled

    @cached_property
    def _directives(self) -> list[tuple[int, str, set[str]]]:
        return directives_in(self._lines)


def counterparts(rule: Rule) -> set[str]:
    """The names by which another linter's comment may mean it."""
    return {_EVERY_RULE, *(name.rpartition("/")[2] for name in rule.replaces)}


def directives_in(lines: list[str]) -> list[tuple[int, str, set[str]]]:
    """Other linters' comments: the line of each, what ESLint would call it, and the rules that it names."""
    directives = []
    for number, line in enumerate(lines, 1):
        if match := _ESLINT.search(line):
            names = {name.rpartition("/")[2] for name in match[2].replace(",", " ").split()}
            directives.append((number, match[1], names or {_EVERY_RULE}))
        elif match := _BIOME.search(line):
            categories = match[2].split()
            names = {_BIOME_NAMES.get(name.rpartition("/")[2], "") for name in categories}
            is_everything = not {"lint", "lint/a11y"}.isdisjoint(categories)
            directives.append((number, _BIOME_DIRECTIVES[match[1]], {_EVERY_RULE} if is_everything else names))
    return directives
