"""Notes which objects a file may change, on each variable through which the change could be seen."""

from collections.abc import Iterator

from msgspec.structs import replace

from gate.syntax.lower import facts as ir
from gate.syntax.lower.facts import Change, Expr, Handover, Key, Write
from gate.syntax.lower.origins import CLASS_PACKAGES, Origin, is_hook, origin, react_export, unaliased

_ADDS_ITEMS = frozenset({"push", "unshift", "splice", "fill"})
_MOVES_ITEMS = frozenset({"sort", "reverse", "pop", "shift", "copyWithin"})
_VISITS_ITEMS = frozenset({"forEach", "map", "flatMap", "filter", "find", "findLast", "findIndex", "some", "every"})
_GIVES_ITEM = frozenset({"find", "findLast", "at", "pop", "shift"})
_GIVES_SAME_ITEMS = frozenset({"filter", "slice", "concat", "sort", "reverse", "toSorted", "toReversed"})
_READS_ARGUMENTS = frozenset({"includes", "indexOf", "has", "concat", "join", "slice", "startsWith", "endsWith"})
_WRITES_FIRST_ARGUMENT = frozenset(
    {"assign", "defineProperty", "defineProperties", "setPrototypeOf", "set", "deleteProperty"}
)
_READING_GLOBALS = frozenset(
    {"console", "JSON", "Math", "Array", "String", "Number", "Boolean", "Date", "Set", "Map", "Error", "Intl"}
    | {"URL", "URLSearchParams", "structuredClone", "fetch", "parseInt", "parseFloat", "encodeURIComponent"}
)
_MAY_HOLD_OBJECT = frozenset({ir.Name, ir.Member, ir.Object, ir.Array, ir.Conditional, ir.Binary, ir.Call, ir.Spread})
_NEVER_CHANGES = frozenset({ir.Text, ir.Template, ir.FunctionRef, ir.Markup, ir.Opaque, ir.Unary, float, bool})
_PICKS_A_SIDE = ("&&", "||", "??", "default")
# A variable that one change reaches in more ways, as in a cycle, is taken to be changed altogether.
_MAX_WAYS = 8


