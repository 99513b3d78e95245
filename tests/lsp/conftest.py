import pytest

from tests.support.editing import Editing


@pytest.fixture
def editing(repo):
    editing = Editing(repo)
    yield editing
    editing.editor.close()
