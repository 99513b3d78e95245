import os
from unittest import mock

from tests.benchmarks.score_model import CASES, score
from tests.support.fake_claude import FakeClaude, calls, use, verdict


def test_the_score_counts_checked_patches_and_wrong_waivers(capsys):
    def patch_the_logo_and_waive_the_rest(request):
        if "Logo.tsx" not in request.prompt:
            return verdict("pass", waive_reason="Fine.")(request)
        edits = [{"path": "Logo.tsx", "old": "<img", "new": '<img alt="Parcels"'}]
        patch = use("try_patch", finding_id=request.finding_ids[0], edits=edits)
        return calls(patch, *verdict(patched=True)(request).content)

    with (
        FakeClaude(*[patch_the_logo_and_waive_the_rest] * len(CASES)) as claude,
        mock.patch.dict(os.environ, claude.env),
    ):
        assert score("claude-haiku-5-5") == 0
    report = capsys.readouterr().out
    assert "With a checked patch: 1 of 11 (9%)\nWrong waivers: 4\nRight waivers: 2 of 2\n" in report
    assert "Requests: 11\nTokens: 1,353 in, 495 out\n" in report
