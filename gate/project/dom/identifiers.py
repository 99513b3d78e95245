"""Compares ids, also those made at run time."""

from gate.project.evaluate.operators import join
from gate.project.evaluate.values import Choice, Joined, Owner, UniqueId, Unknown, Value, as_text, options


def may_be_equal(first: Value, second: Value) -> bool:
    return any(_may_be_equal(a, b) for a in options(first) for b in options(second) if a and b)


def _may_be_equal(first: Value, second: Value) -> bool:
    a, b = _parts(first), _parts(second)
    if repr(a) == repr(b):
        return True
    if all(type(part) in (str, UniqueId) for part in (*a, *b)):
        return False
    # An id made inside this component cannot have reached it through its props.
    for made, other in ((a, b), (b, a)):
        if any(type(part) is UniqueId for part in made) and all(map(_is_from_outside, other)):
            return False
    # What both start or end with must agree.
    while len(a) > 1 and len(b) > 1 and repr(a[0]) == repr(b[0]):
        a, b = a[1:], b[1:]
    if all(type(part) is str for part in (*a, *b)):
        return False
    if type(a[0]) is type(b[0]) is str and not (a[0].startswith(b[0]) or b[0].startswith(a[0])):
        return False
    return not (type(a[-1]) is type(b[-1]) is str) or a[-1].endswith(b[-1]) or b[-1].endswith(a[-1])


def _parts(value: Value) -> list[Value]:
    return value.parts if type(value) is Joined else [as_text(value) or value]


def spelling(value: Value) -> str:
    """Equal for two certain ids that are."""
    return repr(_parts(value))


def is_generated(value: Value) -> bool:
    return any(type(part) is UniqueId for part in _parts(value))


def maker_of(value: Value) -> Owner | None:
    """The component below the top whose `useId` is part of an id."""
    return next((part.maker for part in _parts(value) if type(part) is UniqueId), None)


def _is_from_outside(part: Value) -> bool:
    return type(part) is str or (isinstance(part, Unknown) and part.is_from_props)


def is_certain(value: Value) -> bool:
    """The source fixes it, though perhaps only by way of `useId`."""
    return type(value) is not Choice and all(type(part) in (str, UniqueId) for part in _parts(value))


def split_ids(value: Value) -> list[Value]:
    """The ids in a space-separated list."""
    ids: list[list[Value]] = [[]]
    for part in _parts(value):
        if type(part) is str:
            first, *others = part.replace("\n", " ").split(" ")
            ids[-1].append(first)
            ids += [[other] for other in others]
        else:
            ids[-1].append(part)
    return [joined for parts in ids if (joined := join(parts))]
