"""Which of a component's props can reach each of its elements. It is read from the facts, with nothing evaluated."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from functools import lru_cache
from typing import Any, NamedTuple

from gate.syntax.lower import facts as ir


class Read(NamedTuple):
    prop: str
    # It matters even if its value is unknown, since it arrives as it is, as content, an id or a click's handler.
    is_whole: bool = True


class Source(Enum):
    # The props as one object, or what is left of them.
    REST = auto()
    # What a hook returns, which may be an id from a provider.
    CONTEXT = auto()
    # An argument of a function inside the component, such as a render prop.
    ARGUMENT = auto()

    # An enum's own is written in Python, and sets of these are many.
    __hash__ = object.__hash__


Flow = frozenset[Read | Source]
# While a value is on its way, its flow also has the indexes of the elements that it may be or hold.
_Carried = frozenset[Read | Source | int]
_NOTHING: Flow = frozenset()
_REST, _CONTEXT, _ARGUMENT = (frozenset({source}) for source in Source)
# Rules tell an id or a handler that the caller chooses from any other, even if neither is known.
_TOLD_APART = ("id", "onClick")


class ElementFlow:
    __slots__ = ("around", "attributes", "guards", "spread", "within")

    def __init__(self) -> None:
        self.attributes: dict[str, Flow] = {}
        self.spread = _NOTHING
        # All that goes onto it or anywhere inside it.
        self.within = _NOTHING
        # What picks its tag, stands beside it, or goes to a component that may pass it down.
        self.around = _NOTHING
        # What decides whether it is rendered.
        self.guards = _NOTHING


class ComponentFlow(NamedTuple):
    # All that reaches what it returns.
    result: Flow
    # All that may reach the arguments of its render props and local helpers.
    arguments: Flow
    elements: dict[int, ElementFlow]


@lru_cache(maxsize=1024)
def flow_of(facts: ir.Facts, component: int) -> ComponentFlow:
    tracer = _Tracer(facts, component)
    result = _sources(tracer.trace(facts.functions[component].body))
    provided: dict[int, Flow] = {}
    for index in sorted(tracer.elements):
        element, parent = tracer.elements[index], facts.elements[index].parent
        if parent in tracer.elements:
            element.guards |= tracer.elements[parent].guards
            element.around |= provided[parent]
        value = element.attributes.get("value", _NOTHING) if facts.elements[index].tag is not None else _NOTHING
        provided[index] = provided.get(parent, _NOTHING) | value
    return ComponentFlow(result, _sources(tracer.passed) - _ARGUMENT - _CONTEXT, tracer.elements)


@lru_cache(maxsize=4096)
def only_props(flow: Flow) -> Flow:
    """The part of a flow that counts only where a prop's value is known."""
    return _sources(_computed(flow - _CONTEXT - _ARGUMENT))


def as_given(flow: Flow) -> Flow:
    """The same props, of which each counts whether or not its value is known."""
    return frozenset(Read(item.prop) if type(item) is Read else item for item in flow)


