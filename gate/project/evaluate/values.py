"""The values that evaluating source gives. Each is known, absent, unknown, or a choice between such values."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias, final

from gate.project.evaluate.questions import Equals, Question, Test
from gate.syntax.language import number_text
from gate.syntax.lower import facts as ir

if TYPE_CHECKING:
    from gate.project.evaluate.frame import Frame


@final
class Marker:
    def __init__(self, name: str) -> None:
        self.name = name

    def __repr__(self) -> str:
        return self.name

    __bool__ = False.__bool__


NULL = Marker("null")
# A property that a record does not have, which unlike `undefined` overrides nothing when spread.
ABSENT = Marker("absent")


class Unknown:
    """Decided at run time. Two with the same key are the same value."""

    __slots__ = ("key", "name", "props_path")

    def __init__(self, key: str, props_path: tuple[str, ...] | None = None, name: str = "") -> None:
        self.key = key
        # The properties that lead to it from the props of the component being judged, if it comes from those.
        self.props_path = props_path
        # The property that it was read as.
        self.name = name

    def __repr__(self) -> str:
        return f"<{self.key}>"

    @property
    def is_from_props(self) -> bool:
        """It is given by whatever renders the component being judged."""
        return self.props_path is not None

    def member(self, name: str, kind: type[Unknown] | None = None) -> Unknown:
        path = None if self.props_path is None else (*self.props_path, name)
        return (kind or Unknown)(f"{self.key}.{name}", path, name)

    def test(self, question: Question | Equals) -> Test:
        return Test(self.key, question, (self.name,) if self.name else (), self.props_path is not None)

    def result(self, call: str) -> Unknown:
        """What calling it gives."""
        return Unknown(f"{self.key}({call})", self.props_path)


class Overflow(Unknown):
    """A choice between more values than gate keeps apart."""

    __slots__ = ()


class Imported(Unknown):
    """An export that gate cannot read, such as a stylesheet's, or a property of one."""

    __slots__ = ("path",)

    def __init__(self, path: str, key: str, name: str) -> None:
        super().__init__(key, None, name)
        self.path = path

    def member(self, name: str, kind: type[Unknown] | None = None) -> Unknown:
        return super().member(name, kind) if kind else Imported(self.path, f"{self.key}.{name}", name)


class Maybe(Unknown):
    """A property that an unknown spread may or may not hold."""

    __slots__ = ()


class UniqueId(Unknown):
    """From `useId`: a string that equals no other."""

    __slots__ = ("maker",)

    def __init__(self, key: str, maker: Owner | None) -> None:
        super().__init__(key)
        self.maker = maker


class Joined(Unknown):
    """A string with parts that are not all known."""

    __slots__ = ("parts",)

    def __init__(self, parts: list[Value]) -> None:
        self.parts, self.props_path, self.name = parts, None, ""

    @property
    def key(self) -> str:  # type: ignore[override]
        return "+".join(map(repr, self.parts))


@final
class Choice:
    __slots__ = ("no", "size", "test", "yes")

    def __init__(self, test: Test, yes: Value, no: Value) -> None:
        self.test, self.yes, self.no = test, yes, no
        self.size: int = (yes.size if type(yes) is Choice else 1) + (no.size if type(no) is Choice else 1)

    def __repr__(self) -> str:
        return f"({self.test.key} {self.test.question}?{self.yes!r}:{self.no!r})"


@final
class Items:
    """An array. If it is not exact, it holds any number of values like these."""

    __slots__ = ("is_exact", "values")

    def __init__(self, values: list[Value], is_exact: bool = True) -> None:
        self.values, self.is_exact = values, is_exact


@final
class External:
    """Something from a package: `names` leads to it from the package's namespace."""

    __slots__ = ("importer", "names", "package")

    def __init__(self, package: str, names: tuple[str, ...], importer: str = "") -> None:
        # The importer's `package.json` says which version it is.
        self.package, self.names, self.importer = package, names, importer

    def __repr__(self) -> str:
        return f"{self.package}#{'.'.join(self.names)}"


