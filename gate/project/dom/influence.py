"""What the component at the top of a tree can change inside one of the components below it."""

from gate.core.lazy import lazy
from gate.project.dom.element import Element, top_of
from gate.project.evaluate.assumptions import narrow
from gate.project.evaluate.values import Created, Maybe, Unknown, options
from gate.project.render.flow import ElementFlow, Flow, Read, Source, as_given, flow_of, only_props
from gate.project.render.nodes import Instance
from gate.project.render.renderer import Renderer


class Influence:
    def __init__(self, instance: Instance) -> None:
        self._instance, self._facts = instance, instance.closure.frame.facts
        self._flow = flow_of(self._facts, instance.closure.index)
        self._live: dict[Read | Source, bool] = {}
        self._caller = influence_on(instance.created)
        # The top may as well have written the call: each prop is its choice, and so is what surrounds the result.
        self.is_direct: bool = self._caller is None or self._caller._changes_a_label
        self._is_moved: bool = self._caller is None or self._caller._moves(instance.created)

    @property
    def changes_anything(self) -> bool:
        return self.is_direct or self._is_moved or self._is_live(self._flow.result)

    def changes(self, created: Created) -> bool:
        """Whether it can change one of the component's elements, or something inside that."""
        flow = self._flow_at(created)
        is_given = self._reaches_helpers if flow is None else self._is_live(flow.within)
        return is_given or self._moves(created) or self._changes_a_label

    def _moves(self, created: Created) -> bool:
        """Whether it can change what an element is, or what it stands in."""
        flow = self._flow_at(created)
        if flow is None:
            return self._is_moved or self._reaches_helpers
        if self._is_decided(flow.around):
            return True
        if self._caller is None:
            return False
        # A component that is judged alone shows all its own branches, but only the best of those of what it calls.
        return (self._is_moved and created.jsx.parent < 0) or self._is_decided(flow.guards)

    def _flow_at(self, created: Created) -> ElementFlow | None:
        """None for the markup of a helper or a hook."""
        return self._flow.elements.get(created.index) if created.frame.facts is self._facts else None

    @lazy
    def _reaches_helpers(self) -> bool:
        """A helper's markup is taken to depend on every prop that the component uses, and on any context."""
        return bool(self._instance.place.context) or self._is_live(as_given(self._flow.result))

    def _is_live(self, flow: Flow) -> bool:
        for source in flow:
            is_live = self._live.get(source)
            if is_live is None:
                is_live = self._live[source] = self._is_source_live(source)
            if is_live:
                return True
        return False

    def _is_decided(self, flow: Flow) -> bool:
        """Whether the top gives a known value to a prop among these."""
        return bool(flow) and self._is_live(only_props(flow))

    def _is_source_live(self, source: Read | Source) -> bool:
        if source is Source.ARGUMENT:
            return self._is_live(self._flow.arguments)
        if source is Source.CONTEXT:
            return bool(self._instance.place.context)
        if not isinstance(source, Read):
            return self._is_chosen(None)
        return self._is_chosen(source.prop) and (source.is_whole or self._is_known(source.prop))

    def _is_known(self, prop: str) -> bool:
        value = narrow(self._instance.props.find(prop), self._instance.place.assumed)
        return any(type(option) not in (Unknown, Maybe) for option in options(value))

    def _is_chosen(self, prop: str | None) -> bool:
        """Whether the top has a say in a prop. None asks about any."""
        caller = self._caller
        if self.is_direct or caller is None:
            return True
        if (call := caller._flow_at(self._instance.created)) is None:
            return caller._reaches_helpers
        if prop is None:
            return caller._is_live(call.within) or caller._is_live(call.around)
        flow = call.within if prop == "children" else call.attributes.get(prop, call.spread)
        return caller._is_live(flow) or caller._is_live(call.spread)

    @lazy
    def _changes_a_label(self) -> bool:
        """A label reaches sideways, by an id or a context, to controls that no prop reaches."""
        flows = self._flow.elements.items()
        return any((self._is_decided(it.within) or self._is_decided(it.guards)) and self._labels(n) for n, it in flows)

    def _labels(self, index: int) -> bool:
        jsx = self._facts.elements[index]
        if jsx.tag is None:
            return jsx.name == "label" or (jsx.may_hold_text and jsx.attribute("id") is not None)
        project, path = self._instance.tree.project, self._instance.closure.frame.path

        def render() -> bool:
            tree = Renderer(project, path, Element)
            tree.render_element(index)
            tops = (node for node in top_of(tree) if isinstance(node, Element))
            is_label = any(_is_label(top) for top in tops)
            tree.discard()
            return is_label

        return project.remember(("labels", path, index), render)


def _is_label(element: Element) -> bool:
    return element.tag == "label" or element.is_from_library("id")


def influence_on(created: Created) -> Influence | None:
    """That on the component which wrote an element. None if the top wrote it."""
    owner: Instance | None = created.frame.owner  # type: ignore[assignment]
    return None if owner is None else influence_in(owner)


def influence_in(instance: Instance) -> Influence:
    influence: Influence | None = instance.tree.notes.get(instance)
    if influence is None:
        influence = instance.tree.notes[instance] = Influence(instance)
    return influence