class _Tracer:
    def __init__(self, facts: ir.Facts, component: int) -> None:
        self.facts, self.component = facts, component
        self.elements: dict[int, ElementFlow] = {}
        self.passed: _Carried = _NOTHING
        self._arguments: dict[int, _Carried] = {component: _REST}
        self._bindings: dict[int, _Carried] = {}
        self._function = component

    def trace(self, expression: ir.Expr) -> _Carried:
        handler = _HANDLERS.get(type(expression))
        return _NOTHING if handler is None else handler(self, expression)

    def _all(self, expressions: Iterable[ir.Expr]) -> _Carried:
        return _NOTHING.union(*map(self.trace, expressions))

    def _name(self, node: ir.Name) -> _Carried:
        slot = node.slot
        if slot not in self._bindings:
            binding = self.facts.bindings[slot]
            self._bindings[slot] = _NOTHING
            if binding.owner in self._arguments:
                outer, self._function = self._function, binding.owner
                self._bindings[slot] = self.trace(binding.value)
                self._function = outer
        return self._bindings[slot]

    def _argument(self, node: ir.Argument) -> _Carried:
        is_ref = self._function == self.component and node.index > 0
        return _NOTHING if is_ref else self._arguments[self._function]

    def _member(self, node: ir.Member) -> _Carried:
        target = self.trace(node.target)
        if not isinstance(node.key, str):
            return _computed(target | self.trace(node.key))
        if target == _REST and self._is_props(node.target):
            return frozenset({Read(node.key)})
        return _computed(target)

    def _is_props(self, node: ir.Expr) -> bool:
        while type(node) is not ir.Argument:
            if type(node) is ir.Name:
                node = self.facts.bindings[node.slot].value
            elif type(node) is ir.Rest:
                node = node.target
            elif type(node) is ir.Binary and node.operator == "default":
                node = node.left
            else:
                return False
        return node.index == 0 and not self.facts.functions[self.component].is_class

    def _call(self, node: ir.Call) -> _Carried:
        callee = self.trace(node.callee)
        name = self.facts.bindings[node.callee.slot].name if type(node.callee) is ir.Name else ""
        if type(node.callee) is ir.Member and isinstance(node.callee.key, str):
            name = node.callee.key
        if name in ("map", "flatMap") and node.arguments and type(callback := node.arguments[0]) is ir.FunctionRef:
            self._arguments[callback.index] = callee
        arguments = self._all(node.arguments)
        if name not in ("map", "flatMap") and any(type(item) is int for item in callee | arguments):
            self.passed |= callee | arguments
        return _computed(callee | arguments | (_CONTEXT if name.startswith("use") else _NOTHING))

    def _closure(self, node: ir.FunctionRef) -> _Carried:
        self._arguments.setdefault(node.index, _ARGUMENT)
        return self.trace(self.facts.functions[node.index].body) - _ARGUMENT

    def _guarded(self, test: _Carried, branches: _Carried) -> _Carried:
        test = _computed(test)
        for index in branches if test else ():
            if type(index) is int:
                self.elements[index].guards |= _sources(test)
        return test | branches

    def _conditional(self, node: ir.Conditional) -> _Carried:
        return self._guarded(self.trace(node.test), self.trace(node.then) | self.trace(node.otherwise))

    def _binary(self, node: ir.Binary) -> _Carried:
        left, right = self.trace(node.left), self.trace(node.right)
        if node.operator in ("||", "??", "default"):
            return left | self._guarded(left, right)
        return self._guarded(left, right) if node.operator == "&&" else _computed(left | right)

    def _layer(self, layer: ir.Layer) -> _Carried:
        if isinstance(layer, dict):
            return self._all([entry.value for entry in layer.values()])
        return self.trace(layer.value) if isinstance(layer, ir.Spread) else self._all([layer.key, layer.entry.value])

    def _markup(self, node: ir.Markup) -> _Carried:
        jsx, flow = self.facts.elements[node.index], ElementFlow()
        self.elements[node.index] = flow
        flow.around = _sources(_computed(self.trace(jsx.tag))) - _CONTEXT
        given, children = flow.around, None
        carried: _Carried = _NOTHING
        for layer in jsx.attributes:
            if not isinstance(layer, dict):
                flow.spread |= _sources(self._layer(layer)) - _CONTEXT
                continue
            for name, entry in layer.items():
                if name == "children":
                    children = entry.value
                elif name not in ("key", "ref") and (found := self.trace(entry.value)):
                    carried |= found
                    flow.attributes[name] = _attribute(name, found)
                    given |= flow.attributes[name]
        given |= flow.spread
        content = self._children(children, _NOTHING if jsx.tag is None else given)
        inner = [self.elements[index].within for index in content | carried if type(index) is int]
        flow.within = given.union(_sources(content) - _CONTEXT, *inner)
        if jsx.tag is not None and any(Source.ARGUMENT in within for within in inner):
            self.passed |= given
        return flow.within | {node.index}

    def _children(self, children: ir.Expr, given: Flow) -> _Carried:
        """A component may pass what it is given to its children, and content from the caller may label them."""
        each = [self.trace(child) for child in (children.items if type(children) is ir.Array else [children])]
        held = [index for child in each for index in child if type(index) is int]
        if held:
            for child in each:
                if not any(type(item) is int for item in child):
                    given |= {item for item in child if type(item) is Read and item.is_whole}
            for index in held if given else ():
                self.elements[index].around |= given
        return _NOTHING.union(*each)


@lru_cache(maxsize=4096)
def _attribute(name: str, carried: _Carried) -> Flow:
    if name not in _TOLD_APART:
        return _sources(_computed(carried)) - _CONTEXT
    flow = as_given(_sources(carried))
    return flow if name == "id" else flow - _CONTEXT


def _sources(carried: _Carried) -> Flow:
    return frozenset([item for item in carried if not isinstance(item, int)]) if carried else _NOTHING


@lru_cache(maxsize=4096)
def _computed(carried: _Carried) -> _Carried:
    return frozenset(Read(item.prop, False) if type(item) is Read else item for item in carried)


_HANDLERS: dict[type, Callable[[_Tracer, Any], _Carried]] = {
    ir.Name: _Tracer._name,
    ir.Argument: _Tracer._argument,
    ir.Member: _Tracer._member,
    ir.Call: _Tracer._call,
    ir.FunctionRef: _Tracer._closure,
    ir.Conditional: _Tracer._conditional,
    ir.Binary: _Tracer._binary,
    ir.Markup: _Tracer._markup,
    ir.Unary: lambda tracer, node: _computed(tracer.trace(node.operand)),
    ir.Template: lambda tracer, node: _computed(tracer._all(node.parts)),
    ir.Tagged: lambda tracer, node: _computed(tracer._all([node.tag, *node.parts])),
    ir.Array: lambda tracer, node: tracer._all(node.items),
    ir.Object: lambda tracer, node: _NOTHING.union(*map(tracer._layer, node.layers)),
    ir.Spread: lambda tracer, node: tracer.trace(node.value),
    ir.Rest: lambda tracer, node: tracer.trace(node.target),
}