class Changes:
    """Collects writes and calls while a file is lowered, and follows them once every variable has its value."""

    def __init__(self, facts: ir.Facts) -> None:
        self._bindings, self._functions = facts.bindings, facts.functions
        # What else a variable may be, beside its binding's value.
        self.aliases: dict[int, list[Expr]] = {}
        self.calls: list[ir.Call] = []
        # What is stored in a property, from where anything may change it.
        self.escapes: list[Expr] = []
        self._changes: list[tuple[Expr, Change]] = []

    def write(self, target: ir.Member) -> None:
        self._changes.append((target.target, Write((_key(target),))))

    def settle(self) -> None:
        for call in self.calls:
            self._call(call)
        for value in self.escapes:
            self._follow(value, Handover((), None, 0, is_trusted=self._is_frozen(value)))
        for value, change in self._changes:
            self._follow(value, change)

    def _call(self, call: ir.Call) -> None:
        callee, arguments = call.callee, call.arguments
        if type(callee) is ir.Member and type(method := callee.key) is str:
            if method in _ADDS_ITEMS or method in _MOVES_ITEMS:
                self._changes.append((callee.target, Write((None,), keeps_items=method in _MOVES_ITEMS)))
            elif method in _VISITS_ITEMS and arguments:
                self._hand_over(ir.Member(callee.target, None), arguments[0], 0)
            elif method == "reduce" and arguments:
                self._hand_over(ir.Member(callee.target, None), arguments[0], 1)
                self._hand_over(arguments[-1], arguments[0], 0)
                return
            elif method in _READS_ARGUMENTS:
                return
        for index, argument in enumerate(arguments):
            if type(argument) is ir.Spread:
                # From here on, nobody knows which parameter gets what.
                for later in arguments[index:]:
                    item = ir.Member(later.value, None) if type(later) is ir.Spread else later
                    self._hand_over(item, callee, None)
                break
            if type(argument) in _MAY_HOLD_OBJECT:
                self._hand_over(argument, callee, index)

    def _hand_over(self, value: Expr, callee: Expr, index: int | None) -> None:
        source = origin(self._bindings, callee)
        if not source.specifier and source.name in ("Object", "Reflect"):
            if index == 0 and not _WRITES_FIRST_ARGUMENT.isdisjoint(source.members):
                self._changes.append((value, Write((None,))))
        elif not self._only_reads(callee, source):
            is_trusted = is_hook((source.name, *source.members)[-1]) or self._is_frozen(value)
            self._changes.append((value, Handover((), self._outside(callee), index, is_trusted=is_trusted)))

    def _only_reads(self, callee: Expr, source: Origin) -> bool:
        if source.name:
            is_harmless = source.specifier in CLASS_PACKAGES if source.specifier else source.name in _READING_GLOBALS
            return is_harmless or bool(react_export(source))
        setter = unaliased(self._bindings, callee)
        return type(setter) is ir.Member and self._react_call(setter.target) in ("useState", "useReducer")

    def _react_call(self, value: Expr) -> str:
        call = unaliased(self._bindings, value)
        return react_export(origin(self._bindings, call.callee)) if type(call) is ir.Call else ""

    def _outside(self, callee: Expr) -> Expr:
        """The callee as the top level of the file could say it, or None."""
        if type(callee) is ir.Member:
            target = self._outside(callee.target)
            return ir.Member(target, callee.key) if target is not None and type(callee.key) is str else None
        if type(callee) is ir.Name and self._bindings[callee.slot].owner == ir.MODULE:
            return callee
        value = unaliased(self._bindings, callee)
        if type(value) is ir.Call and value.arguments and self._react_call(value) == "useCallback":
            value = value.arguments[0]
        return value if type(value) is ir.FunctionRef else None

    def _is_frozen(self, value: Expr) -> bool:
        """React freezes a component's props, and its list of children."""
        owner = ir.MODULE
        seen = set()
        while type(value) is ir.Name and value.slot not in seen:
            seen.add(value.slot)
            owner, value = self._bindings[value.slot].owner, self._bindings[value.slot].value
            if type(value) is ir.Binary and value.operator == "default":
                value = value.left
        if type(value) is ir.Member:
            return value.key in ("props", "children") and self._is_argument_of_component(value.target)
        return type(value) is ir.Argument and value.index == 0 and self._functions[owner].name[:1].isupper()

    def _is_argument_of_component(self, value: Expr) -> bool:
        return type(unaliased(self._bindings, value)) is not ir.Member and self._is_frozen(value)

    def _follow(self, value: Expr, change: Change) -> None:
        """Go back from a value to everything that it may be, or be a part of."""
        pending = [(value, change, ir.MODULE)]
        seen: dict[int | ir.Call, list[Change]] = {}
        while pending:
            value, change, owner = pending.pop()
            # A cycle runs through a variable, or through the call in a recursive function.
            if type(value) is ir.Name or type(value) is ir.Call:
                earlier = seen.setdefault(value.slot if isinstance(value, ir.Name) else value, [])
                if change in earlier or len(earlier) > _MAX_WAYS:
                    continue
                if len(earlier) == _MAX_WAYS:
                    change = Write((None,))
                earlier.append(change)
            if type(value) is ir.Name:
                binding = self._bindings[value.slot]
                if type(binding.value) not in _NEVER_CHANGES:
                    # What a class keeps on `this` is unknown already.
                    if binding.name and binding.name != "this":
                        binding.changes += (change,)
                    pending.append((binding.value, change, binding.owner))
                if value.slot in self.aliases:
                    pending += [(alias, change, binding.owner) for alias in self.aliases[value.slot]]
            elif type(value) is ir.Argument:
                self._functions[owner].changes += ((value.index, change),)
            elif type(value) is ir.Member:
                pending.append((value.target, replace(change, path=(_key(value), *change.path)), owner))
            else:
                for source, changed in self._sources(value, change):
                    pending.append((source, changed, owner))

    def _sources(self, value: Expr, change: Change) -> Iterator[tuple[Expr, Change]]:
        if type(value) is ir.Conditional:
            yield from ((value.then, change), (value.otherwise, change))
        elif type(value) is ir.Binary and value.operator in _PICKS_A_SIDE:
            yield from ((value.left, change), (value.right, change))
        elif type(value) is ir.Call:
            yield from self._results(value, change)
        elif type(change) is Write and len(change.path) == 1:
            # A literal or a rest is a new object, and only what is inside it is shared.
            return
        elif type(value) is ir.Rest:
            if not change.path or change.path[0] not in value.without:
                yield value.target, self._of_original(value.target, change)
        elif type(value) is ir.Object or type(value) is ir.Array:
            for key, part in _parts(value):
                if type(part) is ir.Spread:
                    path = (None, *change.path[1:]) if type(value) is ir.Array and change.path else change.path
                    yield part.value, self._of_original(part.value, replace(change, path=path))
                elif type(part) not in _MAY_HOLD_OBJECT:
                    continue
                elif type(change) is Handover and not change.path:
                    is_trusted = change.is_trusted or self._is_frozen(part)
                    yield part, replace(change, within=(*change.within, key), is_copy=False, is_trusted=is_trusted)
                elif key is None or change.path[0] in (None, key):
                    yield part, replace(change, path=change.path[1:])

    def _of_original(self, original: Expr, change: Change) -> Change:
        if type(change) is Handover and not change.path:
            return replace(change, is_copy=True, is_trusted=change.is_trusted or self._is_frozen(original))
        return change

    def _results(self, call: ir.Call, change: Change) -> Iterator[tuple[Expr, Change]]:
        """What a call may give back that existed before it."""
        callee = call.callee
        if type(callee) is ir.Member and type(callee.key) is str:
            source = origin(self._bindings, callee)
            items = call.arguments[0] if source.name in ("Object", "Array") and call.arguments else callee.target
            if callee.key in _GIVES_ITEM:
                yield ir.Member(items, None), change
            elif callee.key in _GIVES_SAME_ITEMS or callee.key in ("values", "from"):
                yield ir.Array([ir.Spread(items)]), change
            elif callee.key == "entries":
                yield ir.Array([ir.Array([None, ir.Member(items, None)])]), change
        elif type(change) is Write:
            yield from ((argument, change) for argument in call.arguments)
            if type(function := unaliased(self._bindings, callee)) is ir.FunctionRef:
                yield self._functions[function.index].body, change


def _key(member: ir.Member) -> Key:
    key = member.key
    return key if type(key) is str else key.value if type(key) is ir.Text else None


def _parts(literal: ir.Object | ir.Array) -> Iterator[tuple[Key, Expr]]:
    if isinstance(literal, ir.Array):
        yield from ((None, item) for item in literal.items)
        return
    for layer in literal.layers:
        if isinstance(layer, dict):
            yield from ((key, entry.value) for key, entry in layer.items())
        else:
            yield None, layer.entry.value if isinstance(layer, ir.Computed) else layer
