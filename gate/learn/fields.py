"""Learns what a parent does to a part inside it: a field labels its control, and a menu gives its item a role."""

from collections.abc import Iterator, Mapping
from enum import Enum, auto

from msgspec import Struct

from gate.learn.markup import Prop, elements_in, props_in, simplified, tags_in
from gate.learn.placing import Placed, inside
from gate.learn.samples import Samples
from gate.learn.session import Crashed, Dom, Seen, Session
from gate.learn.uses import Props, Use, mark, marked, marks_in

_CAPTION: Props = {"children": marked("caption")}
_NAMING_ATTRIBUTES = ("aria-label", "aria-labelledby", "title", "alt")
_NOT_FOR_PARTS = ("children", "as", "component", "asChild", "style", "className", "onClick")
_MOST_LABELS = 12


class Tie(Enum):
    """What a parent does to a part."""

    LABELS_IT = auto()
    CHANGES_IT = auto()


class Field(Struct):
    """How a parent labels the controls inside it."""

    # Its props that become a control's id, and those that become its name.
    id_props: list[str] = []
    label_props: list[str] = []
    # The parts whose content is the label, and whether that holds only with one of the `id_props`.
    labels: list[str] = []
    needs_id: bool = True


class Fields:
    def __init__(self, session: Session, placed: Mapping[str, Placed], samples: Mapping[str, Samples]) -> None:
        self._session, self._placed, self._samples = session, placed, samples
        self.fields: dict[str, Field] = {}
        self._dressings: dict[str, tuple[Props, list[str]]] = {}
        self._crashed: set[str] = set()
        self._nested = {
            (name, inner.name) for name, it in samples.items() for use in it.uses for inner in _directly_in(use)
        }

    def ties_of(self, part: Placed, *, is_control: bool) -> dict[str, Tie]:
        """Any parent may label a control, which it can find among its children by type."""
        others = (it for it in self._placed.values() if it is not part)
        parents = [it for it in others if (is_control and it.is_parent) or self._may_affect(it, part)]
        return {parent.name: tie for parent in parents if (tie := self._safe_tie(parent, part))}

    def _safe_tie(self, parent: Placed, part: Placed) -> Tie | None:
        """A parent that has crashed once is not tried again, and what is inside it is unknown."""
        if parent.name not in self._crashed:
            try:
                return self._tie(parent, part)
            except Crashed:
                if self._session.deadline.left <= 0:
                    raise
                self._crashed.add(parent.name)
        return Tie.CHANGES_IT

    def _may_affect(self, parent: Placed, part: Placed) -> bool:
        is_member = part.name.startswith(f"{parent.name}.")
        return is_member or bool(parent.provides & part.reads) or (parent.name, part.name) in self._nested

    def _tie(self, parent: Placed, part: Placed) -> Tie | None:
        alone, plain = self._session.render([part.use({}), self._within(parent, {}, [], part, {})])
        if not plain.nodes:
            return None
        if self._is_labelled(parent, part):
            return Tie.LABELS_IT
        return Tie.CHANGES_IT if _outline(alone) != _outline(plain) else None

    def _is_labelled(self, parent: Placed, part: Placed) -> bool:
        props, labels = self._dressing(parent)
        dressed = self._session.one(self._within(parent, props, labels, part, {}))
        if dressed.error:
            dressed = self._session.one(self._within(parent, props, [], part, {}))
        tags = [tag for tag in tags_in(simplified(dressed.nodes)) if tag.name != ("label",)]
        names = [it for tag in tags for name in _NAMING_ATTRIBUTES for it in tag.attributes.get(name, ())]
        ids = [prop for it in elements_in(dressed.nodes) for prop in marks_in(it.attributes.get("id", ""))]
        shown = [*(it.name for it in names if isinstance(it, Prop)), *_label_marks(dressed)]
        shown += (prop for prop in props_in(simplified(dressed.nodes)) if f"'{mark(prop)}']" in repr(dressed.nodes))
        if not shown and not (
            ids and any(it.tag in ("input", "select", "textarea") for it in elements_in(dressed.nodes))
        ):
            return False
        field = self.fields.setdefault(parent.name, Field())
        field.id_props += (it for it in dict.fromkeys(ids) if it in props and it not in field.id_props)
        field.label_props += (it for it in dict.fromkeys(shown) if it in props and it not in field.label_props)
        # Of several labels, the first may win over the rest.
        for label in labels if "caption" in shown else ():
            if "caption" in _label_marks(self._session.one(self._within(parent, props, [label], part, {}))):
                field.labels += [label] * (label not in field.labels)
                if "caption" in _label_marks(self._session.one(self._within(parent, {}, [label], part, {}))):
                    field.needs_id = False
        return True

    def _dressing(self, parent: Placed) -> tuple[Props, list[str]]:
        """The props that a parent takes as text, and its parts that may be a label."""
        if parent.name not in self._dressings:
            probe = Use("input", is_host=True, is_subject=True)

            def holds(props: Props) -> bool:
                *around, itself = parent.as_parent
                return bool(
                    self._session.one(inside([*around, Use(itself.name, {**itself.props, **props})], probe)).nodes
                )

            wanted = [it for it in self._samples[parent.name].props if it not in (*_NOT_FOR_PARTS, *parent.needs)]
            props: Props = {}
            for group in (waiting := [wanted]):
                if holds(tried := {**props, **{prop: marked(prop) for prop in group}}):
                    props = tried
                elif len(group) > 1:
                    waiting += group[: len(group) // 2], group[len(group) // 2 :]
            parts = [it for it in self._placed.values() if it is not parent and self._may_affect(parent, it)]
            seen = self._session.render([self._within(parent, props, [], part, _CAPTION) for part in parts])
            labels = [(part.name, it) for part, it in zip(parts, seen, strict=True) if _may_be_label(it)]
            labels.sort(key=lambda it: not any(element.tag == "label" for element in elements_in(it[1].nodes)))
            self._dressings[parent.name] = props, [name for name, _ in labels[:_MOST_LABELS]]
        return self._dressings[parent.name]

    def _within(self, parent: Placed, given: Props, labels: list[str], part: Placed, props: Props) -> Use:
        *around, itself = parent.as_parent
        names = [use.name for use in parent.as_parent]
        # What the part needs besides goes outside the parent if the parent needs it too, and otherwise inside.
        between = [use for use in part.around if use.name not in names]
        subject = inside(between, Use(part.name, {**part.needs, **props}, is_subject=True))
        content = [*(Use(label, _CAPTION) for label in labels), subject]
        return inside(around, Use(itself.name, {**itself.props, **given}).holding(*content))


def _directly_in(use: Use) -> Iterator[Use]:
    inner = list(use.with_inner())[1:]
    deeper = {id(it) for child in inner for it in list(child.with_inner())[1:]}
    return (child for child in inner if id(child) not in deeper)


def _may_be_label(seen: Seen) -> bool:
    elements = list(elements_in(seen.nodes))
    is_control = any(it.tag in ("input", "select", "textarea", "button") for it in elements)
    return (
        not is_control
        and mark("caption") in repr(seen.nodes)
        and any({"for", "id"} & it.attributes.keys() for it in elements)
    )


def _label_marks(seen: Seen) -> list[str]:
    """The marks in the text outside the subject that labels something in it."""
    inner = [element.attributes for element in elements_in(seen.nodes)]
    ids = {it["id"] for it in inner if "id" in it}
    wanted = {one for it in inner for one in it.get("aria-labelledby", "").split()}

    def is_label(element: Dom) -> bool:
        return element.attributes.get("for") in ids or element.attributes.get("id") in wanted

    return [prop for element in filter(is_label, seen.outside) for prop in marks_in(str(element.children))]


def _outline(seen: Seen) -> list[object]:
    tags = (tag for tag in tags_in(simplified(seen.nodes)) if tag.name != ("svg",))
    outline = [
        (
            tag.name,
            tag.attributes.get("role"),
            [name for name in ("aria-label", "title", "alt") if name in tag.attributes],
        )
        for tag in tags
    ]
    return [it for it in outline if it[0] not in (("div",), ("span",), ("i",), ("p",), ("b",)) or it[1] or it[2]]