@final
class Namespace:
    """A first-party module as a whole."""

    __slots__ = ("path",)

    def __init__(self, path: str) -> None:
        self.path = path


@final
class Closure:
    __slots__ = ("frame", "function", "index")

    def __init__(self, index: int, frame: Frame) -> None:
        self.index, self.frame = index, frame
        self.function: ir.Function = frame.facts.functions[index]


class Native:
    """A function of a library that gate models, with any properties that it has."""

    __slots__ = ("call", "member")

    def __init__(
        self, call: Callable[[list[Value], Frame], Value], member: Callable[[str], Value] | None = None
    ) -> None:
        self.call, self.member = call, member


@final
class WithStatics:
    """A component with properties, such as `Menu.Item` or `defaultProps`."""

    __slots__ = ("inner", "statics")

    def __init__(self, inner: Value, statics: Value) -> None:
        self.inner, self.statics = inner, statics


@final
class Created:
    """A React element. A clone keeps the place where the original is written."""

    __slots__ = ("frame", "index", "jsx", "props", "tag")

    def __init__(self, index: int, frame: Frame, props: Record, tag: Value = ABSENT) -> None:
        self.index, self.frame, self.props, self.tag = index, frame, props, tag
        self.jsx: ir.Jsx = frame.facts.elements[index]

    @property
    def type(self) -> Value:
        if self.tag is ABSENT:
            self.tag = self.jsx.name if self.jsx.tag is None else self.frame.evaluate(self.jsx.tag)
        return self.tag

    def with_props(self, props: Record) -> Created:
        return Created(self.index, self.frame, props, self.tag)


class Owner:
    """One use of a first-party component, which owns the elements that it creates."""

    __slots__ = ("closure", "created", "props")

    def __init__(self, created: Created, closure: Closure, props: Record) -> None:
        self.created, self.closure, self.props = created, closure, props


@final
class Record:
    """An object, evaluated a property at a time. A layer is a dict, a value to spread, or either one as written."""

    __slots__ = ("_found", "_shape", "frame", "layers", "without")

    def __init__(
        self, layers: Sequence[Layer], frame: Frame | None = None, without: tuple[str, ...] | list[str] = ()
    ) -> None:
        self.layers, self.frame, self.without = layers, frame, without
        self._found: dict[str | int, Value] = {}
        self._shape: tuple[dict[str, Any], bool] | None = None

    def find(self, name: str) -> Value:
        """A property, or ABSENT."""
        found = self._found
        if name in found:
            return found[name]
        shape = self._shape
        if name in self.without or (shape is not None and not shape[1] and name not in shape[0]):
            return ABSENT
        value = found[name] = self._find_below(len(self.layers), name)
        return value

    def _find_below(self, top: int, name: str) -> Value:
        hidden: Value = ABSENT
        for index in range(top - 1, -1, -1):
            layer = self.layers[index]
            if type(layer) is dict:
                if name not in layer:
                    continue
                held = layer[name]
                if type(held) is ir.Entry:
                    assert self.frame is not None
                    held = self.frame.evaluate(held.value)
                value = held
            else:
                value = layer.find(name) if type(layer) is Record else own_property(self._spread(index), name)
                if type(value) is Maybe:
                    hidden = hidden or value
                if value is ABSENT or type(value) is Maybe:
                    continue
                if type(value) is Choice:
                    value = _fill_absent(value, self._find_below(index, name))
            # What is written out is taken to hold against a later unknown spread, unless it is a mere placeholder.
            return hidden if hidden and not value else value
        return hidden

    def _spread(self, index: int) -> Value:
        layer = self.layers[index]
        if type(layer) is not ir.Spread and type(layer) is not ir.Computed:
            return layer  # type: ignore[return-value]
        if index not in self._found:
            assert self.frame is not None
            if isinstance(layer, ir.Spread):
                self._found[index] = self.frame.evaluate(layer.value)
            else:
                key = self.frame.evaluate(layer.key)
                self._found[index] = (
                    Record([{key: layer.entry}], self.frame)
                    if type(key) is str
                    else self.frame.unknown(layer.entry.start)
                )
        return self._found[index]

    @property
    def shape(self) -> tuple[dict[str, Any], bool]:
        """The names that it is known to have, as the keys of a dict, and whether it may have others."""
        if self._shape is None:
            layers = self.layers
            if len(layers) == 1 and type(layers[0]) is dict and not self.without:
                self._shape = layers[0], False
                return self._shape
            names: dict[str, Any] = {}
            is_open = False
            for index, layer in enumerate(layers):
                if type(layer) is dict:
                    names.update(layer)
                    continue
                for spread in (layer,) if type(layer) is Record else options(self._spread(index)):
                    if type(spread) is Record:
                        more, may_have_others = spread._shape or spread.shape
                        names.update(more)
                        is_open = is_open or may_have_others
                    elif isinstance(spread, Unknown | External | Namespace):
                        is_open = True
            for name in self.without:
                names.pop(name, None)
            self._shape = names, is_open
        return self._shape


