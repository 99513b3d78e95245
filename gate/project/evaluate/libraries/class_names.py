"""clsx, tailwind-merge and cva."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gate.project.evaluate.operators import binary, branch, items_of, truthiness, unless_undefined
from gate.project.evaluate.values import Items, Native, Record, Unknown, Value, each

if TYPE_CHECKING:
    from gate.project.evaluate.frame import Frame


class ClassList(Unknown):
    """Class names to be joined by spaces. With `is_merged`, a later class replaces an earlier one of its kind."""

    __slots__ = ("is_merged", "parts")

    def __init__(self, parts: list[Value], is_merged: bool = False) -> None:
        self.parts, self.is_merged, self.props_path, self.name = parts, is_merged, None, ""

    @property
    def key(self) -> str:  # type: ignore[override]
        return f"classes{id(self)}"


# What an unknown variant gives when it is none of those declared, which its type rules out.
NO_SUCH_VARIANT = Unknown("no such variant")


def joined_classes(arguments: list[Value], frame: Frame) -> Value:
    return ClassList([_classes(argument, frame) for argument in arguments])


def merged_classes(arguments: list[Value], frame: Frame) -> Value:
    return ClassList([_classes(argument, frame) for argument in arguments], is_merged=True)


def _classes(value: Value, frame: Frame) -> Value:
    if type(value) is str:
        return value

    def of_option(option: Value) -> Value:
        if type(option) is Items:
            return joined_classes(option.values, frame)
        if type(option) is not Record:
            return option
        names, is_open = option.shape
        chosen = [_if(frame.member(option, name), name) for name in names]
        return ClassList([*chosen, frame.unknown(0)] if is_open else chosen)

    return each(value, of_option)


def _if(condition: Value, classes: Value) -> Value:
    return branch(truthiness(condition), lambda: classes, lambda: None)


def cva(arguments: list[Value], home: Frame) -> Value:
    return _variants([*arguments, None][0], [*arguments, None, None][1], home, is_merged=False)


def tv(arguments: list[Value], home: Frame) -> Value:
    settings = [*arguments, None][0]
    if home.member(settings, "slots") or home.member(settings, "extend"):
        return home.unknown(0)
    return _variants(home.member(settings, "base"), settings, home, is_merged=True)


def _variants(base: Value, settings: Value, home: Frame, is_merged: bool) -> Value:
    def classes(arguments: list[Value], frame: Frame) -> Value:
        props, variants = [*arguments, None][0], home.member(settings, "variants")
        defaults = home.member(settings, "defaultVariants")

        def chosen(name: str) -> Value:
            return unless_undefined(frame.member(props, name), lambda: home.member(defaults, name))

        def variant(name: str) -> Value:
            table = home.member(variants, name)
            if type(table) is Record and {"true", "false"} & table.shape[0].keys():
                return branch(
                    truthiness(chosen(name)), lambda: home.member(table, "true"), lambda: home.member(table, "false")
                )
            return each(chosen(name), lambda key: home.computed_member(table, key, NO_SUCH_VARIANT))

        def compound(rule: Value) -> Value:
            if type(rule) is not Record:
                return rule
            result = home.member(rule, "class") or home.member(rule, "className")
            for name in [name for name in rule.shape[0] if name not in ("class", "className")]:
                matched: Value = None
                for wanted in items_of(home.member(rule, name)):
                    matched = _either(_matches(chosen(name), wanted), result, matched)
                result = matched
            return result

        parts = [base, *([variant(name) for name in variants.shape[0]] if type(variants) is Record else [variants])]
        parts += map(compound, items_of(home.member(settings, "compoundVariants")))
        parts += (frame.member(props, name) for name in ("class", "className"))
        return ClassList([_classes(part, frame) for part in parts], is_merged)

    return Native(classes)


def _matches(value: Value, wanted: Value) -> Value:
    return binary("===", truthiness(value) if type(wanted) is bool else value, wanted)


def _either(condition: Value, yes: Value, no: Value) -> Value:
    return branch(truthiness(condition), lambda: yes, lambda: no)
