import pytest

from tests.support.marked import TAILWIND, places, run

IMAGE = '<img src="a" />'


def audit(repo, body, top="", only=("a11y",)):
    repo.write(TAILWIND | {"src/A.tsx": f"{top}\nexport const A = () => (<>\n{body}\n</>);"})
    return run(repo, only=only)


@pytest.mark.parametrize(
    "body",
    [
        f"{{/* gate-ignore img-alt: a tracking pixel */}}\n{IMAGE}",
        f"{{ok && (\n// gate-ignore button-name, img-alt: a pixel\n{IMAGE}\n)}}",
        f"{{/* gate-ignore img-alt: a pixel */}}\n{{/* another comment */}}\n{IMAGE}",
        f"{{/* eslint-disable-next-line no-undef, jsx-a11y/alt-text -- a pixel */}}\n{IMAGE}",
        f"{IMAGE} {{/* oxlint-disable-line jsx_a11y/alt-text */}}",
        f"{{/* biome-ignore lint/a11y/useAltText: a pixel */}}\n{IMAGE}",
        f"{{/* eslint-disable jsx-a11y/alt-text */}}\n<p />\n{IMAGE}",
        '<img\n// eslint-disable-next-line jsx-a11y/alt-text\nsrc="a" />',
    ],
)
def test_a_comment_suppresses(repo, body):
    result = audit(repo, body)
    assert (result.findings, result.suppressed) == ([], 1)


@pytest.mark.parametrize(
    "body",
    [
        f"{{/* gate-ignore button-name: another rule */}}\n{IMAGE}",
        f"{{/* gate-ignore img-alt: too far */}}\n<p />\n{IMAGE}",
        f"{{/* eslint-disable-next-line @next/next/no-img-element */}}\n{IMAGE}",
        f"{{/* eslint-disable jsx-a11y/alt-text */}}\n{{/* eslint-enable */}}\n{IMAGE}",
        f"{{/* biome-ignore lint/a11y/useHtmlLang: another rule */}}\n{IMAGE}",
    ],
)
def test_another_comment_does_not(repo, body):
    assert [finding.rule for finding in audit(repo, body).findings] == ["img-alt"]


@pytest.mark.parametrize("comment", ["gate-ignore img-alt", "gate-ignore img-alt:"])
def test_a_reason_is_required(repo, comment):
    (finding,) = audit(repo, f"{{/* {comment} */}}\n{IMAGE}").findings
    assert "needs a reason" in finding.fix


def test_a_comment_above_a_tag_covers_its_attributes(repo):
    body = '{/* gate-ignore inline-style: the widget needs it */}\n<p\nid="a"\nstyle={{ display: "flex" }} />'
    assert places(audit(repo, body, only=("design",))) == []
