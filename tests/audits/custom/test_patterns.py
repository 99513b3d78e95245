import re

import pytest

from gate.audits.custom import patterns
from gate.core.errors import GateError
from tests.support.design import audit

TEXT = "key={i} key= style={s} a{e<=1} aa a] :] [x TODO \u26a0\ufe0fTODO x\u00b2 cafe\u0301 a&&b a-b #c{d}\nÉ—end"


@pytest.mark.filterwarnings("ignore::FutureWarning")
@pytest.mark.parametrize(
    "pattern",
    [
        *("key={i}", "style={s}", "a{e<=1}", "a{2}", "a{,2}]", "a{}|x", r"\N{EM DASH}e", "[]{]+", "[^]a]{3}"),
        *("[[:alpha:]]", "[a&&b]+", r"\bTODO\b", r"\w+", r"[\w-]+", r"\W", r"\Ba", r"(?a)\w+", r"[\b]|\\b|x"),
        *("(?i)^é", "(?x) key= # [\n {i} | a{2} ]?", "(?#[)a{2}]?", r"(?P<a>a)(?P=a)", r"(?<!=){\w}"),
    ],
)
def test_a_pattern_means_what_it_does_to_re(pattern):
    assert patterns.spans_of(pattern, TEXT) == [match.span() for match in re.finditer(pattern, TEXT, re.MULTILINE)]


def test_a_pattern_that_backtracks_is_stopped_and_named(repo, monkeypatch):
    monkeypatch.setattr(patterns, "MAX_SECONDS", 0.05)
    files = {"gate.toml": "[[custom]]\nid = 'ours'\npattern = '(a|aa)+$'", "src/a.ts": f"// {'a' * 80}!"}
    with pytest.raises(GateError, match=r"the rule `ours` ran for over .* on src/a\.ts"):
        audit(repo, files, only=("custom",))
