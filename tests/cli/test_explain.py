import pytest


@pytest.mark.parametrize("name", ["img-alt", "jsx-a11y/alt-text"])
def test_a_rule_is_explained_by_its_name_or_that_of_its_counterpart(repo, name):
    manual = repo.gate("explain", name).stdout
    assert all(part in manual for part in ("img-alt (a11y, error)", "Bad:\n", "Good:\n", "WCAG: 1.1.1"))


def test_a_misspelt_name_gets_a_suggestion(repo):
    done = repo.gate("explain", "image-alt")
    assert done.returncode == 2
    assert "Did you mean `img-alt`?" in done.stderr
