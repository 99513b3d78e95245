"""Writes a draft as TSX, in blocks that can each be learned again."""

import re
import textwrap
from collections.abc import Iterator
from itertools import groupby
from json import dumps

from gate.learn.draft import Component, Draft
from gate.learn.explore import Branch, Switch
from gate.learn.fields import Field, Tie
from gate.learn.markup import is_field, props_in
from gate.learn.samples import USUAL
from gate.learn.uses import Written
from gate.learn.write_markup import MarkupWriter, indented, read

IMPORTS = {
    "react": ("createContext", "useContext", "useId"),
    "gate/stub": (
        "handler",
        "hasOnly",
        "isKnown",
        "mayBeSet",
        "nameWith",
        "ownStyles",
        "Portal",
        "Slot",
        "Unknown",
        "unknown",
    ),
}
_MANY = 50
_UNKNOWN = "return <Unknown {...props} />;"
_RESERVED = re.compile(r"Portal|Slot|Unknown|USUAL|Tag\d*|default")


def blocks_of(draft: Draft) -> dict[str, str]:
    """By the export that each defines. What one needs of another, it needs only while it renders."""
    parents = {parent for component in draft.components.values() for parent in component.ties}
    labels = {label for parent in parents & draft.fields.keys() for label in draft.fields[parent].labels}
    blocks = {"USUAL": f"// The props that every component was tried with.\nconst USUAL = {_words(list(USUAL))};"}
    for name in sorted({*draft.components, *parents, *labels}):
        blocks[name] = "\n".join(_definition(draft, name, parents))
    twins = _twins({name: it for name, it in draft.components.items() if name not in {*parents, *labels}})
    aliases = twins | {alias: twins.get(name, name) for alias, name in draft.aliases.items() if name in blocks}
    return blocks | {
        alias: f"export {{ {_local(it)} as {_exported(alias)} }};" for alias, it in sorted(aliases.items())
    }


def _twins(components: dict[str, Component]) -> dict[str, str]:
    """Where very many are the same, as icons are, one stands for them all. Audits then have less to read."""
    by_body: dict[tuple[str, ...], list[str]] = {}
    for name in sorted(components):
        by_body.setdefault(tuple(_body(components[name])), []).append(name)
    return {name: names[0] for names in by_body.values() if len(names) >= _MANY for name in names[1:]}


def _local(name: str) -> str:
    return name.replace(".", "_") + "_" * bool(_RESERVED.fullmatch(name)) if name != "default" else "Default_"


def _exported(name: str) -> str:
    return dumps(name) if "." in name else name


def _context(parent: str) -> str:
    return f"In_{_local(parent)}"


def _definition(draft: Draft, name: str, parents: set[str]) -> Iterator[str]:
    local, component = _local(name), draft.components.get(name)
    labelled = sorted(parent for parent in parents & draft.fields.keys() if name in draft.fields[parent].labels)
    export = "export " * (local == name)
    body = list(_body(component)) if component else [_UNKNOWN]
    if name not in parents and not labelled:
        yield from _function(f"{export}const {local}", body)
    else:
        yield from _function(f"const Bare_{local}", body)
        markup = [f"<Bare_{local} {{...props}} />"]
        hooks = [f"const field{number} = useContext({_context(it)});" for number, it in enumerate(labelled)]
        for number in range(len(labelled)):
            markup = [f"<span id={{field{number}?.label}}>", *indented(markup), "</span>"]
        if name in parents:
            yield f"const {_context(name)} = createContext(undefined);"
            hooks, markup = _providing(name, draft.fields.get(name), component, hooks, markup)
        yield from _function(f"{export}const {local}", [*hooks, *_returned(markup)])
    if not export:
        yield f"export {{ {local} as {_exported(name)} }};"


def _providing(
    name: str, field: Field | None, component: Component | None, hooks: list[str], markup: list[str]
) -> tuple[list[str], list[str]]:
    provider = f"{_context(name)}.Provider"
    if field is None:
        return hooks, [f"<{provider} value={{{{}}}}>", *indented(markup), f"</{provider}>"]
    entries = [f"id: {' ?? '.join(map(read, field.id_props))}"] * bool(field.id_props)
    conditions = ", ".join(map(read, (*field.id_props, *field.label_props)))
    is_conditional = field.needs_id and field.labels and field.id_props and component
    label = "label" if not is_conditional else f"label: !isTried || mayBeSet({conditions}) ? label : undefined"
    texts = [f"{{{read(prop)}}}" for prop in field.label_props]
    hooks = [*hooks, "const label = useId();", f"const isTried = {_has_only(component) if component else 'false'};"]
    own = ["<span id={label} hidden>", *indented([*texts, "{!isTried && unknown()}"]), "</span>"]
    value = ", ".join([*entries, label])
    return hooks, [f"<{provider} value={{{{ {value} }}}}>", *indented([*own, *markup]), f"</{provider}>"]


