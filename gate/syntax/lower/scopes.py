"""Gives each variable a numbered binding while a file is lowered."""

from gate.syntax.lower.facts import MODULE, Binding, Conditional, Expr, Facts, Global, Name, Opaque


class Scopes:
    def __init__(self, facts: Facts) -> None:
        self.bindings = facts.bindings
        self.stack: list[dict[str, int]] = [{}]
        self.function = MODULE
        # The conditions under which the current statement runs, within the current function.
        self.guards: list[Expr] = []
        # Top-level names used by the current top-level statement.
        self.uses: set[str] = set()
        # Goes up whenever something that comes from a function's arguments is read.
        self.prop_reads = 0
        self.from_props: set[int] = set()
        self.reassignable: set[str] = set()

    def add(self, name: str, value: Expr = None) -> int:
        self.bindings.append(Binding(name, self.function, value))
        return len(self.bindings) - 1

    def declare(self, name: str) -> int:
        scope = self.stack[-1]
        if name not in scope:
            scope[name] = self.add(name)
        return scope[name]

    def share(self, value: Expr) -> Expr:
        """An expression that can be used in several places and is evaluated once."""
        return value if type(value) is Name else Name(self.add("", value))

    def read(self, name: str) -> Expr:
        for scope in reversed(self.stack):
            if name in scope:
                slot = scope[name]
                if slot in self.from_props:
                    self.prop_reads += 1
                elif scope is self.stack[0]:
                    self.uses.add(name)
                return Name(slot)
        return None if name == "undefined" else Global(name)

    def assign(self, name: str, value: Expr, offset: int) -> None:
        """From here on, the name stands for a new binding."""
        scope = next((scope for scope in reversed(self.stack) if name in scope), None)
        if scope is None:
            return
        old = scope[name]
        if self.bindings[old].owner != self.function:
            # Nobody knows when an inner function runs.
            self.bindings[old].value = Opaque(offset)
            return
        for guard in reversed(self.guards):
            value = Conditional(guard, value, Name(old))
        scope[name] = self.add(name, value)
        if self.function != MODULE:
            self.from_props.add(scope[name])
