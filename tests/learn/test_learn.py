import re

import pytest

from tests.support.learn import STUB, install
from tests.support.repo import Repo

IMPORTS = 'import * as UI from "@acme/ui"; import Logo from "@acme/ui/Logo";\n'
USED = f"""{IMPORTS}const logo = {{ description: "Acme", margin: 2 }};
export const App = () => <UI.Card tone="calm"><Logo {{...logo}} /><UI.Exits /><UI.Throws /></UI.Card>;"""
SECRET = "sk-ant-dummy-0123456789"
BUTTON = "export const Button = (props) => <button {...props} />;\n"
# None of these is in the repository while it learns.
VERDICTS = {
    "<UI.Button><svg /></UI.Button>": "button-name",
    "<UI.Button>{text}</UI.Button>": "",
    '<UI.Button aria-label="Save"><svg /></UI.Button>': "",
    '<UI.Button href="/a"><svg /></UI.Button>': "link-name",
    '<UI.Button as="div" onClick={() => go()}>Go</UI.Button>': "click-handler",
    '<UI.Button asChild><a href="/a">Go</a></UI.Button>': "",
    '<UI.Button asChild aria-label="Go"><a href="/a"><svg /></a></UI.Button>': "",
    '<UI.Card tone="loud"><button><svg /></button></UI.Card>': "button-name",
    "<UI.Card onClick={() => go()}>Go</UI.Card>": "click-handler",
    '<UI.IconButton icon="bin" />': "button-name",
    '<UI.IconButton aria-label="Dropped" />': "button-name",
    "<UI.IconButton hint={text} />": "",
    "<UI.IconButton {...unknown} />": "",
    "<UI.Toggle />": "",
    '<UI.Toggle spoken="Mute" />': "",
    '<UI.Button untried="Mute" />': "",
    '<UI.Chip compact caption="Red"><svg /></UI.Chip>': "",
    '<UI.Switch inputProps={{ "aria-label": "Dark" }} />': "",
    "<UI.Checkbox />": "form-label",
    "<UI.Checkbox label={text} />": "",
    "<UI.Select />": "form-label",
    "<UI.Field><UI.Select /></UI.Field>": "form-label",
    "<UI.Field><UI.Field.Label>Size</UI.Field.Label><UI.Select /></UI.Field>": "",
    '<UI.Field><UI.Field.Label untried="a">Size</UI.Field.Label><UI.Select /></UI.Field>': "",
    '<UI.Field untried="Size"><UI.Select /></UI.Field>': "",
    "<UI.Menu><UI.Menu.Trigger><svg /></UI.Menu.Trigger></UI.Menu>": "button-name",
    '<UI.Row heading="Volume"><UI.Slider /></UI.Row>': "",
    "<UI.Slider />": "form-label",
    '<label htmlFor="find-input">Find</label><UI.Search id="find" />': "",
    "<UI.Avatar src={face} />": "img-alt",
    '<UI.Text as="label">Size<UI.Select /></UI.Text>': "",
    '<UI.Text as="h2" onClick={() => go()}>Untried</UI.Text>': "",
    "<Logo />": "img-alt",
    "<Logo margin={4} />": "img-alt",
    '<Logo description="Acme" />': "",
}


@pytest.fixture(scope="module")
def learned(tmp_path_factory, kept_toolkit):
    repo = Repo(tmp_path_factory.mktemp("learn") / "repo")
    repo.write({"web/app.jsx": USED})
    install(repo, home="web")
    done = repo.gate("learn", "@acme/ui", env={"ANTHROPIC_API_KEY": SECRET})
    assert done.returncode == 0, done.stderr
    return repo, done


def test_it_changes_only_the_stub_and_says_what_it_left_unknown(learned):
    repo, done = learned
    assert repo.git("status", "--porcelain", "-uall") == f"?? {STUB}"
    assert "Exits is left unknown: it ends the process" in done.stdout
    assert "Throws is left unknown: it throws: no licence in undefined" in done.stdout
    assert "gate: loading @acme/ui 2.1.0" in done.stderr