def _function(head: str, body: list[str]) -> list[str]:
    return [f"{head} = (props) => {{", *indented("\n".join(body).split("\n")), "};"]


def _has_only(component: Component) -> str:
    own = [prop for prop in component.tried if prop not in USUAL]
    if not set(USUAL) <= set(component.tried):
        return f"hasOnly(props, {_words(component.tried)})"
    return f"hasOnly(props, USUAL, {_words(own)})" if own else "hasOnly(props, USUAL)"


def _words(words: list[str]) -> str:
    lines = textwrap.wrap(" ".join(words), 80, break_on_hyphens=False, break_long_words=False)
    return dumps("".join(lines)) if len(lines) < 2 else "`" + "\n  ".join(lines) + "`"


def _body(component: Component) -> Iterator[str]:
    has_field = any(map(is_field, component.branch.tags))
    fields = [parent for parent, tie in component.ties.items() if tie is Tie.LABELS_IT and has_field]
    variables = [f"field{number or ''}" for number in range(len(fields))]
    writer = MarkupWriter(component, variables)
    statements = list(_statements(component.branch, writer))
    yield from (f"const {it} = useContext({_context(parent)});" for it, parent in zip(variables, fields, strict=True))
    if writer.has_own_ids:
        yield "const ownId = useId();"
    if others := [f"useContext({_context(parent)})" for parent in component.ties if parent not in fields]:
        yield f"if (mayBeSet({', '.join(others)})) {_UNKNOWN}"
    yield f"if (!{_has_only(component)}) {_UNKNOWN}"
    if writer.needs_rest:
        taken = (it if it.isalnum() else f"{dumps(it)}: {it.replace('-', '_')}" for it in writer.taken)
        yield f"const {{ {', '.join(taken)}, ...rest }} = props;"
    yield from (f"const {variable} = {code};" for code, variable in writer.tags.items())
    yield from statements


def _statements(branch: Branch, writer: MarkupWriter, known: tuple[str, ...] = ()) -> Iterator[str]:
    needed = dict.fromkeys(read(it.prop) for it in branch.switches if _needs_value(it))
    if undecided := [prop for prop in needed if prop not in known]:
        yield f"if (!isKnown({', '.join(undecided)})) {_UNKNOWN}"
    for is_unknown, group in groupby(branch.switches, lambda switch: switch.branch is None):
        switches = list(group)
        if is_unknown:
            plain = [read(it.prop) for it in switches if it.value is None and not it.exceptions]
            conditions = [_condition(it) for it in switches if it.value is not None or it.exceptions]
            whole = " || ".join([f"mayBeSet({', '.join(plain)})"] * bool(plain) + conditions)
            yield f"if ({whole}) {_UNKNOWN}"
        for switch in switches:
            if switch.branch is not None:
                yield f"if ({_condition(switch)}) {{"
                yield from indented(list(_statements(switch.branch, writer, (*known, *needed))))
                yield "}"
    yield from _returned(writer.lines(branch.markup)) if branch.markup else [_UNKNOWN]


def _needs_value(switch: Switch) -> bool:
    """Text that the source does not show is taken to be there. Of a flag or a keyword, nothing is assumed."""
    if switch.value is not None or switch.exceptions:
        # A component in place of a tag equals no keyword.
        return switch.prop not in ("as", "component", "tag")
    if switch.branch is None or switch.prop in ("children", "onClick"):
        return False
    return not any(switch.prop in props_in(it.markup or ()) for it in switch.branch.with_inner())


def _condition(switch: Switch) -> str:
    def compared(operator: str, value: Written) -> str:
        return f"{read(switch.prop)} {operator} {dumps(value.value)}"

    if switch.value is not None:
        return compared("===", switch.value)
    return " && ".join([f"mayBeSet({read(switch.prop)})", *(compared("!==", it) for it in switch.exceptions)])


def _returned(markup: list[str]) -> list[str]:
    return [f"return {markup[0]};"] if len(markup) == 1 else ["return (", *indented(markup), ");"]
