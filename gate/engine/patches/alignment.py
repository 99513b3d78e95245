"""Finds each JSX element again after a patch, and refuses a patch that loses one, or what one does."""

import re
from collections import Counter
from collections.abc import Collection

from gate.core.text import without_layout
from gate.engine.patches.patch import Patch, Refused, place
from gate.project.modules.exports import facts_or_nothing
from gate.project.render.nodes import Site
from gate.syntax.lower.facts import Jsx

# What an element does or shows, as opposed to how it is labelled or styled.
_ESSENTIAL = re.compile(r"on[A-Z]\w*|src|srcSet|href|to|action|value|checked|defaultValue|dangerouslySetInnerHTML")
_FUNCTION_HEAD = re.compile(r"^\{\s*(?:async\s*)?(?:\([^()]*\)|[\w$]+)\s*=>")
_PLACEHOLDER = re.compile(r"""\w+=\{?["'](?:#|javascript:.*)?["']\}?""")


class Alignment:
    def __init__(self, patch: Patch) -> None:
        self._patch = patch
        self._indexes = {path: _aligned(patch, path) for path in patch.paths}
        self._origins = {(path, j): (path, i) for path in patch.paths for i, j in self._indexes[path].items()}
        # Only of two nested controls may one go, which is known once they are rendered.
        if patch.finding.rule != "nested-interactive":
            self.check_none_lost(())

    def site(self, site: Site) -> Site:
        """A site from before the patch, as it is after. That of a deleted element has a negative index."""
        path, index = site
        return (path, self._indexes[path].get(index, -1 - index)) if path in self._indexes else site

    def check_none_lost(self, merged: Collection[Site]) -> None:
        for path, aligned in self._indexes.items():
            old, new = (facts_or_nothing(side, path).elements for side in (self._patch.before, self._patch.after))
            for index, jsx in enumerate(old):
                if jsx.name and index not in aligned and self.site((path, index)) not in merged:
                    raise Refused(
                        f"It deletes the <{jsx.name}> at {place(self._patch.before, path, jsx.start)}. "
                        "Keep every element (its tag may change) and mend it."
                    )
            _check_essentials(self._patch.before.text(path), old, self._patch.after.text(path), new)

    def is_new(self, site: Site, attribute: str) -> bool:
        """The patch has given this attribute to the element at a site, and it had none."""
        path, index = site
        if path not in self._indexes or index < 0:
            return False
        if self._patch.after.facts(path).elements[index].attribute(attribute) is None:
            return False
        origin = self._origins.get(site)
        return origin is None or self._patch.before.facts(path).elements[origin[1]].attribute(attribute) is None

    def earlier(self, trail: tuple[Site, ...]) -> tuple[Site, ...] | None:
        """A trail from after the patch, as it was before. None if the patch wrote a step of it."""
        steps = [self._origins.get(site) if site[0] in self._indexes else site for site in trail]
        return None if None in steps else tuple(filter(None, steps))


def _aligned(patch: Patch, path: str) -> dict[int, int]:
    old, new = facts_or_nothing(patch.before, path).elements, facts_or_nothing(patch.after, path).elements
    old_text, new_text = patch.before.text(path), patch.after.text(path)
    starts = {jsx.start: index for index, jsx in enumerate(new)}
    in_place = {index: starts.get(patch.moved(path, jsx.start), -1) for index, jsx in enumerate(old)}
    aligned = {i: j for i, j in in_place.items() if j >= 0 and not patch.touches(path, old[i].start, old[i].end)}
    old_left = {i: _traits(old_text, jsx) for i, jsx in enumerate(old) if i not in aligned}
    new_left = {j: _traits(new_text, new[j]) for j in set(range(len(new))) - set(aligned.values())}
    likeness = [(2 * len(a & b) + (in_place[i] == j), i, j) for i, a in old_left.items() for j, b in new_left.items()]
    for score, i, j in sorted(likeness, key=lambda candidate: -candidate[0]):
        if score and i in old_left and j in new_left:
            aligned[i] = j
            del old_left[i], new_left[j]
    return aligned


def _check_essentials(old_text: str, old: list[Jsx], new_text: str, new: list[Jsx]) -> None:
    """A handler may also become a part of another, which then does what both did."""
    was, now = _essentials(old_text, old), _essentials(new_text, new)
    for code in was - now:
        name, _, value = code.partition("=")
        action = without_layout(_FUNCTION_HEAD.sub("", value))
        merged = (without_layout(other) for other in now - was if other.startswith(f"{name}="))
        if not name.startswith("on") or (was - now).total() < 2 or not any(action in other for other in merged):
            raise Refused(f"It deletes or changes `{code[:80]}`, which changes what the page does. Keep it.")


def _written(text: str, jsx: Jsx) -> list[tuple[str, str]]:
    entries = (item for layer in jsx.attributes if type(layer) is dict for item in layer.items())
    return [(name, text[entry.start : entry.end].removesuffix(f"</{jsx.name}>")) for name, entry in entries]


def _traits(text: str, jsx: Jsx) -> set[str]:
    return {f"<{jsx.name}", *(without_layout(code) for _, code in _written(text, jsx))}


def _essentials(text: str, elements: list[Jsx]) -> Counter[str]:
    written = (code for jsx in elements for name, code in _written(text, jsx) if _ESSENTIAL.fullmatch(name))
    return Counter(" ".join(code.split()) for code in written if not _PLACEHOLDER.fullmatch(code))
