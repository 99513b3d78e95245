"""Moves a form kit's slot, such as `FormControl`, from around a wrapper onto the control that needs its id."""

from collections.abc import Iterator
from itertools import islice

from gate.engine.fixes.fix import Fix, proposal
from gate.engine.fixes.layout import can_be_shifted
from gate.engine.fixes.target import Target

_MOST_LEVELS = 4


@proposal("form-label", rank=10)
def moved_slot(target: Target) -> Iterator[Fix]:
    control, layout, text = target.tag, target.layout, target.text
    for slot in islice(control.ancestors(), 1, _MOST_LEVELS) if control else ():
        child = slot.only_child
        if control is None or child is None or slot.is_host or not slot.name or slot.items:
            continue
        is_only_written = target.view.written_at(target.path, slot.start) == []
        if not is_only_written or slot.list_callbacks != control.list_callbacks or not can_be_shifted(child.code):
            continue
        # A comment beside the child would have no place.
        if (text[slot.opening.end : child.start] + text[child.end : slot.closing.start]).strip():
            continue
        head, tail, moved = text[child.start : control.start], text[control.end : child.end], control.code.text
        is_indented = layout.starts_line(child.start)
        if is_indented:
            head, tail, moved = (layout.shifted(part, -1) for part in (head, tail, moved))
        if layout.starts_line(control.start):
            indent = layout.indent_at(control.start).removeprefix(layout.step * is_indented)
            moved = f"\n{indent}{layout.step}{layout.shifted(moved, 1)}\n{indent}"
        edit = target.edit(slot.start, slot.end, f"{head}{slot.opening.text}{moved}{slot.closing.text}{tail}")
        yield Fix(f"Move <{slot.name}> from around <{child.name}> to around <{control.name}>", (edit,), is_safe=True)
