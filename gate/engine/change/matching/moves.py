"""Pairs elements that left their place. It takes more evidence than staying does."""

from collections.abc import Hashable, Iterator

from gate.engine.change.matching.pairing import Pairing, unchanged_blocks
from gate.engine.change.matching.written import ICONS, SUBJECTS, Written


def pair_moved_intact(pairing: Pairing, old: list[Written], new: list[Written]) -> None:
    """The very same code, if it says enough: any two forms have an `<Input className="wide" {...field} />`."""
    old, new = pairing.unpaired(old, new)
    block = unchanged_blocks(old, new)
    on_both = {it.code for it in old} & {it.code for it in new}
    distinctive = {block[it][1] for it in old if it.code in on_both and _is_distinctive(it)}
    pairing.pair_equal(old, new, lambda it: block[it] if block[it][1] in distinctive else it)
    pairing.pair_equal(old, new, lambda it: it.code if it.code in on_both and _is_distinctive(it) else it)


def pair_moved_and_edited(pairing: Pairing, old: list[Written], new: list[Written]) -> None:
    def fit(was: Written, now: Written) -> tuple[int, ...] | None:
        found = pairing.likeness(was, now)
        if not found.is_edit:
            return None
        sides = list(zip(was.definition.around(was), now.definition.around(now), strict=True))
        company = sum(_came_along(pairing, *side) for side in sides)
        # At the edge of what was moved, there is no company to expect.
        at_edge = any(None in side for side in sides)
        agrees = found.is_in_full and bool(found.agreeing)
        if company == 2 or (company and (agrees or at_edge)) or (agrees and _is_enough_alone(was, now, found.agreeing)):
            return company, len(found.agreeing)
        return None

    old, new = pairing.unpaired((it for it in old if it.is_at_fault), (it for it in new if it.is_at_fault))
    pairing.pair_best(old, new, fit, _features)


def _is_distinctive(element: Written) -> bool:
    return bool(element.traits.keys() - {ICONS} or (element.traits and element.look))


def _came_along(pairing: Pairing, was: Written | None, now: Written | None) -> bool:
    if was is None or now is None or pairing.successor.get(was, now) is not now:
        return False
    found = pairing.likeness(was, now)
    return pairing.origin.get(now, was) is was and bool(found.agreeing) and not found.differing


def _is_enough_alone(was: Written, now: Written, agreeing: list[str]) -> bool:
    """It stayed in its file, or has the same address or name, or agrees in a literal and in something else."""
    literal = {name for name in agreeing if name in was.own_traits and was.traits[name].literals}
    has_same_subject = any(was.traits[name] == now.traits.get(name) for name in literal & SUBJECTS)
    return was.file.path == now.file.path or has_same_subject or (bool(literal) and len(agreeing) > 1)


def _features(element: Written) -> Iterator[Hashable]:
    yield from element.terms
    for side, neighbour in enumerate(element.definition.around(element)):
        yield from ((side, term) for term in (neighbour.terms if neighbour else ()))
