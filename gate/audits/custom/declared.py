"""Turns a `[[custom]]` table into a rule."""

import re
import textwrap
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from gate.audits.custom.subjects import Call, ClassUse, Import, Tag
from gate.core.errors import GateError
from gate.core.globs import matches
from gate.core.rule import Hit, Located, Rule, Span
from gate.core.settings.custom import CustomRule, Names, listed
from gate.core.text import line_at
from gate.project.source_file import SourceFile
from gate.syntax.lower import facts as ir

# A rule's examples are audited under this name, whatever its `paths`.
EXAMPLE_NAME = "gate-example.tsx"

# The place, what is wrong there, and what identifies it while the code around it changes.
Breach = tuple[Located, str, str]


def declared_rule(table: CustomRule) -> Rule:
    find, default_fix = _KINDS[table.kind]
    fix = table.message or (f"Use <{table.use}>." if table.use else default_fix)

    def check(file: SourceFile) -> Iterator[Hit]:
        is_included = not table.paths or matches(listed(table.paths), file.path)
        if (is_included and not matches(listed(table.exclude), file.path)) or file.path.endswith(EXAMPLE_NAME):
            yield from (Hit(at, message, fix, detail=detail) for at, message, detail in find(table, file))

    setting = ", ".join(f"`{name}`" for name in listed(getattr(table, table.kind))) or "none"
    examples = [("Bad", code) for code in listed(table.bad)] + [("Good", code) for code in listed(table.good)]
    paragraphs = (
        " ".join((table.message or f"{table.kind}: {setting}.").split()),
        f"Set in gate.toml, by `{table.kind}`: {setting}.",
        "\n".join(
            f"{kind}: {textwrap.indent(code.strip(), '    ', lambda _: True).lstrip()}" for kind, code in examples
        ),
    )
    doc = "\n\n".join(paragraphs).strip()
    return Rule(
        id=table.id,
        audit="custom",
        severity=table.severity,
        doc=doc,
        check=check,
        subject=SourceFile,
        judgement=table.judgement,
    )


@cache
def _wildcards(patterns: Names | None) -> re.Pattern[str]:
    return re.compile("|".join(".*".join(map(re.escape, re.split(r"\*+", pattern))) for pattern in listed(patterns)))


def _is_among(names: Iterable[str], patterns: Names | None) -> bool:
    return any(_wildcards(patterns).fullmatch(name) for name in names)


def _may_mention(file: SourceFile, patterns: Names | None) -> bool:
    """Spares parsing a file that lacks the last word of every pattern."""
    return any(["", *re.findall(r"[\w$-]+", pattern)][-1] in file.text for pattern in listed(patterns))


def _forbidden_imports(table: CustomRule, file: SourceFile) -> Iterator[Breach]:
    modules = tuple(re.sub(r"^\./|/$|\.[jt]sx?$", "", name) for name in listed(table.forbid_import))
    inside = (*modules, *(f"{name}/*" for name in modules))
    for found in Import.find(file) if _may_mention(file, modules) else ():
        # A bare name is a package, never a folder that happens to share it.
        path = re.sub(r"\.[jt]sx?$", "", found.path or "")
        is_own = bool(path) and _is_among([path], tuple(name for name in inside if "/" in name.removesuffix("/*")))
        if not (is_own or _is_among([found.module, re.sub(r"\.[jt]sx?$", "", found.module)], inside)):
            continue
        if not table.names:
            yield found, f"`{found.module}` may not be imported here", found.module
        for name in listed(table.names):
            is_whole = not found.names.isdisjoint(("*", "default")) and re.search(rf"\.{re.escape(name)}\b", file.text)
            if name in found.names or is_whole or found.module.endswith(f"/{name}"):
                yield found, f"`{name}` may not be imported from `{found.module}` here", f"{found.module} {name}"


def _tags(file: SourceFile, patterns: Names | None) -> list[Tag]:
    return [tag for tag in Tag.find(file) if _is_among(tag.names, patterns)] if _may_mention(file, patterns) else []


def _forbidden_elements(table: CustomRule, file: SourceFile) -> Iterator[Breach]:
    tags = _tags(file, table.forbid_element)
    # The replacement itself has to render the element.
    if tags and not any(it.name == table.use != "" and type(it.value) is not ir.Import for it in file.facts.bindings):
        yield from ((tag, f"<{tag.name}> may not be used here", tag.name) for tag in tags)


def _missing_props(table: CustomRule, file: SourceFile) -> Iterator[Breach]:
    for tag in _tags(file, table.element):
        missing = (prop for prop in listed(table.require_prop) if tag.lacks(prop))
        yield from ((tag, f"<{tag.name}> has no `{prop}`", f"{tag.name} {prop}") for prop in missing)


def _forbidden_calls(table: CustomRule, file: SourceFile) -> Iterator[Breach]:
    for call in Call.find(file) if _may_mention(file, table.forbid_call) else ():
        if _is_among(call.names, table.forbid_call):
            yield call, f"`{call.name}` may not be called here", call.name


def _unwelcome_classes(table: CustomRule, file: SourceFile) -> Iterator[Breach]:
    if table.element:
        uses = {use.start: (use, f" on <{tag.name}>") for tag in _tags(file, table.element) for use in tag.classes}
    else:
        uses = {use.start: (use, "") for use in ClassUse.find(file)}
    for use, where in uses.values():
        bare = "-".join(filter(None, (use.name.utility, use.name.value))).removeprefix(".")
        is_listed = _is_among((use.name.text, bare), getattr(table, table.kind))
        if is_listed == (table.kind == "forbid_classes"):
            yield use, f"the class `{use.name.text}` is not allowed{where}", use.name.text


def _matches(table: CustomRule, file: SourceFile) -> Iterator[Breach]:
    from gate.audits.custom import patterns

    try:
        spans = patterns.spans_of(table.pattern or "", file.text)
    except TimeoutError:
        raise GateError(
            f"the pattern of the rule `{table.id}` ran for over {patterns.MAX_SECONDS} seconds on {file.path}. "
            "In gate.toml, rewrite any repeated part that can match the same text in several ways, such as `(a|aa)+`."
        ) from None
    for start, end in spans:
        # A suppression quotes the rule's id, which may well match.
        if "gate-ignore" not in line_at(file.text, start):
            found = file.text[start:end]
            yield Span(start, end), f"`{' '.join(found.split())[:80]}` is not allowed here", found


_KINDS: dict[str, tuple[Callable[[CustomRule, SourceFile], Iterator[Breach]], str]] = {
    "forbid_import": (_forbidden_imports, "Remove the import."),
    "forbid_element": (_forbidden_elements, "Use another element."),
    "require_prop": (_missing_props, "Add the prop."),
    "forbid_call": (_forbidden_calls, "Remove the call."),
    "allow_classes": (_unwelcome_classes, "Remove the class, or add a variant to the component."),
    "forbid_classes": (_unwelcome_classes, "Remove the class."),
    "pattern": (_matches, "Remove it."),
}
