"""The declarations of styled components, `css` and `sx`, given the props of one use."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from gate.audits.a11y.styling.declarations import UNSEEN, Declaration, declared, is_wanted, resolved, target_of
from gate.audits.a11y.styling.sources import is_forwarded
from gate.project.evaluate.frame import Frame
from gate.project.evaluate.libraries.styled import StyledClass
from gate.project.evaluate.questions import Test
from gate.project.evaluate.values import Choice, Closure, Items, Record, Unknown, Value, as_text
from gate.project.tokens.script_tables import member_path
from gate.project.tokens.theme import UNREAD
from gate.syntax.css.statements import HOLE, Statement, css_property, read_css
from gate.syntax.lower import facts as ir

# The answers that run-time tests must have.
Conditions = tuple[tuple[Test, bool], ...]
Found = Iterator[tuple[Declaration, Conditions]]

_MAX_DEPTH = 12
# A hole that stands where a statement would, and is no part of a selector.
_MIXIN = re.compile(rf"((?:\A|[;{{}}]|\*/)\s*)((?:{HOLE}[ \t]*(?:[;\n]\s*|(?=\}})|\Z))+)")
_PALETTE_KEY = re.compile(r"[a-z]\w*(?:\.\w+)+")
# In `sx`, `p` is padding.
_SELECTOR = re.compile(r".*[^\w-].*|a|b|button|code|div|em|h\d|label|li|span|strong|svg|t[dhr]", re.DOTALL)
_SYSTEM_NAMES = {"bgcolor": "background-color", "typography": "font"}


class _ThemeMember(Unknown):
    """Something read from `theme`. Its key is how a script writes it, which is also the name of its token."""

    __slots__ = ()

    def member(self, name: str, kind: type[Unknown] | None = None) -> Unknown:
        return super().member(name, kind) if kind else _ThemeMember(self.key + member_path((name,)), None, name)


_THEME = _ThemeMember("theme")


class _Scope(NamedTuple):
    # What a function among the styles is called with.
    argument: Value
    # The styles are those of `sx`, which has names of its own for colours.
    is_system: bool = False
    context: tuple[str, ...] = ()
    conditions: Conditions = ()
    depth: int = 0

    def declare(self, name: str, value: str) -> Found:
        selectors, conditions = resolved(self.context, "&")
        for selector in selectors:
            yield from ((it, self.conditions) for it in declared(name, value, target_of(selector, conditions)))

    def wants(self, name: str) -> bool:
        selectors, conditions = resolved(self.context, "&")
        return any(is_wanted(name, target_of(selector, conditions)) for selector in selectors)

    def outcomes(self, value: Value) -> Iterator[tuple[Value, "_Scope"]]:
        """What a value may come to, once its functions are called and its tests answered."""
        deeper = self._replace(depth=self.depth + 1)
        if type(value) is Choice:
            for option, answer in ((value.yes, True), (value.no, False)):
                yield from self._replace(conditions=(*self.conditions, (value.test, answer))).outcomes(option)
        elif self.depth > _MAX_DEPTH:
            yield Unknown("styles that refer to themselves"), self
        elif type(value) is Closure:
            yield from deeper.outcomes(value.frame.call(value, [self.argument]))
        elif (value and value is not True) or type(value) is float:
            yield value, deeper


def styled_declarations(styled: StyledClass, props: Value) -> Found:
    return _block(styled, _Scope(Record([props, {"theme": _THEME}])))


def prop_declarations(styles: Value, is_system: bool) -> Found:
    """Those of a `css` or an `sx` prop."""
    return _block(styles, _Scope(_THEME, is_system))


def _block(styles: Value, outer: _Scope) -> Found:
    for value, scope in outer.outcomes(styles):
        if type(value) is StyledClass:
            for part in value.arguments:
                yield from _template(part, value.frame, scope) if type(part) is ir.Tagged else _block(part, scope)
        elif type(value) is Items:
            for item in value.values:
                yield from _block(item, scope)
        elif type(value) is Record:
            yield from _object(value, scope)
        elif type(value) is str:
            for name, text, _, context in _statements(value):
                yield from scope._replace(context=scope.context + context).declare(name, text)
        elif not is_forwarded(value):
            yield from scope.declare(UNSEEN, UNREAD)


def _object(styles: Record, scope: _Scope) -> Found:
    names, is_open = styles.shape
    if "variants" in names or (is_open and not is_forwarded(styles.find("all"))):
        yield from scope.declare(UNSEEN, UNREAD)
    for key in names:
        name = _SYSTEM_NAMES.get(key, css_property(key)) if scope.is_system else css_property(key)
        if _SELECTOR.fullmatch(key):
            yield from _block(styles.find(key), scope._replace(context=(*scope.context, key)))
        elif scope.wants(name):
            yield from _property(name, styles.find(key), scope)


def _property(name: str, given: Value, outer: _Scope) -> Found:
    for value, scope in outer.outcomes(given):
        text = _as_css(value)
        if scope.is_system and name in ("color", "background-color") and _PALETTE_KEY.fullmatch(text):
            text = text if type(value) is _ThemeMember else f"theme.palette{member_path(tuple(text.split('.')))}"
        yield from scope.declare(name, text)


def _as_css(value: Value) -> str:
    return value.key if type(value) is _ThemeMember else as_text(value) or UNREAD


def _template(template: ir.Tagged, frame: Frame, outer: _Scope) -> Found:
    texts = [part.value for part in template.parts[::2] if type(part) is ir.Text]
    for (name, value, _, context), first in _with_holes(HOLE.join(texts)):
        scope = outer._replace(context=outer.context + context) if context else outer
        if HOLE not in value:
            yield from scope.declare(name, value)
        elif name == UNSEEN:
            yield from _block(frame.evaluate(template.parts[2 * first + 1]), scope)
        elif scope.wants(name):
            holes = map(frame.evaluate, template.parts[2 * first + 1 :: 2][: value.count(HOLE)])
            yield from _filled(name, value, list(holes), scope)


def _filled(name: str, value: str, holes: list[Value], outer: _Scope) -> Found:
    if len(holes) == 1:
        for filling, scope in outer.outcomes(holes[0]):
            yield from scope.declare(name, value.replace(HOLE, _as_css(filling)))
    else:
        for hole in holes:
            value = value.replace(HOLE, _as_css(hole), 1)
        yield from outer.declare(name, value)


@lru_cache(maxsize=2048)
def _with_holes(text: str) -> list[tuple[Statement, int]]:
    """Each declaration, with how many holes come before its value."""
    text = _MIXIN.sub(lambda match: match[1] + match[2].replace(HOLE, f"{UNSEEN} {HOLE};"), text)
    found = [(statement, text.count(HOLE, 0, statement.start)) for statement in _statements(text)]
    # A hole that is in no value and no selector may bring any declaration.
    seen = sum(statement.value.count(HOLE) for statement in read_css(text))
    return found + [(Statement(UNSEEN, UNREAD, 0, ()), 0)] * (seen < text.count(HOLE))


def _statements(text: str) -> Iterator[Statement]:
    return (statement for statement in read_css(text) if statement.name)
