"""What gate keeps of a source file: plain data with no parser nodes.

Statements are gone. A function is the one expression that it returns, and a variable is a numbered binding that is
never reassigned. Offsets count characters of the decoded text.
"""

from __future__ import annotations

from msgspec import Struct


class Node(Struct, tag=True, array_like=True, gc=False, eq=False):
    pass


class Opaque(Node):
    """Code whose value gate does not follow."""

    start: int


class Null(Node):
    pass


class Text(Node):
    """A string literal, a piece of a template, or JSX text. `start` is that of the content, inside any quote."""

    value: str
    start: int


class Template(Node):
    parts: list[Expr]


class Tagged(Node):
    """tag`...`. Its parts alternate, starting and ending with raw `Text`."""

    tag: Expr
    parts: list[Expr]
    start: int
    end: int


class Name(Node):
    """Refers to `Facts.bindings[slot]`."""

    slot: int


class Global(Node):
    name: str


class Import(Node):
    """`name` is an export, "*" for the namespace, or "=" for what `require` gives."""

    specifier: str
    name: str


class Argument(Node):
    index: int


class Member(Node):
    target: Expr
    key: Expr | str
    # It is, or follows, a `?.`.
    is_optional: bool = False


class Call(Node):
    callee: Expr
    arguments: list[Expr]
    start: int


class Spread(Node):
    value: Expr


class Entry(Struct, array_like=True, gc=False, eq=False):
    """A property or a JSX attribute, from the start of its key to the end of its value."""

    value: Expr
    start: int
    end: int


class Computed(Node):
    key: Expr
    entry: Entry


class Object(Node):
    """Later layers override earlier ones."""

    layers: list[Layer]


class Array(Node):
    items: list[Expr]


class Conditional(Node):
    test: Expr
    then: Expr
    otherwise: Expr


class Binary(Node):
    """Any infix operator, and "default" for a value that replaces `undefined`."""

    operator: str
    left: Expr
    right: Expr


class Unary(Node):
    operator: str
    operand: Expr


class Rest(Node):
    target: Expr
    without: list[str]


class FunctionRef(Node):
    """Refers to `Facts.functions[index]`."""

    index: int


class Markup(Node):
    """Refers to `Facts.elements[index]`."""

    index: int


# None is `undefined`.
Expr = (
    Opaque | Null | Text | Template | Tagged | Name | Global | Import | Argument | Member | Call | Spread | Object
) | (Array | Conditional | Binary | Unary | Rest | FunctionRef | Markup | float | bool | None)
Layer = dict[str, Entry] | Spread | Computed
# None is any property or item.
Key = str | None


class Write(Node, eq=True):
    """The property at the end of `path` is set or deleted, at some time."""

    path: tuple[Key, ...]
    # An array's items are only moved or taken out.
    keeps_items: bool = False


class Handover(Node, eq=True):
    """What is at `path` is given to a function, which may change it."""

    path: tuple[Key, ...]
    # It can be evaluated at the top level of the file. None is an unknown function.
    callee: Expr
    # Which argument it is, if that is known, and where inside that argument.
    index: int | None
    within: tuple[Key, ...] = ()
    # The function gets a shallow copy.
    is_copy: bool = False
    # React's rules forbid a change, so only one that the function's source shows is believed.
    is_trusted: bool = False


Change = Write | Handover

MODULE = -1


class Binding(Struct, array_like=True, gc=False, eq=False):
    name: str
    # The index of the function that declares it, or MODULE.
    owner: int
    value: Expr = None
    # Properties assigned at the top level, such as `Menu.Item` and `defaultProps`.
    statics: dict[str, Entry] | None = None
    # What may happen to the value, if it is an object or an array.
    changes: tuple[Change, ...] = ()


class Function(Struct, array_like=True, gc=False, eq=False):
    """A function, or a class, whose body is an object of its members and whose first argument is `this`."""

    name: str
    parent: int
    start: int
    end: int
    body: Expr = None
    is_class: bool = False
    # The value of an object's property, such as a table column's `cell`.
    is_property: bool = False
    # Does nothing but stop or cancel an event.
    is_inert: bool = False
    is_async: bool = False
    # JSX is written in it, or in a function inside it.
    has_markup: bool = False
    # What it may do to its arguments, each by its `Argument.index`.
    changes: tuple[tuple[int, Change], ...] = ()


class Jsx(Struct, array_like=True, gc=False, eq=False):
    """An element. `end` is that of its opening tag; its children are the `children` attribute."""

    # As written; empty for a fragment.
    name: str
    start: int
    end: int
    close: int
    function: int
    # None for a host element or a fragment.
    tag: Expr = None
    attributes: list[Layer] = []
    # The enclosing element's index, or -1.
    parent: int = -1
    may_hold_text: bool = False

    def attribute(self, name: str) -> Entry | None:
        """An attribute written on this element itself."""
        for layer in reversed(self.attributes):
            if type(layer) is dict and name in layer:
                return layer[name]
        return None


class Assignment(Struct, array_like=True, gc=False, eq=False):
    """A write to a property of `style`."""

    target: Expr
    value: Expr
    start: int
    end: int


class Statement(Struct, array_like=True, gc=False, eq=False):
    """A top-level statement, with the top-level names that it defines and uses."""

    defines: list[str]
    uses: list[str]
    start: int
    end: int


class Facts(Struct, array_like=True, gc=False, eq=False):
    bindings: list[Binding] = []
    functions: list[Function] = []
    # In source order, so an element comes before its descendants.
    elements: list[Jsx] = []
    # The slot of each export; `module.exports` is "=".
    exports: dict[str, int] = {}
    star_exports: list[str] = []
    # Every module named by an import, with the offset of the statement. Type-only imports are left out.
    imports: dict[str, int] = {}
    statements: list[Statement] = []
    # Tagged templates, and the calls of class helpers, CSS-in-JS and `setProperty`, wherever they are.
    templates: list[Tagged] = []
    style_calls: list[Call] = []
    # Calls that give written values to a function of the project's or a package's, which may join classes.
    helper_calls: list[Call] = []
    style_writes: list[Assignment] = []
    # Where the first syntax error is, or -1.
    error_at: int = -1
