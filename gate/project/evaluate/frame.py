"""Evaluates expressions within one run of a function, as far as the source proves."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from gate.project.evaluate import members, operators
from gate.project.evaluate.arguments import Arguments
from gate.project.evaluate.changes import after_changes
from gate.project.evaluate.libraries.functions import call_external, call_method
from gate.project.evaluate.operators import truthiness
from gate.project.evaluate.stub_calls import Within
from gate.project.evaluate.values import (
    NULL,
    Choice,
    Closure,
    Created,
    External,
    Items,
    Namespace,
    Native,
    Owner,
    Record,
    Unknown,
    Value,
    WithStatics,
    choose,
    each,
    given,
)
from gate.project.memo import keys
from gate.project.supplied.files import is_stub
from gate.syntax.language import INHERITED
from gate.syntax.lower import facts as ir

if TYPE_CHECKING:
    from gate.project.evaluate.evaluator import Evaluator

MAX_CALLS = 50_000
_MAX_PARAMETERS = 8
_NO_CONTEXT: dict[Any, Value] = {}


class Frame:
    """One run of a function or a module."""

    __slots__ = (
        "arguments",
        "caller",
        "context",
        "evaluator",
        "facts",
        "function",
        "owner",
        "parent",
        "path",
        "serial",
        "values",
        "within",
    )

    def __init__(
        self,
        evaluator: Evaluator,
        path: str,
        facts: ir.Facts,
        function: int,
        parent: Frame | None,
        arguments: Sequence[Value] | None,
    ) -> None:
        self.evaluator, self.facts, self.function, self.parent = evaluator, facts, function, parent
        self.path: str = path
        # None when they are unknown.
        self.arguments = arguments
        self.values: dict[int, Value] = {}
        # The component that is rendering, and the React context that it sees.
        self.owner: Owner | None = None
        self.context = _NO_CONTEXT
        # For a stub that is rendering, the first-party call that it stands for.
        self.within: Within | None = None
        self.caller: Frame | None = None
        evaluator.frames += 1
        self.serial: int = evaluator.frames

    def evaluate(self, expression: ir.Expr) -> Value:
        # The two commonest kinds are spared a call.
        if type(expression) is ir.Name:
            return self.lookup(expression.slot)
        if type(expression) is ir.Text:
            return expression.value
        handler = _HANDLERS.get(type(expression))
        # What has no handler is a number, a boolean or `undefined`.
        return expression if handler is None else handler(self, expression)  # type: ignore[return-value]

    def unknown(self, offset: int) -> Unknown:
        return Unknown(f"{self.serial}:{offset}")

    def lookup(self, slot: int) -> Value:
        if slot in self.values:
            return self.values[slot]
        binding = self.facts.bindings[slot]
        frame = self
        while frame.function != binding.owner and frame.parent is not None:
            frame = frame.parent
        values = frame.values
        if slot not in values:
            if not values:
                self.evaluator.cyclic_frames.append(frame)
            if binding.owner == ir.MODULE:
                self.evaluator.project.reads.add(keys.definition(self.path, binding.name))
            # Stands in while the value is computed, which ends any cycle.
            values[slot] = _CYCLE
            value = frame.evaluate(binding.value)
            if binding.statics:
                statics = Record([binding.statics], frame)
                value = Record([value, statics]) if type(value) is Record else WithStatics(value, statics)
            # A stub's constants never change, though `Object.assign(make(constant), parts)` looks as if they may.
            may_change = binding.changes and not (binding.owner == ir.MODULE and is_stub(self.path))
            values[slot] = after_changes(value, binding.changes, frame, slot) if may_change else value
        return values[slot]

    member = members.member
    computed_member = members.computed_member

    def call(self, callee: Value, arguments: Sequence[Value], offset: int = 0) -> Value:
        if type(callee) is Closure:
            # A promise of data is no use to a render. One of markup is awaited, on a server.
            is_promise = callee.function.is_async and not callee.function.has_markup
            return self.unknown(offset) if is_promise else self.run(callee, arguments, offset)
        if type(callee) is Native:
            return callee.call(list(arguments), self)
        if type(callee) is External:
            return call_external(callee, arguments, self, offset)
        if type(callee) is WithStatics:
            return self.call(callee.inner, arguments, offset)
        if type(callee) is Choice:
            return each(callee, lambda option: self.call(option, arguments, offset))
        if callee is None or callee is NULL:
            return None
        return callee.result(f"{self.serial}:{offset}") if isinstance(callee, Unknown) else self.unknown(offset)

    def run(self, closure: Closure, arguments: Sequence[Value], offset: int = 0) -> Value:
        """What a function returns, or what its promise resolves to."""
        evaluator, home = self.evaluator, closure.frame
        if closure.function.is_class or evaluator.frames > MAX_CALLS or self._is_inside(closure):
            return self.unknown(offset)
        frame = Frame(evaluator, home.path, home.facts, closure.index, home, arguments)
        # A render prop belongs to the component that wrote it; a top-level helper, to the one that calls it.
        is_helper = home.function == ir.MODULE or (home.within is None and is_stub(home.path))
        source = self if is_helper else home
        frame.owner, frame.context, frame.caller = source.owner, source.context, self
        frame.within = source.within if is_stub(home.path) else None
        return frame.evaluate(closure.function.body)

    def _is_inside(self, closure: Closure) -> bool:
        """Calling it would be recursion."""
        frame: Frame | None = self
        while frame is not None and (frame.function != closure.index or frame.path != closure.frame.path):
            frame = frame.caller
        return frame is not None

    def _argument(self, node: ir.Argument) -> Value:
        if self.arguments is None:
            return Unknown(f"argument{self.serial}:{node.index}", props_path=())
        if node.index < 0:
            return Items(list(self.arguments[-1 - node.index :]))
        return self.arguments[node.index] if node.index < len(self.arguments) else None

    def _member(self, node: ir.Member) -> Value:
        target = self.evaluate(node.target)
        if (target is None or target is NULL) and not node.is_optional:
            # This would throw, so gate must be wrong about the target.
            return Unknown("missing")
        if type(node.key) is str:
            return self.member(target, node.key)
        return each(self.evaluate(node.key), lambda key: self.computed_member(target, key))  # type: ignore[arg-type]

    def _call(self, node: ir.Call) -> Value:
        written = node.callee
        if type(written) is ir.Member and type(written.key) is str:
            target = self.evaluate(written.target)
            if _is_promised(written):
                then = self.arguments_of(node)[:1] if written.key == "then" else ()
                return self.call(then[0], [target], node.start) if then else target
            if type(target) not in (Record, External, Namespace, Native, WithStatics):
                return call_method(target, written.key, node, self)
            callee = self.member(target, written.key)
        else:
            callee = self.evaluate(written)
        return self.call(callee, self.arguments_of(node), node.start)

    def arguments_of(self, call: ir.Call) -> Sequence[Value]:
        if ir.Spread in map(type, call.arguments):
            items = self.evaluate_all(call.arguments)
            # An unknown list may fill any number of parameters.
            is_open = not items.is_exact and any(isinstance(value, Unknown) for value in items.values)
            return [*items.values, *(self.unknown(-call.start - n) for n in range(_MAX_PARAMETERS * is_open))]
        return Arguments(self, call.arguments)

    def evaluate_all(self, expressions: list[ir.Expr]) -> Items:
        items = Items([])
        for expression in expressions:
            if type(expression) is ir.Spread:
                spread = self.evaluate(expression.value)
                items.values += operators.items_of(spread)[:1000]
                items.is_exact = (
                    items.is_exact and type(spread) is Items and spread.is_exact and len(spread.values) <= 1000
                )
            else:
                items.values.append(self.evaluate(expression))
        return items

    def _conditional(self, node: ir.Conditional) -> Value:
        answer = truthiness(self.evaluate(node.test))
        if type(answer) is not Choice:
            return self.evaluate(node.then if answer else node.otherwise)
        yes, no = (node.then, node.otherwise) if answer.yes else (node.otherwise, node.then)
        test = answer.test
        return choose(test, given(self.evaluate(yes), test, True), given(self.evaluate(no), test, False))

    def _binary(self, node: ir.Binary) -> Value:
        left, symbol = self.evaluate(node.left), node.operator
        if symbol == "&&":
            answer = truthiness(left)
            if type(answer) is not Choice:
                return self.evaluate(node.right) if answer else left
            right = self.evaluate(node.right)
            return choose(answer.test, right, False) if answer.yes else choose(answer.test, False, right)
        if symbol == "default" and type(left) is not Choice:
            return self.evaluate(node.right) if left is None else left
        if symbol in _SHORT_CIRCUITS:
            return _SHORT_CIRCUITS[symbol](left, lambda: self.evaluate(node.right))
        if symbol == "instanceof" and type(left) is Record and not left.shape[1]:
            # What is written as a literal is an instance of no class of the project's.
            return type(node.right) is ir.Global and node.right.name == "Object"
        right = self.evaluate(node.right)
        if symbol == "in" and type(left) is str and type(right) is Record:
            names, is_open = right.shape
            if left in names or not is_open:
                return left in names or left in INHERITED
        return operators.binary(symbol, left, right)

    def _unary(self, node: ir.Unary) -> Value:
        if node.operator == "!":
            return operators.negation(self.evaluate(node.operand))
        if node.operator == "typeof":
            return each(self.evaluate(node.operand), operators.type_of)
        if type(node.operand) is ir.Call:
            return self.unknown(node.operand.start)
        return None if node.operator == "void" else operators.derived(f"{node.operator}{self.evaluate(node.operand)!r}")

    def _markup(self, node: ir.Markup) -> Value:
        return Created(node.index, self, Record(self.facts.elements[node.index].attributes, self))


def _is_promised(method: ir.Member) -> bool:
    """As in `import("./Chart").then(...).catch(...)`."""
    if method.key not in ("then", "catch"):
        return False
    target = method.target
    return type(target) is ir.Import or (
        type(target) is ir.Call and type(target.callee) is ir.Member and _is_promised(target.callee)
    )


_CYCLE = Unknown("a cycle")
_SHORT_CIRCUITS = {"||": operators.or_else, "??": operators.unless_nullish, "default": operators.unless_undefined}
_HANDLERS: dict[type, Callable[[Frame, Any], Value]] = {
    ir.Null: lambda frame, node: NULL,
    ir.Opaque: lambda frame, node: frame.unknown(node.start),
    ir.Global: lambda frame, node: External("", (node.name,)),
    ir.Import: lambda frame, node: frame.evaluator.imported(frame.path, node.specifier, node.name),
    ir.Template: lambda frame, node: operators.join([frame.evaluate(part) for part in node.parts]),
    ir.Tagged: lambda frame, node: frame.call(frame.evaluate(node.tag), [node], node.start),
    ir.Object: lambda frame, node: Record(node.layers, frame),
    ir.Array: lambda frame, node: frame.evaluate_all(node.items),
    ir.Spread: lambda frame, node: frame.evaluate(node.value),
    ir.Rest: lambda frame, node: Record([frame.evaluate(node.target)], None, node.without),
    ir.FunctionRef: lambda frame, node: Closure(node.index, frame),
    ir.Argument: Frame._argument,
    ir.Member: Frame._member,
    ir.Call: Frame._call,
    ir.Conditional: Frame._conditional,
    ir.Binary: Frame._binary,
    ir.Unary: Frame._unary,
    ir.Markup: Frame._markup,
}
