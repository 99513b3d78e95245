"""Source text cut to a size that is worth sending."""

CUT = "[…]"
# Of a line that `read_file` gives.
LINE_WIDTH = 2000


def clipped(text: str, width: int) -> str:
    return text if len(text) <= width else text[:width] + CUT


def sentence(text: str) -> str:
    """Claude's own words, on one line of a bounded length."""
    return clipped(" ".join(text.split()), 1000)


def numbered(lines: list[str], first: int, last: int, width: int = LINE_WIDTH) -> str:
    numbers = range(max(first, 1), min(last, len(lines)) + 1)
    return "\n".join(f"{number}|{clipped(lines[number - 1], width)}" for number in numbers)
