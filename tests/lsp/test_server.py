from tests.support.language_client import LanguageClient
from tests.support.marked import TAILWIND

WATCHES = {"workspace": {"didChangeWatchedFiles": {"dynamicRegistration": True}}}
PAGE = 'import { Photo } from "./ui";\n// \u2028\nexport const Page = () => <p title="😀"><Photo src="a" /></p>;\n'


def test_a_session_with_the_real_server(repo):
    page = "src/[é] page.tsx"
    repo.commit(TAILWIND | {"src/ui.tsx": 'export const Photo = (props) => <img alt="" {...props} />;', page: PAGE})
    with LanguageClient(repo.root, WATCHES) as client:
        document = {"uri": client.uri(page)}
        assert client.abilities["positionEncoding"] == "utf-16"
        assert client.open(page, PAGE) == []

        repo.write({"src/ui.tsx": "export const Photo = (props) => <img {...props} />;"})
        client.notify("workspace/didChangeWatchedFiles", changes=[{"uri": client.uri("src/ui.tsx"), "type": 2}])
        (found,) = client.diagnostics(page)
        assert (found["code"], found["severity"], found["range"]["start"]) == (
            "img-alt",
            1,
            {"line": 2, "character": 40},
        )
        assert client.received == ["client/registerCapability"]

        shown = client.request("textDocument/hover", textDocument=document, position={"line": 2, "character": 41})
        assert "<img>  role img, no name" in shown["contents"]["value"]
        asked = {"textDocument": document, "range": found["range"], "context": {"diagnostics": [found]}}
        assert client.request("textDocument/codeAction", **asked)[-1]["title"].startswith("Ignore img-alt")

        # No editor tells of a commit.
        repo.commit()
        assert [it["severity"] for it in client.diagnostics(page)] == [4]

        assert len(client.edit(page, PAGE + "(")) == 2
        assert client.request("textDocument/codeAction", **asked) is None
        client.notify("textDocument/didClose", textDocument=document)
        assert client.diagnostics(page) == []
        client.request("shutdown")
        client.notify("exit")
        assert client.process.wait() == 0
