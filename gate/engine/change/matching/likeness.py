"""How far an old and a new element say the same."""

from collections.abc import Iterable
from difflib import SequenceMatcher
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from gate.engine.change.matching.sequences import overlap
from gate.engine.change.matching.traits import Trait, joined, words
from gate.engine.change.matching.written import ICONS, SUBJECTS, Definition, Written


class Verdict(IntEnum):
    DIFFERS = -1
    # As when a variable is renamed, or a literal becomes a prop.
    UNKNOWN = 0
    AGREES = 1


class Likeness(NamedTuple):
    # The traits that both have, by verdict.
    agreeing: list[str]
    unknown: list[str]
    differing: list[str]
    has_same_tag: bool
    has_same_look: bool

    @property
    def is_edit(self) -> bool:
        """For elements in the same place: nothing shows that one replaced the other."""
        if not (self.has_same_tag or self.agreeing):
            return False
        is_reworded = self.has_same_look and SUBJECTS.isdisjoint(self.differing)
        return is_reworded or len(self.differing) <= len(self.agreeing)

    @property
    def is_in_full(self) -> bool:
        return not (self.differing or self.unknown)


def likeness(was: Written, now: Written) -> Likeness:
    found: dict[Verdict, list[str]] = {verdict: [] for verdict in Verdict}
    scopes = was.definition, now.definition
    for name in was.traits.keys() & now.traits.keys():
        found[_verdict(was.traits[name], now.traits[name], name in SUBJECTS, *scopes)].append(name)
    if was.tag != now.tag:
        # Another component takes the same values under other names.
        old, new = (joined(it for n, it in a.traits.items() if n not in b.traits) for a, b in ((was, now), (now, was)))
        if old and new and _verdict(old, new, False, *scopes) is Verdict.AGREES:
            found[Verdict.AGREES].append("")
    has_same_look = was.opening == now.opening or overlap(was.look, now.look) > 0.5
    has_same_tag = was.tag == now.tag or (_is_renamed(was, now) and _is_renamed(now, was))
    return Likeness(found[Verdict.AGREES], found[Verdict.UNKNOWN], found[Verdict.DIFFERS], has_same_tag, has_same_look)


def only_adds_to(was: Written, now: Written) -> bool:
    """It says all that the old one did, as when an attribute is added to mend it."""
    return (bool(was.own_traits) or ICONS in was.traits) and was.traits.items() <= now.traits.items()


def _is_renamed(element: Written, other: Written) -> bool:
    return element.jsx.tag is not None and not other.definition.knows(element.tag.partition(".")[0])


def _verdict(old: Trait, new: Trait, is_subject: bool, before: Definition, after: Definition) -> Verdict:
    if old == new:
        return Verdict.AGREES
    verdicts = []
    if old.literals and new.literals:
        verdicts.append(_of_literals(old.literals, new.literals, is_subject))
    if old.references and new.references:
        verdicts.append(_of_references(old, new, before, after))
    if not verdicts and _mostly_alike(old.terms, new.terms):
        return Verdict.AGREES
    return Verdict(max(-1, min(1, sum(verdicts))))


def _of_literals(old: frozenset[str], new: frozenset[str], is_subject: bool) -> Verdict:
    if _mostly_alike(old, new):
        return Verdict.AGREES
    # "Search users" may have become "Find users", but `icon-home.svg` has not become `icon-cart.svg`.
    return Verdict.UNKNOWN if not is_subject and _all_words(old) & _all_words(new) else Verdict.DIFFERS


def _of_references(old: Trait, new: Trait, before: Definition, after: Definition) -> Verdict:
    """A variable that only one side knows may have been renamed. A property, such as `.avatar`, keeps its name."""
    if _mostly_alike(*(frozenset(it.name for it in trait.references) for trait in (old, new))):
        return Verdict.AGREES
    if {it.holder for it in old.references if it.holder} & {it.holder for it in new.references}:
        return Verdict.UNKNOWN
    sides = (old.references, after), (new.references, before)
    is_fixed = all(any(it.holder or other.knows(it.name) for it in references) for references, other in sides)
    return Verdict.DIFFERS if is_fixed else Verdict.UNKNOWN


def _mostly_alike(old: frozenset[str], new: frozenset[str]) -> bool:
    """At least half of the terms of the side that has fewer are on the other."""
    fewer, more = (old, new) if len(old) <= len(new) else (new, old)
    alike = sum(term in more or any(_is_alike(term, other) for other in more - fewer) for term in fewer)
    return alike > 0 and 2 * alike >= len(fewer)


def _is_alike(one: str, other: str) -> bool:
    """Most words of the shorter are in the longer, give or take a typo."""
    fewer, more = sorted((words(one), words(other)), key=len)
    found = sum(word in more or any(_is_typo(word, it) for it in more - fewer) for word in fewer)
    return 2 * found > len(fewer)


@lru_cache(maxsize=4096)
def _is_typo(one: str, other: str) -> bool:
    if min(len(one), len(other)) < 3 or abs(len(one) - len(other)) > 2 or one.isdigit():
        return False
    return sorted(one) == sorted(other) or SequenceMatcher(None, one, other).ratio() >= 0.75


def _all_words(terms: Iterable[str]) -> set[str]:
    return {word for term in terms for word in words(term)}
