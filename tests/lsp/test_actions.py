import pytest

from gate.lsp.actions import FIX_ALL
from tests.support.marked import TAILWIND

PATH = "src/Page.tsx"
PAGE = """export const Page = () => <main title="😀" className="bg-[#1e3a8a]">
  <p className="p-[16px]" />
  <img src="a" />
</main>;
"""


@pytest.mark.parametrize("saved_as", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")], ids=["LF", "BOM, CRLF"])
def test_a_fix_a_comment_and_all_safe_fixes(repo, editing, saved_as):
    repo.commit(TAILWIND)
    editing.type(PATH, saved_as(PAGE))
    fix, *_, ignoring = editing.actions(PATH, "bg-[")
    assert (fix.is_preferred, fix.diagnostics) == (True, editing.diagnostics[PATH][:1])
    assert ignoring.title == "Ignore hardcoded-color here, with a comment"
    editing.apply(fix)
    assert editing.documents[PATH].text == saved_as(PAGE.replace("[#1e3a8a]", "brand"))

    editing.type(PATH, saved_as(PAGE))
    assert editing.actions(PATH, "bg-[", ["refactor"]) == editing.actions(PATH, "export") == []
    (everything,) = editing.actions(PATH, "export", ["source.fixAll"])
    editing.apply(everything)
    assert (editing.shown(PATH), editing.actions(PATH, "export", [FIX_ALL])) == (["3 img-alt Error"], [])

    editing.apply(editing.actions(PATH, "<img")[-1])
    mended = PAGE.replace("[#1e3a8a]", "brand").replace("[16px]", "4")
    comment = "{/* gate-ignore img-alt: TODO say why */}"
    assert editing.documents[PATH].text == saved_as(mended.replace("<img", f"{comment}\n  <img"))
    assert editing.shown(PATH) == []


def test_a_checked_fix_mends_an_unsaved_defect_and_is_not_among_the_safe_ones(repo, editing):
    repo.commit({"src/ui.tsx": "export const Input = (props) => <input {...props} />;"})
    editing.type(PATH, 'import { Input } from "./ui";\nexport const Page = () => <Input placeholder="Search" />;\n')
    assert (editing.shown(PATH), editing.actions(PATH, "<Input", [FIX_ALL])) == (["2 form-label Error"], [])
    editing.apply(editing.actions(PATH, "<Input")[0])
    assert 'aria-label="Search"' in editing.documents[PATH].text
    assert editing.shown(PATH) == []
