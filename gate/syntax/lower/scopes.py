"""Gives each variable a numbered binding while a file is lowered."""

from tree_sitter import Node

from gate.syntax.lower import facts as ir
from gate.syntax.lower.facts import MODULE, Binding, Conditional, Expr, Facts, Global, Name, Opaque


class Scopes:
    def __init__(self, facts: Facts, aliases: dict[int, list[Expr]]) -> None:
        self.bindings = facts.bindings
        self.stack: list[dict[str, int]] = [{}]
        self.function = MODULE
        # The conditions under which the current statement runs, within the current function.
        self.guards: list[Expr] = []
        # Top-level names used by the current top-level statement.
        self.uses: set[str] = set()
        # Where in the stack the current function's parameters and `var`s are.
        self.base = 0
        # The bindings below this slot are older than the loop or the `try` that is being lowered.
        self.loop_start = 0
        self._aliases = aliases
        # The bindings that an inner function reads, and those of variables that one assigns.
        self._captured: set[int] = set()
        self._volatile: set[int] = set()
        # The binding that each one replaced, and the one that first held its object.
        self._previous: dict[int, int] = {}
        self._first_holder: dict[int, int] = {}

    def add(self, name: str, value: Expr = None) -> int:
        self.bindings.append(Binding(name, self.function, value))
        return len(self.bindings) - 1

    def declare(self, name: str) -> int:
        scope = self.stack[-1]
        if name not in scope:
            scope[name] = self.add(name)
        return scope[name]

    def initialise(self, slot: int, value: Expr) -> None:
        if slot in self._volatile:
            self._aliases[slot].append(value)
        else:
            self.bindings[slot].value = value

    def share(self, value: Expr) -> Expr:
        """An expression that can be used in several places and is evaluated once."""
        return value if type(value) is Name else Name(self.add("", value))

    def read(self, name: str) -> Expr:
        for scope in reversed(self.stack):
            if name in scope:
                slot = scope[name]
                if self.bindings[slot].owner != self.function:
                    self._captured.add(slot)
                if scope is self.stack[0]:
                    self.uses.add(name)
                return Name(slot)
        return None if name == "undefined" else Global(name)

    def assign(self, name: str, value: Expr, node: Node) -> None:
        """From here on, the name stands for a new binding."""
        scope = self._scope_of(name)
        if scope is None:
            return
        old = scope[name]
        if self.bindings[old].owner != self.function or old in self._volatile:
            # Nobody knows when an inner function runs.
            slot: int | None = old
            while slot is not None and slot not in self._volatile:
                self._volatile.add(slot)
                self._forget(slot, node)
                slot = self._previous.get(slot)
            self._aliases[old].append(value)
            return
        if old in self._captured or old < self.loop_start:
            # What has read the old binding may run again, after this.
            self._forget(old, node)
        self._replace(scope, name, value)

    def runs_in_order(self, slot: int) -> bool:
        """Whether the current statement runs once, at a known point in the life of this binding."""
        binding = self.bindings[slot]
        return binding.owner == self.function and slot >= self.loop_start and slot not in self._volatile

    def set_property(self, slot: int, key: str, entry: ir.Entry) -> int:
        """Give the variable a binding with the property, and return the binding that its aliases still refer to."""
        name, first = self.bindings[slot].name, self._first_holder.get(slot, slot)
        if scope := self._scope_of(name):
            new = self._replace(scope, name, ir.Object([ir.Spread(Name(slot)), {key: entry}]))
            self._first_holder[new], self._aliases[new] = first, [Name(slot)]
            if slot in self._captured:
                self._captured.add(new)
        return first

    def _scope_of(self, name: str) -> dict[str, int] | None:
        return next((scope for scope in reversed(self.stack) if name in scope), None)

    def _forget(self, slot: int, node: Node) -> None:
        binding = self.bindings[slot]
        self._aliases.setdefault(slot, []).append(binding.value)
        binding.value = Opaque(node.start_byte)

    def _replace(self, scope: dict[str, int], name: str, value: Expr) -> int:
        old = scope[name]
        for guard in reversed(self.guards):
            value = Conditional(guard, value, Name(old))
        new = scope[name] = self.add(name, value)
        self._previous[new] = old
        return new
