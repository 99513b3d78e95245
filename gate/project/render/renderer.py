"""Expands JSX into host elements, with the props that each component is given."""

from collections.abc import Iterator

from gate.project.evaluate.assumptions import assume, decide
from gate.project.evaluate.evaluator import Evaluator
from gate.project.evaluate.frame import MAX_CALLS, Frame
from gate.project.evaluate.libraries.functions import ANY_PROVIDER, Context, Portal
from gate.project.evaluate.libraries.stub_helpers import PORTAL, SLOT, SLOTTABLE, BuiltIn
from gate.project.evaluate.libraries.styled import Styled
from gate.project.evaluate.stub_calls import FROM_LIBRARY, FromLibrary, StubCall, Within
from gate.project.evaluate.values import (
    ABSENT,
    MAX_OPTIONS,
    Choice,
    Closure,
    Created,
    External,
    Items,
    Overflow,
    Record,
    Unknown,
    Value,
    WithStatics,
    as_text,
    each,
)
from gate.project.project import Project
from gate.project.render.nodes import (
    PORTAL_TAG,
    UNKNOWN_TAG,
    Content,
    Host,
    Instance,
    Node,
    Pending,
    Place,
    Tree,
    within,
)
from gate.project.render.slots import slotted
from gate.project.render.styled import render_styled
from gate.project.supplied.files import is_stub

MAX_NODES = 30_000
_TOP = Place(None, {}, {})
_TOO_MUCH = Unknown("beyond the budget", props_path=())


