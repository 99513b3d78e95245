from gate.project.memo import keys
from gate.project.memo.differences import Tree
from gate.project.memo.focus import Focus
from gate.project.memo.memo import Memo
from gate.project.memo.results import Result, packed


def test_only_what_reads_nothing_of_a_file_at_any_depth_is_settled():
    shared = {
        ("above",): Result(b"", packed([keys.answer(("parts",)), keys.answer(("other",))]), 2),
        ("parts",): Result(b"", packed([keys.script("a.ts"), keys.definition("a.ts", "A")]), 1),
        ("text",): Result(b"", packed([keys.content("a.ts")]), 1),
        ("other",): Result(b"", packed([keys.content("b.ts"), keys.existence("a.ts")]), 1),
    }
    focus = Focus(memo := Memo(Tree(), shared), "a.ts")
    assert list(focus.settled) == [("other",)]
    assert list(focus.rest_of(memo).shared) == [("above",), ("parts",), ("text",)]
