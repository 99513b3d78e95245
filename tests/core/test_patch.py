import pytest

from gate.core.patch import Edit, StaleEdit, apply_edits


def test_every_other_byte_is_kept():
    data = b"\xef\xbb\xbfone \xc3\xa9 two\r\nthree \xff\r\nfour\n"
    edits = [Edit("a", 1, 7, "two\nthree", "2\n3"), Edit("a", 3, 1, "four", "4")]
    assert apply_edits(data, edits) == b"\xef\xbb\xbfone \xc3\xa9 2\r\n3 \xff\r\n4\n"


@pytest.mark.parametrize(
    "edits",
    [[Edit("a", 1, 1, "two", "")], [Edit("a", 9, 1, "", "x")], [Edit("a", 1, 1, "one", ""), Edit("a", 1, 2, "ne", "")]],
)
def test_an_edit_that_does_not_fit_is_refused(edits):
    with pytest.raises(StaleEdit):
        apply_edits(b"one\n", edits)
