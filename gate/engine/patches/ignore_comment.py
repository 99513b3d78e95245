"""The edit that writes a `gate-ignore` comment above a finding, and changes nothing that the code does."""

import re
from enum import Enum

from gate.audits.design.extract.declarations import ScriptDeclarations
from gate.audits.design.extract.idioms import Idioms
from gate.core.finding import Finding
from gate.core.patch import Edit
from gate.core.text import line_starts, position
from gate.project.generated import has_generated_comment
from gate.project.project import Project
from gate.project.selection import SCRIPTS, STYLESHEETS
from gate.syntax.css.statements import read_css
from gate.syntax.tree.code import Code, Source

_ONLY_A_COMMENT = re.compile(r"\s*(?://.*|/\*(?:(?!\*/).)*\*/|\{\s*/\*(?:(?!\*/).)*\*/\s*\})\s*")
# Between the halves of what would end the comment, start another linter's, or be run by Sass or by a template.
_INSIDE_SYNTAX = re.compile(r"(?<=\*)(?=/)|(?<=/)(?=\*|/\s*(?:eslint|oxlint|biome)-)|(?<=[#$])(?=\{)")
_JSX_TEXT = ("jsx_text", "html_character_reference")


class _Form(Enum):
    SCRIPT = "// %s"
    CSS = "/* %s */"
    CHILD = "{/* %s */}"
    # A line break between two words is a space only while nothing else is between them.
    CHILD_IN_TEXT = '{/* %s */}{" "}'


def ignore_comment(project: Project, finding: Finding, reason: str) -> Edit | None:
    """None if there is no reason, or no place for a comment, as in the middle of a string that is in no tag."""
    reason = " ".join("".join(letter if letter.isprintable() else " " for letter in reason).split())
    if not reason or not finding.path.endswith(SCRIPTS + STYLESHEETS):
        return None
    text = project.text(finding.path)
    is_script = finding.path.endswith(SCRIPTS)
    words = f"gate-ignore {finding.rule}: {_INSIDE_SYNTAX.sub(' ', reason)}"
    for line in _lines_to_try(project, finding):
        start = line_starts(text)[line - 1]
        indent = re.split(r"[^ \t]", text[start:], maxsplit=1)[0]
        form = _form_in_script(project, finding.path, start) if is_script else _form_in_css(text, start)
        if form is None:
            continue
        escaped = re.sub(r"[`\\]", r"\\\g<0>", words) if is_script and form is _Form.CSS else words
        comment = f"{indent}{form.value % escaped}\n"
        # At the top of a file, a reason could read as a generator's signature.
        if has_generated_comment(text[:start] + comment + text[start:]) == has_generated_comment(text):
            return Edit(finding.path, line, 1, "", comment)
    return None


def _lines_to_try(project: Project, finding: Finding) -> list[int]:
    """The finding's line, then its tag's. Each is above any comments on it, which may be meant for the next line."""
    text, wanted = project.text(finding.path), [finding.line]
    if finding.path.endswith(SCRIPTS):
        offset = line_starts(text)[finding.line - 1] + finding.column - 1
        tags = [jsx.start for jsx in project.facts(finding.path).elements if jsx.start <= offset < jsx.end]
        wanted += [position(text, start)[0] for start in tags[-1:]]
    lines, tops = text.split("\n"), []
    for line in wanted:
        while line > 1 and _ONLY_A_COMMENT.fullmatch(lines[line - 2]):
            line -= 1
        tops.append(line)
    return tops


def _form_in_script(project: Project, path: str, start: int) -> _Form | None:
    text = project.text(path)
    around = Source(path, text).root.at(start)
    while around and not around.start < start < around.end:
        around = around.parent
    while around.kind in ("string_fragment", "escape_sequence", *_JSX_TEXT):
        around = around.parent
    if around.kind in ("string", "comment"):
        return None
    if around.kind == "template_string":
        return _form_in_template(project, around, start)
    if around.kind != "jsx_element":
        return _Form.SCRIPT
    tags = [part for part in around.parts if part.kind not in _JSX_TEXT]
    text_start = max(part.end for part in tags if part.end <= start)
    text_end = min(part.start for part in tags if part.start >= start)
    return _Form.CHILD_IN_TEXT if text[text_start:start].strip() and text[start:text_end].strip() else _Form.CHILD


def _form_in_template(project: Project, template: Code, start: int) -> _Form | None:
    text = template.source.text
    facts = project.facts(template.path)
    declarations = ScriptDeclarations(facts, text, True, is_icon=lambda _: False, idioms=Idioms(facts, {}))
    if not any(each.origin == "template" and template.start < each.start < template.end for each in declarations):
        return None
    css = "".join(part if isinstance(part, str) else "x" * len(part.parent.text) for part in template.template_parts)
    return _form_in_css(css, start - template.start - 1)


def _form_in_css(css: str, start: int) -> _Form | None:
    """There is none inside another comment or a string, where a comment changes what the CSS says."""

    def meaning(text: str) -> list[tuple[str, list[str]]]:
        return [(statement.name, statement.value.split()) for statement in read_css(text)]

    return _Form.CSS if meaning(f"{css[:start]}/* */\n{css[start:]}") == meaning(css) else None
