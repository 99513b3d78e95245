import pytest

from gate.cli._setup.yaml_edit import with_entry


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "repos:\n  - b: 1\n"),
        ("# c", "# c\n\nrepos:\n  - b: 1\n"),
        ("repos:\n- a: 1 # c\n\n# d\nci: x\n", "repos:\n- a: 1 # c\n- b: 1\n\n# d\nci: x\n"),
        ("repos:\n    -   a: [1,\n          2]", "repos:\n    -   a: [1,\n          2]\n    - b: 1\n"),
        ("repos:\n  - a: |\n      x\n\nci: x\n", "repos:\n  - a: |\n      x\n  - b: 1\n\nci: x\n"),
        ("\ufeffrepos:\r\n  - é: 1\r\n", "\ufeffrepos:\r\n  - é: 1\r\n  - b: 1\r\n"),
        ("repos:\nci: x\n", "repos:\n  - b: 1\nci: x\n"),
        ("repos: []\n", 'repos: [{"b": 1}]\n'),
        ("repos: [a]\n", 'repos: [a, {"b": 1}]\n'),
        ("x: &x 1\nrepos:\n  - a: *x\nci: x\n", "x: &x 1\nrepos:\n  - a: *x\n  - b: 1\nci: x\n"),
        ("repos: &all\n  - a\n", "repos: &all\n  - a\n  - b: 1\n"),
        ("x: !reference [a, b]\n", "x: !reference [a, b]\n\nrepos:\n  - b: 1\n"),
    ],
)
def test_only_lines_are_added(before, after):
    assert with_entry(before, ("repos",), "- b: 1\n") == after


def test_missing_keys_are_made():
    assert with_entry("a:\n    x: 1\nz: 1\n", ("a", "b"), "c: 1\n") == "a:\n    x: 1\n    b:\n      c: 1\nz: 1\n"


@pytest.mark.parametrize("text", ["a: [", "- a", "a: text", "a:\n  c: 2", "x: &x\n  y: 1\na: *x\n", "a:\n---\nb:"])
def test_what_cannot_be_added_to_safely_is_refused(text):
    assert with_entry(text, ("a",), "c: 1\n") is None
