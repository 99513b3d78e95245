"""The uses on which a stub is checked. None is one that it was learned from."""

import random
from collections.abc import Iterator, Mapping

from gate.learn.fields import Field
from gate.learn.placing import Placed, inside
from gate.learn.samples import Samples
from gate.learn.uses import Anchor, Callback, Content, Props, Sample, Use, Written, marked

ICON = Content([Use("svg", is_host=True)])
_TEXT = Written("Some text")
_ALONE: list[Props] = [
    {"children": _TEXT},
    {"children": ICON},
    {},
    {"children": Content([Use("button", {"children": ICON}, is_host=True)])},
]
_NAMING: dict[str, Sample] = dict.fromkeys(("aria-label", "title", "label", "alt"), _TEXT)
_CHANGING: list[Props] = [
    {"href": Written("/a")},
    {"as": Written("span"), "onClick": Callback("")},
    {"component": Written("span"), "onClick": Callback("")},
    {"as": Anchor()},
    {"component": Anchor()},
    {"onClick": Callback("")},
    {"asChild": Written(True), "children": Content([Use("a", {"href": Written("/a"), "children": _TEXT}, True)])},
]
_MIXTURES, _MOST_USES, _LARGEST_USE = 6, 12, 12


def own_cases(name: str, samples: Samples, shown: list[str], takes_content: bool) -> list[Props]:
    """Props for one component. `shown` are those that it is known to do something with."""
    quiet: Props = {"children": ICON} if takes_content else {}
    cases = [*_ALONE, *({**quiet, prop: text} for prop, text in _NAMING.items())]
    cases += ({**({"children": _TEXT} if takes_content else {}), **props} for props in _CHANGING)
    cases += ({**quiet, prop: _TEXT} for prop in shown if prop not in ("children", "as", "component", "role", "type"))
    # Props that each do nothing may name it together, as `iconOnly` and `text` do.
    own = [prop for prop in samples.own if prop not in shown]
    texts = {prop: marked(prop) for prop in own}
    cases += ({**quiet, **texts, **extra} for extra in ({}, {"label": _TEXT}, {"children": _TEXT}) if own)
    cases += ({**quiet, **texts, prop: marked(prop)} for prop in shown if own and prop in samples.own)
    dice, pool = random.Random(name), [prop for prop in (*shown, *_NAMING) if prop in (*samples.own, *_NAMING)]
    for _ in range(_MIXTURES if set(pool) - {*_NAMING} else 0):
        chosen = dice.sample(pool, 2) + dice.sample(own, min(2, len(own)))
        cases.append({**quiet, **{prop: marked(prop) for prop in chosen}})
    written = {" ".join(sorted(use.props)): use.props for use in samples.uses}
    for props in list(written.values())[:_MOST_USES]:
        flat = {prop: ICON if isinstance(it, Content) else it for prop, it in props.items()}
        cases.append(flat)
    return cases


def nested_cases(placed: Placed, samples: Samples, field: Field | None, parts: Mapping[str, Placed]) -> Iterator[Use]:
    """As the repository nests it, and as a field with each of its controls."""
    written = {tuple((it.name, *sorted(it.props)) for it in use.with_inner()): use for use in samples.uses}
    yield from [use for shape, use in written.items() if 1 < len(shape) <= _LARGEST_USE][:_MOST_USES]
    for part in parts.values() if field else ():
        assert field is not None
        control = inside([it for it in part.around if it not in placed.as_parent], Use(part.name, part.needs))
        ids: Props = {prop: Written("field") for prop in field.id_props[:1]}
        yield from (Use(placed.name, ids).holding(Use(it, {"children": _TEXT}), control) for it in field.labels)
        yield from (Use(placed.name, {**ids, prop: _TEXT}).holding(control) for prop in field.label_props)
