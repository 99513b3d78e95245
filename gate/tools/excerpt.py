"""Source text cut to a size that is worth sending."""


def clipped(text: str, width: int) -> str:
    return text if len(text) <= width else f"{text[:width]}[…]"


def numbered(lines: list[str], first: int, last: int, width: int = 240) -> str:
    numbers = range(max(first, 1), min(last, len(lines)) + 1)
    return "\n".join(f"{number}|{clipped(lines[number - 1], width)}" for number in numbers)