class Modelled:
    """An object of a library's, which only its model and the renderer look into."""

    __slots__ = ()


# None is `undefined`.
Primitive: TypeAlias = str | float | bool | Marker | None
Function: TypeAlias = Closure | Native | WithStatics
Composite: TypeAlias = Items | Record | Created | Namespace | External | Modelled | ir.Tagged
Value: TypeAlias = Primitive | Function | Composite | Unknown | Choice
Layer: TypeAlias = Mapping[str, Value | ir.Entry] | ir.Spread | ir.Computed | Value


def _fill_absent(value: Value, below: Value) -> Value:
    return each(value, lambda option: below if option is ABSENT or (type(option) is Maybe and below) else option)


def own_property(value: Value, name: str) -> Value:
    """What spreading a value gives for a name."""
    if type(value) is Record:
        return value.find(name)
    if type(value) is Choice:
        return each(value, lambda option: own_property(option, name))
    if isinstance(value, Unknown):
        return value.member(name, Maybe)
    return Maybe(f"{value!r}.{name}") if type(value) is External or type(value) is Namespace else ABSENT


MAX_OPTIONS = 40


def choose(test: Test, yes: Value, no: Value) -> Value:
    if type(yes) is Choice and yes.test == test:
        yes = yes.yes
    if type(no) is Choice and no.test == test:
        no = no.no
    if yes is no or (type(yes) is str and yes == no):
        return yes
    choice = Choice(test, yes, no)
    return choice if choice.size <= MAX_OPTIONS else one_of_many(f"one of many by {test}", options(choice))


def one_of_many(key: str, among: Iterable[Value]) -> Unknown:
    """Text that is unknown hides nothing, but markup may."""
    is_markup = any(type(value) in (Created, Closure, Overflow) or _is_from_a_package(value) for value in among)
    return Overflow(key) if is_markup else Unknown(key)


def _is_from_a_package(value: Value) -> bool:
    return type(value) is External and bool(value.package)


def given(value: Value, test: Test, answer: bool) -> Value:
    """Without the options that an answer rules out, which would double with each `else if`."""
    if type(value) is not Choice:
        return value
    if value.test == test:
        return value.yes if answer else value.no
    yes, no = given(value.yes, test, answer), given(value.no, test, answer)
    return value if yes is value.yes and no is value.no else yes if yes is no else Choice(value.test, yes, no)


def each(value: Value, transform: Callable[[Value], Value]) -> Value:
    """Transform a value, or every option of a choice."""
    if type(value) is Choice:
        yes, no = value.yes, value.no
        yes = each(yes, transform) if type(yes) is Choice else transform(yes)
        return choose(value.test, yes, each(no, transform) if type(no) is Choice else transform(no))
    return transform(value)


def options(value: Value) -> tuple[Value, ...]:
    return options(value.yes) + options(value.no) if type(value) is Choice else (value,)


def as_text(value: Value) -> str | None:
    """How a known primitive is written in a string."""
    if type(value) is str:
        return value
    if type(value) is float:
        return number_text(value)
    return str(value).lower() if type(value) is bool else None
