"""A library's component is rendered by its stub, and all that the stub renders counts as written at the call."""

from gate.project.evaluate.values import Created, Modelled, Record, Value

# A JSX element in the source: its file, and its index in that file's facts.
Site = tuple[str, int]
# Props that no DOM has. They travel through wrappers like any other.
FROM_LIBRARY, OWN_STYLES, ADVICE = "$library", "$styles", "$advice"


class StubCall:
    """One use of a library's component in first-party code."""

    __slots__ = ("assumes_no_provider", "created", "props", "tag")

    def __init__(self, tag: Value, created: Created, props: Record) -> None:
        self.tag, self.created, self.props = tag, created, props
        # It read a context that nothing in this tree provides, though a caller may.
        self.assumes_no_provider = False


class Within:
    """Where in a call's stubs a component runs."""

    __slots__ = ("call", "sites")

    def __init__(self, call: StubCall, sites: tuple[Site, ...]) -> None:
        self.call, self.sites = call, sites


class FromLibrary(Modelled):
    """The props that a stub hands to an element, which are its own and its caller's."""

    __slots__ = ("call", "given")

    def __init__(self, call: StubCall, given: Record) -> None:
        self.call, self.given = call, given

    @property
    def outer(self) -> "FromLibrary | None":
        """That of another library's component, whose slot this call is in."""
        props = self.call.props
        found = props.find(FROM_LIBRARY) if FROM_LIBRARY in props.shape[0] else None
        return found if isinstance(found, FromLibrary) else None

    def supplies(self, name: str) -> bool:
        if name in self.call.props.shape[0]:
            return self.outer is not None and self.outer.supplies(name)
        return name in self.given.shape[0] and self.given.find(name) is not None

    @property
    def assumes_no_provider(self) -> bool:
        return self.call.assumes_no_provider or (self.outer is not None and self.outer.assumes_no_provider)