def test_audits_then_see_into_the_package_with_no_node_modules(learned, repo):
    cases = "".join(f"export const Case{n} = () => <main>{jsx}</main>;\n" for n, jsx in enumerate(VERDICTS))
    repo.commit({STUB: (learned[0].root / STUB).read_text(), "cases.jsx": IMPORTS + cases})
    found = {it["line"] - 2: it for it in repo.report("--all", "--only", "a11y")["findings"]}
    assert {jsx: found[n]["rule"] if n in found else "" for n, jsx in enumerate(VERDICTS)} == VERDICTS
    assert found[list(VERDICTS).index('<UI.IconButton icon="bin" />')]["fix"] == 'Add hint="…".'


def test_what_it_learned_passes_the_check(learned):
    done = learned[0].gate("learn", "--check", "@acme/ui")
    assert done.returncode == 0, done.stdout + done.stderr
    assert re.search(r"differs from @acme/ui 2.1.0 in 0 of \d\d\d uses", done.stdout)


def test_the_check_finds_a_false_block_in_a_written_stub(repo):
    install(repo, "export const Button = ({ label, children }) => <button aria-label={label}>{children}</button>;")
    repo.commit({STUB: "export const Button = ({ children }) => <button>{children}</button>;\n"})
    done = repo.gate("learn", "--check", "@acme/ui")
    assert done.returncode == 1
    assert re.search(r'<Button label="Some text">.*: gate reports `button-name`', done.stdout)
    assert repo.git("status", "--porcelain") == ""


def test_learning_again_keeps_an_edit_and_adds_the_rest_on_an_older_react(repo):
    install(repo, BUTTON, react="libraries/oldest")
    assert repo.gate("learn", "@acme/ui").returncode == 0
    repo.write({STUB: (repo.root / STUB).read_text().replace("<button", '<button title="Ours"')})
    install(repo, BUTTON + "export const Picture = (props) => <img {...props} />;")
    done = repo.gate("learn", "@acme/ui")
    assert "Kept as you have them: Button." in done.stdout
    repo.write({"a.jsx": 'import { Button, Picture } from "@acme/ui";\nconst A = () => <p><Button /><Picture /></p>;'})
    assert repo.findings("--all", "--only", "a11y") == ["a.jsx:2 img-alt"]


def test_it_survives_a_component_that_hangs(repo):
    install(repo, "export const Hangs = () => { for (;;); };\n" + BUTTON)
    done = repo.gate("learn", "@acme/ui")
    assert "Hangs is left unknown: it hangs" in done.stdout
    assert "Learned 1 of 2" in done.stdout


def test_what_is_left_at_the_time_limit_stays_unknown(repo):
    slow = "() => { for (const end = Date.now() + 100; Date.now() < end; ); return <hr />; }"
    install(repo, BUTTON + f"export const Slow = {slow};")
    repo.write({"a.jsx": 'import { Button } from "@acme/ui";\n<Button />;'})
    done = repo.gate("learn", "@acme/ui", "--timeout", "2")
    assert "run `gate learn @acme/ui --timeout 6`" in done.stdout
    assert "Slow" not in ((repo.root / STUB).read_text() if done.returncode == 0 else "")


def test_errors_name_what_mends_them(repo):
    repo.commit({"pnpm-lock.yaml": ""})
    assert "Check its name, and run `pnpm install`" in repo.gate("learn", "@acme/ui").stderr
    assert "is not the name of a package" in repo.gate("learn", "../ui").stderr
    install(repo, 'throw new Error("needs a browser");')
    assert "`gate learn @acme/ui` drafts it" in repo.gate("learn", "--check", "@acme/ui").stderr
    repo.write({"a.jsx": 'import { Button } from "@acme/ui";\n<Button />;'})
    done = repo.gate("learn", "@acme/ui")
    assert (done.returncode, "needs a browser" in done.stderr, (repo.root / STUB).exists()) == (2, True, False)
