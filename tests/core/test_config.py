import pytest

from tests.support.marked import run

BAD = 'export const A = () => <img src="a" />;'


def test_severities_paths_and_overrides(repo):
    settings = """\ufeffexclude = ["old/**"]\r
        [rules]
        img-alt = "warning"
        [[overrides]]
        paths = ["app/**"]
        rules = { img-alt = "error" }
        [[overrides]]
        paths = ["app/admin/"]
        rules = { img-alt = "off" }
    """
    repo.write({"gate.toml": settings} | dict.fromkeys(("A.tsx", "old/A.tsx", "app/A.tsx", "app/admin/A.tsx"), BAD))
    assert [(f.path, f.severity) for f in run(repo).findings] == [("A.tsx", "warning"), ("app/A.tsx", "error")]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("[rules", "gate.toml is not valid TOML"),
        ("exlude = []", "Unknown setting `exlude`. Did you mean `exclude`?"),
        ('exclude = "old"', "in `exclude`"),
        ('[rules]\nimg-alt = "loud"', 'inline-style = "warning"'),
        ('[rules]\nimg-alts = "off"', "there is no rule `img-alts`. Did you mean `img-alt`?"),
        ("[[overrides]]\npaths = []", "Missing setting `rules`"),
        ("[rules]".encode("utf-16"), "UTF-16"),
    ],
)
def test_a_mistake_gets_one_message_and_exit_2(repo, settings, message):
    repo.stage({"gate.toml": settings})
    done = repo.gate("run")
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr and "Traceback" not in done.stderr


def test_a_commit_goes_by_the_staged_settings(repo):
    repo.stage({"A.tsx": BAD})
    repo.write({"gate.toml": '[rules]\nimg-alt = "off"'})
    assert repo.findings() == ["A.tsx:1 img-alt"]
