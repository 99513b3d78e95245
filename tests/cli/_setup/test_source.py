import pytest

from gate.cli._setup.source import parse_source


@pytest.mark.parametrize(
    ("address", "requirement"),
    [
        ("https://example.com/a/gate.git", "git+https://example.com/a/gate.git"),
        ("git+https://example.com/a/gate@release/1", "git+https://example.com/a/gate@release/1"),
        ("https://user:secret@example.com/gate@v1", "git+https://example.com/gate@v1"),
        ("https://token@example.com/gate", "git+https://example.com/gate"),
        ("git@example.com:a/gate.git", "git+ssh://git@example.com/a/gate.git"),
        ("ssh://git:secret@example.com/gate", "git+ssh://example.com/gate"),
    ],
)
def test_a_source_is_installable_and_holds_no_credentials(address, requirement):
    assert parse_source(address).requirement == requirement


@pytest.mark.parametrize("address", ["gate", "/home/a/gate", "https://example.com/$(date)", 'https://example.com/"a'])
def test_anything_else_is_refused(address):
    assert parse_source(address) is None
