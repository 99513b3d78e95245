"""Tells which functions take class names, by following each to the package that it is built on."""

from enum import Enum, auto

from gate.audits.design.extract.expressions import possible
from gate.project.modules.exports import facts_or_nothing, find_export
from gate.project.modules.resolve import resolve
from gate.project.project import Project
from gate.syntax.lower import facts as ir
from gate.syntax.lower.origins import CLASS_PACKAGES, origin, unaliased


class Helper(Enum):
    # As `clsx`, and as `cva`.
    JOINS = auto()
    VARIES = auto()


# What packages export, for those whose source is not in the repository.
_EXPORTS = {
    **dict.fromkeys(("cn", "cx", "clsx", "classnames", "classNames", "twMerge", "twJoin", "tw"), Helper.JOINS),
    **dict.fromkeys(("cva", "tv"), Helper.VARIES),
}
_FACTORIES = {"extendTailwindMerge": Helper.JOINS, "createTailwindMerge": Helper.JOINS, "createTV": Helper.VARIES}
_KEEPS_CONTENT = ("filter", "flat", "trim")
_MAX_DEPTH = 8


def helper_of(project: Project, path: str, callee: ir.Expr, depth: int = 0) -> Helper | None:
    if depth > _MAX_DEPTH:
        return None
    facts = facts_or_nothing(project, path)
    value = unaliased(facts.bindings, callee)
    if type(value) is ir.FunctionRef:
        results = possible(facts, facts.functions[value.index].body)
        return next(filter(None, (_passes_arguments(project, path, result, depth) for result in results)), None)
    if type(value) is ir.Call:
        return _FACTORIES.get(origin(facts.bindings, value.callee).name)
    name, specifier, members = origin(facts.bindings, value)
    if not name or members:
        return None
    if specifier in CLASS_PACKAGES:
        return _EXPORTS.get(name, Helper.JOINS if name == "default" else None)
    if not specifier:
        return _EXPORTS.get(name)
    key = ("class helper", path.rpartition("/")[0], specifier, name, depth)
    return project.remember(key, lambda: _imported(project, path, specifier, name, depth))


def _imported(project: Project, importer: str, specifier: str, name: str, depth: int) -> Helper | None:
    target = resolve(project, importer, specifier)
    found = find_export(project, target, name) if target else None
    return helper_of(project, found[0], ir.Name(found[1]), depth + 1) if found else _EXPORTS.get(name)


def _passes_arguments(project: Project, path: str, result: ir.Expr, depth: int) -> Helper | None:
    """The kind of helper to which a function's result gives all of the function's arguments."""
    if type(result) is not ir.Call:
        return None
    bindings, callee = facts_or_nothing(project, path).bindings, result.callee
    if type(callee) is ir.Member and callee.key == "join":
        is_spaced = any(type(it) is ir.Text and it.value == " " for it in result.arguments)
        return Helper.JOINS if is_spaced and _is_all_arguments(bindings, callee.target) else None
    if type(callee) is ir.Member and callee.key == "trim":
        return _passes_arguments(project, path, callee.target, depth)
    for argument in result.arguments:
        inner = unaliased(bindings, argument)
        if _is_all_arguments(bindings, inner) or _passes_arguments(project, path, inner, depth):
            return helper_of(project, path, callee, depth + 1)
    return None


def _is_all_arguments(bindings: list[ir.Binding], value: ir.Expr) -> bool:
    value = unaliased(bindings, value.value if type(value) is ir.Spread else value)
    while type(value) is ir.Call and type(value.callee) is ir.Member and value.callee.key in _KEEPS_CONTENT:
        value = value.callee.target
    value = unaliased(bindings, value)
    return type(value) is ir.Argument and value.index == -1
