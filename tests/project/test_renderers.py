import pytest

from gate.project.media.documents import renderer_of
from gate.project.source_file import SourceFile
from tests.support.design import project_of
from tests.support.marked import check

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


def test_a_component_that_only_a_picture_renders_is_exempt(repo):
    card = 'export const Card = () => <img src="a" />;'
    route = 'import { ImageResponse } from "next/og";\nimport { Card } from "../Card";\nnew ImageResponse(<Card />);'
    check(repo, {"Card.tsx": card, "app/route.tsx": route})
    page = 'import { Card } from "./Card";\nexport const Page = () => <Card />;'
    check(repo, {"Card.tsx": f"{card} /* ! img-alt */", "Page.tsx": page})
