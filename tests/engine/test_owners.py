import pytest

from gate.engine.owners import owners_of
from gate.vcs.snapshot import Snapshot

GITHUB = """\ufeff# Everything else.\r
*                 @all\r
*.css             @design ann@example.com # and @nobody
/src/app/[id]/    @routes
src/top/*         @top
cart              @shop
/src/cart/free.tsx
My\\ Files/**      @files
"""
GITLAB = """* @all
[Web][2] @web
src/
src/admin/ @admin
!src/old/
^[Styles] @design
*.css
"""


def owners(files, path):
    snapshot = Snapshot(None, "overlay").with_overlay({name: text.encode() for name, text in files.items()})
    return owners_of(snapshot, [path])


@pytest.mark.parametrize(
    ("text", "path", "expected"),
    [
        (GITHUB, "src/a.tsx", ["@all"]),
        (GITHUB, "src/deep/a.css", ["@design", "ann@example.com"]),
        (GITHUB, "src/app/[id]/edit/page.tsx", ["@routes"]),
        (GITHUB, "src/app/i/page.tsx", ["@all"]),
        (GITHUB, "src/top/a.tsx", ["@top"]),
        (GITHUB, "src/top/deep/a.tsx", ["@all"]),
        (GITHUB, "lib/src/top/a.tsx", ["@all"]),
        (GITHUB, "src/cart/a.css", ["@shop"]),
        (GITHUB, "src/cart/free.tsx", []),
        (GITHUB, "My Files/a/b.tsx", ["@files"]),
        (GITLAB, "src/a.css", ["@all", "@web", "@design"]),
        (GITLAB, "src/admin/a.tsx", ["@all", "@admin"]),
        (GITLAB, "src/old/a.tsx", ["@all"]),
    ],
)
def test_the_last_match_of_each_section_owns_a_file(text, path, expected):
    assert owners({"CODEOWNERS": text}, path) == {path: expected}


def test_the_first_file_holds():
    assert owners({"docs/CODEOWNERS": "* @b", ".github/CODEOWNERS": "* @a"}, "x") == {"x": ["@a"]}
    assert owners({"src/CODEOWNERS": "* @a"}, "x") is None
