import re

import pytest

from gate.project.media.documents import medium_at
from gate.project.source_file import SourceFile
from tests.support.design import project_of
from tests.support.marked import TAILWIND, check, places, run, staged

OG = 'import { ImageResponse } from "next/og";\n'
MAIL = 'import { Html } from "@react-email/components";\n'
LAYOUT = MAIL + 'export const Layout = (p) => <Html id="EMAIL">{p.children}</Html>;\nconst unused = "EMAIL";'


def chain(length, medium):
    return {
        f"c{n}.tsx": f'import {{ C{n + 1} }} from "./c{n + 1}";\nexport const C{n} = () => <C{n + 1} id="{medium}" />;'
        for n in range(length)
    }


# Each string that names a medium lies in that medium.
CASES = {
    "a picture beside a page": {
        "A.tsx": OG
        + """const shared = "PAGE", own = "IMAGE";
        function Badge() { return <b id="IMAGE"><Badge /></b>; }
        Badge.displayName = "Badge";
        export async function GET() {
          const title = <h1 id="IMAGE">{own}</h1>, both = <i id="PAGE" />;
          const card = <div id="IMAGE">{title}{shared}{both}<Badge /></div>;
          log(both);
          return new ImageResponse(card);
        }
        export default () => <p id="PAGE">{shared}</p>;"""
    },
    "other ways to make a picture": {
        "A.tsx": 'import draw from "satori";\ndraw(<p id="IMAGE" />);\nconst f = (draw) => draw(<p id="PAGE" />);',
        "B.tsx": 'import { ImageResponse as R, after } from "next/server";\nnew R(<p id="IMAGE" />), after("PAGE");',
        "C.tsx": 'async () => { const { ImageResponse } = await import("next/og"); new ImageResponse("IMAGE"); };',
        "og.ts": OG + "export const respond = (card, size) => new ImageResponse(card, size);",
        "D.tsx": 'import { respond } from "./og";\nexport const GET = () => respond(<p id="IMAGE" />);',
        "E.tsx": 'export const E = () => <p tw="flex" id="PAGE" />;',
    },
    "one export of a file, through a barrel": {
        "ui/parts.tsx": """export const Drawn = () => <p id="IMAGE" />, Both = () => <p id="PAGE" />;
            export const Unused = () => <p id="PAGE" />;
            export default memo(() => <p id="IMAGE" />);""",
        "ui/index.ts": 'export * from "./parts";\nexport { default as Logo } from "./parts";',
        "og.tsx": OG + 'import { Drawn, Both, Logo } from "./ui";\nnew ImageResponse(<Drawn><Both /><Logo /></Drawn>);',
        "Page.tsx": 'import { Both } from "./ui";\nexport default () => <Both />;',
        "parts.test.tsx": 'import { Drawn } from "./ui";\nrender(<Drawn />);',
    },
    "a lazy import by a page": {
        "Card.tsx": 'export default () => <p id="PAGE" />;',
        "og.tsx": OG + 'import Card from "./Card";\nnew ImageResponse(<Card />);',
        "Page.tsx": 'export const Card = lazy(() => import("./Card"));',
    },
    "any depth": {"A.tsx": MAIL + 'import { C0 } from "./c0";\nexport default () => <C0 />;', **chain(6, "EMAIL")},
    "a page at the top of a chain": {
        "A.tsx": MAIL + 'import { C0 } from "./c0";\nexport default () => <C0 />;',
        "Page.tsx": 'import { C0 } from "./c0";\nexport default () => <C0 />;',
        **chain(4, "PAGE"),
    },
    "a layout of the project's own": {
        "emails/Layout.tsx": LAYOUT,
        "emails/Inbox.tsx": 'export default () => <p id="PAGE" />;',
        "Link.tsx": 'const style = { color: "EMAIL" };\nexport const Link = () => <a style={style} />;',
        "Welcome.tsx": """import { Layout } from "./emails/Layout";
            import { Link } from "./Link";
            export default class { subject = "EMAIL"; render() { return <Layout><Link /></Layout>; } }""",
        "Preview.tsx": """import { render } from "@react-email/components";
            import Welcome from "./Welcome";
            export default () => <main id="PAGE">{render(<Welcome name="EMAIL" />)}</main>;""",
    },
    "parts that a barrel passes on": {
        "mail.ts": 'export * from "@react-email/components";\nexport * from "./Button";',
        "named.ts": 'export { Text as Line, render } from "@react-email/components";',
        "Button.tsx": 'export const Button = () => <button id="PAGE" />;',
        "A.tsx": 'import { Text } from "./mail";\nexport default () => <p id="EMAIL"><Text /></p>;',
        "B.tsx": 'import { Line } from "./named";\nexport default () => <p id="EMAIL"><Line /></p>;',
        "C.tsx": 'import { Button } from "./mail";\nimport { render } from "./named";\n<Button id="PAGE" />;',
    },
    "plain HTML that is rendered as an email": {
        "Note.tsx": 'export const Note = () => <p id="EMAIL" />;',
        "A.tsx": """import { render, type Options } from "@react-email/render";
            import type { Config } from "@react-email/render";
            import { Note } from "./Note";
            export default () => <form id="PAGE" action={() => send(render(<Note />))} />;""",
    },
    "a PDF beside its button": {
        "A.tsx": """import { Page, PDFDownloadLink, StyleSheet } from "@react-pdf/renderer";
            export const styles = StyleSheet.create({ color: "PDF" });
            const Bill = ({ color = "PDF" }) => <><Page id="PDF" /></>;
            export default () => <PDFDownloadLink document={<Bill />}><b id="PAGE" /></PDFDownloadLink>;"""
    },
    "an email and a picture": {
        "Logo.tsx": 'export const Logo = () => <img id="EMAIL" />;',
        "A.tsx": MAIL + 'import { Logo } from "./Logo";\nexport default () => <Logo />;',
        "B.tsx": OG + 'import { Logo } from "./Logo";\nnew ImageResponse(<Logo />);',
    },
}


@pytest.mark.parametrize("files", CASES.values(), ids=CASES)
def test_the_medium_follows_from_imports_and_uses(repo, files):
    project = project_of(repo, files)
    marks = [(path, mark) for path, text in files.items() for mark in re.finditer('"(PAGE|EMAIL|PDF|IMAGE)"', text)]
    found = [(path, mark.start(), medium_at(SourceFile(project, path), mark.start()).name) for path, mark in marks]
    assert found == [(path, mark.start(), mark[1]) for path, mark in marks]


def test_only_what_is_drawn_into_a_picture_is_exempt(repo):
    page = 'export default () => <img src="a" />; /* ! img-alt */'
    check(repo, {"A.tsx": f'{OG}export const GET = () => new ImageResponse(<img src="a" />);\n{page}'})


def test_an_email_is_audited_for_accessibility_but_not_design(repo):
    repo.write(TAILWIND | {"A.tsx": MAIL + 'export default () => <Html><img className="p-[3px]" /></Html>;'})
    assert places(run(repo, only=("a11y", "design"))) == ["A.tsx:2 img-alt"]


def test_putting_a_picture_s_component_on_a_page_is_blamed(repo):
    card = 'export const Card = () => <img src="a" />;'
    repo.commit({"Card.tsx": card, "og.tsx": OG + 'import { Card } from "./Card";\nnew ImageResponse(<Card />);'})
    result = staged(repo, {"Page.tsx": 'import { Card } from "./Card";\nexport const Page = () => <Card />;'})
    assert (places(result), result.findings[0].cause) == (["Card.tsx:1 img-alt"], "Page.tsx")
