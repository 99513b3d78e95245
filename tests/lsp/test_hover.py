from tests.support.marked import TAILWIND

UI = """
export const Button = ({ label, ...rest }) => <button aria-label={label} {...rest}><svg /></button>;
export const Field = ({ label }) => <div><label><span>{label}</span><input /></label></div>;
export const Logo = () => <img src="a" alt="Acme" />;
"""
PAGE = """import { Button, Field, Logo } from "./ui";
import { Chart } from "charts";
export const Page = ({ name }) => <main>
  😀<Button label="Close ```" /><Button /><Field label="Email" /><p><Logo /></p><Chart />
  <p className="hover:bg-card/50 text-brand -mt-2 rounded-lg flex" style={{ color: "var(--ink)" }}>text-brand!</p>
</main>;
"""
THEME = """@theme { --color-card: var(--card); }
:root { --card: #fff; --ink: #111; }
.dark { --card: #000; --ink: #eee; }
"""


def test_a_component_shows_its_element_role_and_name(repo, editing):
    repo.commit({"src/ui.tsx": UI})
    editing.type("src/Page.tsx", PAGE)
    shown = {
        words: editing.hover("src/Page.tsx", words) for words in ("😀<B", "/><Button", "<Field", "<Logo", "<Chart")
    }
    assert shown == {
        "😀<B": ["<Button> renders", '  <button>  role button, name "Close ```"'],
        "/><Button": ["<Button> renders", "  <button>  role button, no name"],
        "<Field": ["<Field> renders", "  <div>", '    <input>  role textbox, name "Email"'],
        "<Logo": ["<Logo> renders", '  <img>  role img, name "Acme"'],
        "<Chart": ["<Chart> renders", "  <Chart>  which gate cannot see into"],
    }
    assert editing.hover("src/Page.tsx", "<main") is None


def test_a_name_that_depends_on_the_run_is_shown_in_its_pieces(repo, editing):
    repo.commit({"src/ui.tsx": UI})
    buttons = '<Button label={old ? "Update" : "Add"} /><p><Button>Delete {item}</Button></p>'
    editing.type("src/ui.tsx", UI.replace("<svg />", "{rest.children}"))
    editing.type("src/Page.tsx", f'import {{ Button }} from "./ui";\nconst Page = ({{ old, item }}) => <>{buttons}</>;')
    shown = [editing.hover("src/Page.tsx", words)[1].partition(", ")[2] for words in ("<><B", "<p><B")]
    assert shown == ['name from "Update" "Add"', 'name from "Delete" ?']


def test_a_token_shows_its_light_and_dark_values(repo, editing):
    repo.commit(TAILWIND | {"src/index.css": TAILWIND["src/index.css"] + THEME})
    editing.type("src/Page.tsx", PAGE)
    editing.type("src/index.css")
    assert [
        editing.hover("src/Page.tsx", it) for it in ("bg-c", "text-b", "-mt", "rounded", "--i", "flex", ">text")
    ] == [
        ["hover:bg-card/50", "  light  #ffffff80", "  dark   #00000080"],
        ["text-brand", "  #1e3a8a"],
        ["-mt-2", "  -8px"],
        ["rounded-lg", "  0.5rem"],
        ["--ink", "  light  #111111", "  dark   #eeeeee"],
        None,
        None,
    ]
    assert editing.hover("src/index.css", "var(--c") == ["--card", "  light  #ffffff", "  dark   #000000"]


def test_a_theme_objects_property_and_a_librarys_token(repo, editing):
    repo.commit(
        {
            "package.json": '{"dependencies": {"@mui/material": "^7.0.0", "styled-components": "^6.0.0"}}',
            "src/theme.ts": 'export const light = { ink: "#111" }, dark = { ink: "#eee" };',
        }
    )
    editing.type(
        "src/a.tsx", 'const a = (props) => props.theme.ink;\nconst b = <Box sx={{ color: "primary.main" }} />;'
    )
    assert editing.hover("src/a.tsx", ".ink") == ["props.theme.ink", "  light  #111111", "  dark   #eeeeee"]
    assert editing.hover("src/a.tsx", "primary")[1].endswith("#1976d2")
