"""Learns one component: where each prop lands, and which props make it render something else."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import zip_longest

import msgspec
from msgspec import Struct

from gate.learn.markup import Markup, Prop, Tag, lands_in, merged, props_in, simplified, tags_in, without
from gate.learn.placing import OPENING, Placed
from gate.learn.samples import NAMING, USUAL, Samples, carriers
from gate.learn.session import Dom, Seen, Session
from gate.learn.usage import TAG_PROPS
from gate.learn.uses import Props, Sample, Written, mark

_MOST_BRANCHES = 10
Trial = tuple[str, Sample]


class Switch(Struct):
    """A prop with which the component renders something else. Without a branch, that is unknown."""

    prop: str
    # None is any value that is truthy, other than the exceptions.
    value: Written | None = None
    exceptions: list[Written] = []
    branch: Branch | None = None


class Branch(Struct):
    # The first that applies holds, and the markup if none does.
    switches: list[Switch]
    markup: Markup | None

    @property
    def is_unknown(self) -> bool:
        return not any(branch.markup for branch in self.with_inner())

    @property
    def tags(self) -> list[Tag]:
        return [tag for branch in self.with_inner() for tag in tags_in(branch.markup or ())]

    def with_inner(self) -> Iterator[Branch]:
        yield self
        for switch in self.switches:
            yield from switch.branch.with_inner() if switch.branch else ()


class Explorer:
    def __init__(self, session: Session, placed: Placed, samples: Samples) -> None:
        self._session, self._placed, self._samples = session, placed, samples
        self._branches_left = _MOST_BRANCHES
        # The props that it was tried with, and that are not found to be beyond a stub.
        self.tried = list(samples.props)
        # The value that stands for each prop, and the props that changed nothing when tried alone.
        self._any: dict[str, Sample] = {}
        self._inert: set[str] = set()

    def learn(self) -> Branch:
        props = [prop for prop in self.tried if prop != "children"]
        contents = self._samples.first("children")
        filled = self._from({"children": next(filter(self._shows, contents), contents[0])}, props)
        empty = self._from({}, props)
        if filled.is_unknown:
            return Branch([Switch("children"), *empty.switches], empty.markup)
        return _as_one(filled, empty) or Branch([Switch("children", branch=filled), *empty.switches], empty.markup)

    def _from(self, base: Props, props: list[str]) -> Branch:
        self._branches_left = _MOST_BRANCHES
        return self._branch(base, props)

    def _shows(self, content: Sample) -> bool:
        return "children" in props_in(simplified(self._see({"children": content}).nodes))

    def _see(self, props: Props) -> Seen:
        return self._session.one(self._placed.use(props))

    def _branch(self, base: Props, props: list[str]) -> Branch:
        seen = self._see(base)
        markup = bare = simplified(seen.nodes)
        is_shown = bool(bare) and ("children" not in base or "children" in props_in(bare))
        # Such as a dialog that is closed. Only the repository's own props can open it.
        openers = [prop for prop in props if self._samples.is_used_with([*base, prop]) or prop in ("asChild", *OPENING)]
        wanted = props if is_shown or (seen.nodes and "children" not in base) else openers
        quiet = self._quiet(base, bare, [prop for prop in wanted if prop in self._inert and prop not in NAMING])
        alone = [prop for prop in wanted if prop not in quiet]
        self._session.render([self._placed.use({**base, it: self._sample(it)}) for it in alone])
        # Each value is tried alone only for the props that are seen to do something.
        quiet += self._quiet(base, bare, [prop for prop in alone if self._is_ignored(base, bare, prop)])
        switches: list[tuple[Switch, Sample | None]] = []
        for prop in [prop for prop in alone if prop not in quiet]:
            sample, given = self._try(base, prop)
            shown = simplified(given.nodes)
            is_lost = prop in NAMING and mark(prop) not in repr(given.nodes)
            is_switch = bool(given.error) or is_lost or not lands_in(bare, shown, prop)
            values, exceptions = self._by_value(base, prop, bare, given)
            switches += ((Switch(prop, value), value) for value in values)
            if is_switch:
                switches.append((Switch(prop, None, exceptions), sample))
            elif prop in props_in(shown):
                markup = merged(markup, shown, prop)
            elif any(isinstance(it.value, str) for it in values):
                # It takes keywords, and ignores a mark. One that was not tried may do anything.
                others = [it for it in self._samples.values(prop) if it.value and it not in values]
                switches.append((Switch(prop, None, others), None))
            elif not values:
                quiet.append(prop)
        followed = self._followed(base, props, switches)
        if not is_shown:
            while followed and followed[-1].branch is None:
                followed.pop()
            return Branch(followed, None)
        self._inert.update(quiet)
        self._drop_carriers(base, [prop for prop in quiet if prop not in USUAL])
        return Branch(followed, markup)

    def _is_ignored(self, base: Props, bare: Markup, prop: str) -> bool:
        seen = self._see({**base, prop: self._sample(prop)})
        return prop not in NAMING and not seen.error and simplified(seen.nodes) == bare

    def _sample(self, prop: str) -> Sample:
        return self._any.get(prop) or self._samples.first(prop)[0]

    def _try(self, base: Props, prop: str) -> tuple[Sample, Seen]:
        for sample in (self._sample(prop), *self._samples.first(prop)):
            if not (seen := self._see({**base, prop: sample})).error:
                self._any.setdefault(prop, sample)
                break
        return sample, seen

    def _by_value(self, base: Props, prop: str, bare: Markup, given: Seen) -> tuple[list[Written], list[Written]]:
        """The values that render something of their own, and those that change nothing though others do."""
        shown = simplified(given.nodes)
        keywords = (value for it in tags_in(shown) for value in (it.name, *map(it.attributes.get, ("type", "role"))))
        if prop in props_in(shown) and not any(Prop(prop) in (value or ()) for value in keywords):
            return [], []
        values, own, same = self._samples.values(prop), [], []
        for value, seen in zip(
            values, self._session.render([self._placed.use({**base, prop: it}) for it in values]), strict=True
        ):
            actual = simplified(seen.nodes)
            expected = simplified(_substituted(given.nodes, prop, value.value)) if value.value else bare
            if seen.error or (not given.error and lands_in(expected, actual, prop)):
                continue
            if not lands_in(bare, actual, prop) or lands_in(bare, shown, prop):
                own.append(value)
            elif value.value:
                same.append(value)
        return own, same

    def _quiet(self, base: Props, bare: Markup, props: list[str]) -> list[str]:
        """Those of the props that do nothing here, with any value. They are tried many at a time."""
        rows = [[(prop, it) for it in (self._sample(prop), *self._samples.values(prop))] for prop in props]
        loud = {prop for trials in _rounds(rows) for prop in self._changing(base, bare, trials)}
        return [prop for prop in props if prop not in loud]

    def _changing(self, base: Props, bare: Markup, trials: list[Trial]) -> list[str]:
        seen = self._see({**base, **dict(trials)})
        if not seen.error and lands_in(bare, simplified(seen.nodes), ""):
            return []
        if len(trials) == 1:
            return [trials[0][0]]
        half = len(trials) // 2
        return self._changing(base, bare, trials[:half]) + self._changing(base, bare, trials[half:])

    def _drop_carriers(self, base: Props, props: list[str]) -> None:
        """A prop that ignores text may still bring a name inside an object, an array, a function or an element."""
        waiting = _rounds([[(prop, it) for it in carriers(prop)] for prop in props if prop in self.tried])
        for trials in waiting:
            seen = self._see({**base, **dict(trials)})
            if seen.error and len(trials) > 1:
                waiting += trials[: len(trials) // 2], trials[len(trials) // 2 :]
            shown = set(props_in(simplified(seen.nodes))).intersection(dict(trials))
            self.tried = [prop for prop in self.tried if prop not in shown]

    def _followed(self, base: Props, props: list[str], switches: list[tuple[Switch, Sample | None]]) -> list[Switch]:
        """Those that are left unknown come first, so that a branch need not try their props again."""
        wanted = []
        for switch, sample in sorted(switches, key=lambda it: not self._samples.is_used_with([*base, it[0].prop])):
            if sample is None:
                continue
            seen = self._see({**base, switch.prop: sample})
            is_shown = switch.prop in props_in(simplified(seen.nodes))
            is_common = not base.keys() - {"children"} and (
                is_shown or switch.prop in ("asChild", "onClick", *TAG_PROPS, *OPENING)
            )
            is_lost = switch.prop in NAMING and not is_shown
            is_wanted = is_common or self._samples.is_used_with([*base, switch.prop])
            if is_wanted and seen.nodes and not is_lost and self._branches_left > 0:
                self._branches_left -= 1
                wanted.append((switch, sample))
        unknown = [switch for switch, _ in switches if not any(switch is it for it, _ in wanted)]
        # A particular value that is followed is not among those that are unknown.
        for switch in (it for it in unknown if it.value is None):
            switch.exceptions += (it.value for it, _ in wanted if it.prop == switch.prop and it.value)
        decided = {it.prop for it in unknown if it.value is None and not it.exceptions}
        wanted.sort(key=lambda it: it[0].value is None)
        for switch, sample in wanted:
            left = [prop for prop in props if prop != switch.prop and prop not in decided]
            branch = self._branch({**base, switch.prop: sample}, left)
            switch.branch = None if branch.is_unknown else branch
            if (
                switch.value is None
                and not switch.exceptions
                and sum(it.prop == switch.prop for it, _ in switches) == 1
            ):
                decided.add(switch.prop)
        return [*unknown, *(switch for switch, _ in wanted)]


def _rounds(rows: list[list[Trial]]) -> list[list[Trial]]:
    """Each round has one value of each prop."""
    return [[trial for trial in column if trial] for column in zip_longest(*rows)]


def _substituted(nodes: list[Dom | str], prop: str, value: object) -> list[Dom | str]:
    text = msgspec.json.encode(value).strip(b'"')
    return msgspec.json.decode(msgspec.json.encode(nodes).replace(mark(prop).encode(), text), type=list[Dom | str])


def _as_one(filled: Branch, empty: Branch) -> Branch | None:
    """One branch for a component with content and without, if it renders the same around that."""
    around = filled.markup and without(filled.markup, "children")
    if (around or None) != empty.markup:
        return None
    others = {_test_of(switch): switch for switch in empty.switches}
    switches = []
    for switch in filled.switches:
        other = others.pop(_test_of(switch), None)
        if switch.branch is None and not (other and other.branch):
            switches.append(switch)
        elif switch.branch and other and (both := _as_one(switch.branch, other.branch or Branch([], None))):
            switches.append(Switch(switch.prop, switch.value, switch.exceptions, both))
        else:
            return None
    # A tag such as `input` refuses content.
    if any(switch.value is None or switch.prop not in TAG_PROPS for switch in others.values()):
        return None
    return Branch([*others.values(), *switches], filled.markup)


def _test_of(switch: Switch) -> str:
    return repr((switch.prop, switch.value, switch.exceptions))
