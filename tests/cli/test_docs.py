CARD = "/** A card, as in <b>. */\nexport const Card = (props: { title: string }) => <section />\n"


def names(repo, folder="pages"):
    return sorted(file.name for file in (repo.root / folder).iterdir())


def test_markdown_and_mdx_go_to_stdout(repo):
    repo.write({"Card.tsx": CARD, "App.tsx": 'import { Card } from "./Card"\n<Card title="a" />'})
    page = repo.gate("docs", "Card.tsx").stdout
    assert page.startswith("# Card\n\nA card, as in &lt;b>.\n\nExported by `Card.tsx`.\nRenders `<section>`.\n")
    assert "| `title` | `string` |  | yes |  |" in page and "1 use: `App.tsx:2`." in page
    assert repo.gate("docs", "--template", "mdx").stdout.startswith('---\ntitle: "Card"\n')


def test_check_follows_the_source_and_pages_come_and_go(repo):
    settings = '[docs]\npaths = ["ui"]\nout = "pages"'
    repo.write({"ui/Card.tsx": CARD, "App.tsx": CARD, "gate.toml": settings, "pages/notes.md": "Mine"})
    assert repo.gate("docs").returncode == 0
    page = repo.root / "pages/Card.md"
    page.write_bytes(page.read_bytes().replace(b"\n", b"\r\n"))
    assert repo.gate("docs", "--check", cwd="ui").returncode == 0
    repo.write({"ui/Card.tsx": CARD.replace("Card", "Tile")})
    done = repo.gate("docs", "--check")
    assert done.returncode == 1 and "Card.md is left over" in done.stdout and "Tile.md is missing" in done.stdout
    assert names(repo) == ["Card.md", "notes.md"]
    repo.gate("docs")
    assert names(repo) == ["Tile.md", "notes.md"]


def test_nobodys_work_is_overwritten_or_removed(repo):
    repo.write({"Card.tsx": CARD, "mine/Card.md": "Mine"})
    done = repo.gate("docs", "--out", "mine")
    assert done.returncode == 2 and "not written by gate" in done.stderr
    assert (repo.root / "mine/Card.md").read_text() == "Mine"
    repo.gate("docs", "--out", "pages")
    edited = (repo.root / "pages/Card.md").read_text() + "My notes"
    repo.write({"pages/Card.md": edited})
    assert "was edited" in repo.gate("docs", "--out", "pages").stderr
    repo.write({"Card.tsx": CARD.replace("Card", "Tile")})
    repo.gate("docs", "--out", "pages")
    assert (repo.root / "pages/Card.md").read_text() == edited


def test_namesakes_get_a_page_each_also_in_a_partial_run(repo):
    repo.write({"a/Card.tsx": CARD, "b/Card.tsx": CARD})
    repo.gate("docs", "--out", "pages")
    assert len(names(repo)) == 2
    assert repo.gate("docs", "a", "--out", "pages", "--check").returncode == 0


def test_a_teams_template_can_extend_a_built_in_one(repo):
    template = '{% extends "markdown" %}{% block heading %}{% include "top.jinja" %}{% endblock %}'
    settings = '[docs]\ntemplate = "site/page.mdx.jinja"\nout = "pages"'
    repo.write(
        {"Card.tsx": CARD, "site/page.mdx.jinja": template, "site/top.jinja": "= {{ name }}", "gate.toml": settings}
    )
    repo.gate("docs")
    assert (repo.root / "pages/Card.mdx").read_text().startswith("= Card\nA card")


def test_a_repository_cannot_reach_outside_its_pages(repo):
    repo.write({"Card.tsx": CARD, ".env": "KEY=1"})
    for files, cause in [
        ({"gate.toml": '[docs]\ntemplate = "a.jinja"', "a.jinja": "{{ name.__class__.__mro__ }}"}, "unsafe"),
        ({"a.jinja": '{% include ".env" %}'}, "only .jinja files"),
        ({"a.jinja": "\n{% if %}"}, "line 2"),
        ({"gate.toml": '[docs]\nout = "../pages"'}, "folder of the work tree"),
    ]:
        repo.write(files)
        done = repo.gate("docs")
        assert (done.returncode, done.stdout) == (2, "") and cause in done.stderr
