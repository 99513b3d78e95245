import pytest

from gate.project.renderers import renderer_of
from gate.project.source_file import SourceFile
from tests.support.design import project_of

LAYOUT = 'import { Html } from "@react-email/components";'


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        ("src/A.tsx", LAYOUT, "email"),
        ("src/A.tsx", 'import { Page, pdf } from "@react-pdf/renderer";', "pdf"),
        ("src/A.tsx", 'import { ImageResponse } from "next/og";', "image"),
        ("emails/Button.tsx", '<a className="p-2" />', "email"),
        ("src/features/email/Footer.tsx", "<p />", "email"),
        ("src/features/email/Inbox.tsx", '<p className="p-2" />', ""),
        ("src/A.tsx", 'import { PDFDownloadLink } from "@react-pdf/renderer";', ""),
        ("src/A.tsx", 'import { render } from "@react-email/components";', ""),
    ],
)
def test_renderers(repo, path, text, expected):
    project = project_of(repo, {"emails/Layout.tsx": LAYOUT, "src/features/email/Layout.tsx": LAYOUT, path: text})
    assert renderer_of(SourceFile(project, path)) == expected
