"""Where the lines of a file went."""

from bisect import bisect_left, bisect_right
from difflib import SequenceMatcher


class FileDiff:
    def __init__(self, old_text: str, new_text: str, weak_lines: set[str]) -> None:
        """Where lines could be matched in two ways, the `weak_lines` give way."""
        old, new = ([line.strip() for line in text.split("\n")] for text in (old_text, new_text))
        self._new_length = len(new)
        # The matcher is quadratic in repeated lines, so it is spared what both start and end with.
        start = next((n for n, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), min(len(old), len(new)))
        tails = zip(old[start:][::-1], new[start:][::-1], strict=False)
        end = next((n for n, (a, b) in enumerate(tails) if a != b), min(len(old), len(new)) - start)
        middle = SequenceMatcher(
            weak_lines.__contains__, old[start : len(old) - end], new[start : len(new) - end], len(old) > 1000
        )
        blocks = [(0, 0, start), *((a + start, b + start, n) for a, b, n in middle.get_matching_blocks())]
        blocks.append((len(old) - end, len(new) - end, end))
        self._lines = {a + n: b + n for a, b, size in blocks for n in range(1, size + 1)}
        self._kept = list(self._lines)

    def line_after(self, line: int) -> int | None:
        """None if the line was edited or removed."""
        return self._lines.get(line)

    def are_kept(self, first: int, last: int) -> bool:
        """These lines of the new text were all there before."""
        return set(range(first, last + 1)) <= set(self._lines.values())

    def region_after(self, first: int, last: int) -> range:
        """The lines between the nearest unchanged ones around these."""
        above, below = bisect_left(self._kept, first), bisect_right(self._kept, last)
        start = self._lines[self._kept[above - 1]] + 1 if above else 1
        return range(start, self._lines[self._kept[below]] if below < len(self._kept) else self._new_length + 1)