class Renderer(Tree):
    """One tree: a function rendered with unknown arguments, or an element that nothing is seen to render."""

    def __init__(self, project: Project, path: str, host: type[Host]) -> None:
        super().__init__(project, path, host)
        self.evaluator = Evaluator(project)
        # The indexes of the file's own elements that were rendered.
        self.reached: set[int] = set()
        # Some tag or content was one of too many to render each.
        self._has_overflow = False
        self._budget = MAX_NODES

    def render_function(self, index: int, *, is_component: bool, is_placed: bool = True) -> None:
        """With `is_placed` false, something unknown is taken to surround it."""
        frame = self.evaluator.alone(self.path, index)
        function = frame.facts.functions[index]
        self.component = index if is_component else None
        result = (
            self._render_method(frame, Unknown("props", ())) if function.is_class else frame.evaluate(function.body)
        )
        self.render(result, _TOP if is_placed else self.somewhere(frame), self.roots)

    def render_element(self, index: int) -> None:
        jsx = self.evaluator.module(self.path).facts.elements[index]
        frame = self.evaluator.alone(self.path, jsx.function)
        # Whoever receives an empty element may fill it.
        template = [{"children": Unknown("content")}] if jsx.attribute("children") is None else []
        self.render(
            Created(index, frame, Record([*template, *jsx.attributes], frame)), self.somewhere(frame), self.roots
        )

    def discard(self) -> None:
        """Break its cycles once nothing will look at it again, which frees it far sooner than the collector would."""
        nodes, self.roots = self.roots, []
        for node in nodes:
            if not isinstance(node, Content):
                nodes += node.discard()
        self.notes.clear()
        self.own_choices.clear()
        self.evaluator.discard()

    def somewhere(self, frame: Frame) -> Place:
        """A place of which nothing is known."""
        nothing = Record([])
        return Place(self.host(self, Created(0, frame, nothing), UNKNOWN_TAG, nothing, _TOP), {}, {ANY_PROVIDER: True})

    @property
    def is_cut_short(self) -> bool:
        return self._budget <= 0 or self.evaluator.frames > MAX_CALLS

    @property
    def shortfall(self) -> str:
        """Why some of the tree is unknown although the source shows it, if any is."""
        if self.is_cut_short:
            return f"it expands to over {MAX_NODES:,} elements or {MAX_CALLS:,} calls, so only part was followed"
        return f"it picks among over {MAX_OPTIONS} things to render, which were not followed" * self._has_overflow

    def render(self, value: Value, place: Place, out: list[Node]) -> None:
        if type(value) is Created:
            if value.frame.owner is None and value.frame.path == self.path and value.index not in self.reached:
                self.reached.add(value.index)
            else:
                self._budget -= 1
                if self._budget <= 0:
                    out.append(Content(_TOO_MUCH, place))
                    return
            if value.jsx.tag is None or value.frame.within is not None:
                self.mount(value.type, value, value.props, place, out)
            else:
                out.append(Pending(self, value, place))
        elif type(value) is Items:
            self._budget -= 1
            if self._budget < -MAX_NODES:
                out.append(Content(_TOO_MUCH, place))
                return
            for item in value.values:
                self.render(item, place, out)
        elif type(value) is Choice:
            for option, where in branches(value, place):
                self.render(option, where, out)
        elif type(value) is str or type(value) is float:
            if value != "":
                out.append(Content(as_text(value), place))
        elif type(value) is Closure:
            # A function as a child is called by whatever holds it.
            self.render(value.frame.call(value, [value.frame.unknown(value.function.start)] * 2), place, out)
        elif type(value) is Portal:
            nothing = Created(0, self.evaluator.module(self.path), Record([]))
            out.append(self.host(self, nothing, PORTAL_TAG, Record([{"children": value.content}]), place))
        elif value and type(value) is not bool:
            self._has_overflow |= type(value) is Overflow
            out.append(Content(value if isinstance(value, Unknown) else Unknown(repr(value)), place))

    def mount(self, tag: Value, created: Created, props: Record, place: Place, out: list[Node]) -> None:
        """Render a component or a host tag with some props."""
        if type(tag) is External:
            tag = self.evaluator.stubbed(tag)
        if type(tag) is Closure and is_stub(tag.frame.path):
            self._render_stub(tag, created, props, place, out)
            return
        inside = created.frame.within
        if inside is not None and not isinstance(tag, Choice | Context | WithStatics):
            props = Record([props, {FROM_LIBRARY: FromLibrary(inside.call, props)}])
        if type(tag) is str:
            if tag:
                out.append(self.host(self, created, tag, props, place))
            else:
                self.render(props.find("children"), place, out)
        elif type(tag) is Closure:
            out.append(Instance(self, created if inside is None else inside.call.created, tag, props, place))
        elif type(tag) is BuiltIn:
            self._render_built_in(tag, created, props, place, out)
        elif type(tag) is Styled:
            render_styled(self, tag, created, props, place, out)
        elif type(tag) is WithStatics:
            defaults = created.frame.member(tag.statics, "defaultProps")
            self.mount(tag.inner, created, Record([defaults, props]) if defaults else props, place, out)
        elif type(tag) is Choice:
            is_own = created.frame.owner is None and inside is None and tag is created.tag
            if is_own and created.jsx.attribute("children") is not None:
                self.own_choices.setdefault(tag.test, created)
            for option, where in branches(tag, place):
                if option:
                    self.mount(option, created, props, where, out)
        elif type(tag) is Context:
            provided = Place(place.parent, place.assumed, {**place.context, tag: props.find("value") or None})
            self.render(props.find("children"), provided, out)
        else:
            self._has_overflow |= type(tag) is Overflow
            out.append(self.host(self, created, UNKNOWN_TAG, props, place))

    def _render_stub(self, stub: Closure, created: Created, props: Record, place: Place, out: list[Node]) -> None:
        home, inside = stub.frame, within(created) or Within(StubCall(stub, created, props), ())
        if len(set(inside.sites)) < len(inside.sites):
            out.append(self.host(self, created, UNKNOWN_TAG, props, place))
            return
        frame = Frame(self.evaluator, home.path, home.facts, stub.index, home, [props, Unknown("ref")])
        frame.owner, frame.context, frame.within = inside.call.created.frame.owner, place.context, inside
        self.render(frame.evaluate(stub.function.body), place, out)

    def _render_built_in(self, tag: BuiltIn, created: Created, props: Record, place: Place, out: list[Node]) -> None:
        if tag is SLOT or tag is SLOTTABLE:
            self.render(slotted(props) if tag is SLOT else props.find("children"), place, out)
        elif tag is PORTAL:
            out.append(self.host(self, created, PORTAL_TAG, Record([{"children": props.find("children")}]), place))
        else:
            out.append(self.host(self, created, "svg", props, place))

    def content_of(self, element: Host) -> list[Node]:
        out: list[Node] = []
        if element.tag in ("input", "img"):
            return out
        props, place = element.props, Place(element, element.place.assumed, element.place.context)
        if "dangerouslySetInnerHTML" in element.attribute_names:
            out.append(Content(Unknown("markup"), place))
        self.render(props.find("children"), place, out)
        return out

    def expand(self, instance: Instance) -> list[Node]:
        closure, home, props = instance.closure, instance.closure.frame, instance.props
        if self._budget <= 0 or _is_recursive(instance):
            return [self.host(self, instance.created, UNKNOWN_TAG, props, instance.place)]
        frame = Frame(self.evaluator, home.path, home.facts, closure.index, home, [props, Unknown("ref")])
        frame.owner, frame.context = instance, instance.place.context
        function = closure.function
        result = self._render_method(frame, props) if function.is_class else frame.evaluate(function.body)
        out: list[Node] = []
        self.render(result, instance.place, out)
        return out

    @staticmethod
    def _render_method(frame: Frame, props: Value) -> Value:
        members = frame.evaluate(frame.facts.functions[frame.function].body)
        assert isinstance(members, Record)
        defaults = members.find("defaultProps")
        props = props if defaults is ABSENT or type(props) is not Record else Record([defaults, props])
        this = Record([frame.unknown(0), members, {"props": props}])
        frame.arguments = [this]
        return each(frame.member(this, "render"), lambda method: frame.call(method, [props]))


def branches(choice: Choice, place: Place) -> Iterator[tuple[Value, Place]]:
    answer = decide(choice.test, place.assumed)
    if answer is not None:
        yield choice.yes if answer else choice.no, place
        return
    for option, answer in ((choice.yes, True), (choice.no, False)):
        if option:
            yield option, Place(place.parent, assume(place.assumed, choice.test, answer), place.context)


def _is_recursive(instance: Instance) -> bool:
    owner, function = instance.created.frame.owner, instance.closure.function
    while owner is not None and owner.closure.function is not function:
        owner = owner.created.frame.owner
    return owner is not None
