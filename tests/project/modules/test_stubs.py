import json

import pytest

from gate.project.project import Project
from tests.support.marked import check, places, run, staged

KIT = """import { createContext, useContext, useId } from "react";
import { nameWith, Slot, Unknown } from "gate/stub";
const Id = createContext(undefined);
export const Field = ({ label, children }) => {
  const id = useId();
  return <Id.Provider value={id}><label htmlFor={id}>{label}</label>{children}</Id.Provider>;
};
export const Input = () => <input id={useContext(Id)} {...nameWith("Put it in a Field.")} />;
export const Button = ({ asChild, ...props }) => (asChild ? <Slot {...props} /> : <button {...props} />);
export const Clearable = (props) => <div><input {...props} /><button><svg /></button></div>;
export const Chart = (props) => <Unknown {...props} />;
"""
STUB = {".gate/stubs/@acme/kit.tsx": KIT}
IMPORTS = 'import { Button, Chart, Clearable, Field, Input, Other } from "@acme/kit";\n'


def page(markup, imports=IMPORTS):
    return {"src/Page.tsx": f"{imports}export const Page = () => (<form>\n{markup}\n</form>);"}


def test_a_teams_stub_is_rendered_and_not_audited(repo):
    markup = """<Field label="Name"><Input /></Field>
        <Input /> {/* ! form-label */}
        <Button asChild><a href="/"><svg /></a></Button> {/* ! link-name */}
        <Button><Chart /></Button>
        <Button><Other /></Button>"""
    field, _ = check(repo, STUB | page(markup))
    assert (field.fix, field.trail) == ("Put it in a Field.", ())


def test_a_prop_is_given_if_it_is_written_and_not_known_to_be_off(repo):
    stub = """import { isGiven } from "gate/stub";
        export const Go = (props) => (isGiven(props, "href") ? <a {...props} /> : <button {...props} />);"""
    markup = """<Go href={window.next} /> {/* ! link-name */}
        <Go href={undefined} /> {/* ! button-name */}
        <Go href={false} /> {/* ! button-name */}
        <Go /> {/* ! button-name */}"""
    check(repo, {".gate/stubs/kit.tsx": stub} | page(markup, 'import { Go } from "kit";\n'))


def test_props_that_a_stub_may_hand_to_a_render_function_stay_known(repo):
    stub = "export const Go = ({ render, ...props }) => (render ? render(props) : <button {...props} />);"
    markup = "<Go><svg /></Go> {/* ! button-name */}"
    check(repo, {".gate/stubs/kit.tsx": stub} | page(markup, 'import { Go } from "kit";\n'))


def test_a_stubs_function_changes_only_what_it_is_seen_to(repo):
    stub = """export const merge = (own, given) => ({ ...own, ...given });
        export const fill = (props) => { props.title = "Go"; };"""
    imports = """import { fill, merge } from "kit";
        const Merged = (props) => <button {...merge({ type: "button" }, props)} />;
        const Filled = (props) => { fill(props); return <button {...props} />; };\n"""
    check(repo, {".gate/stubs/kit.tsx": stub} | page("<Merged /> {/* ! button-name */}\n<Filled />", imports))


def test_a_trail_ends_at_the_call(repo):
    wrapper = {"src/ui.tsx": IMPORTS + "export const Go = (props) => <Button {...props} />;"}
    (finding,) = check(repo, STUB | wrapper | page("<Go /> {/* ! button-name */}", 'import { Go } from "./ui";\n'))
    assert [(note.text, note.path) for note in finding.trail] == [("becomes <button> through <Button>", "src/ui.tsx")]


def test_a_defect_that_no_caller_can_mend_is_not_reported(repo):
    check(repo, STUB | page('<Clearable aria-label="Find" />\n<Clearable /> {/* ! form-label */}'))


def test_a_context_has_its_default_only_where_no_caller_provides_it(repo):
    email = {"src/Email.tsx": IMPORTS + "export const Email = () => <section><Input /></section>;"}
    imports = IMPORTS + 'import { Email } from "./Email";\n'
    check(repo, STUB | email | page('<Field label="Email"><Email /></Field>', imports))
    repo.write(page("<Email />", imports))
    assert places(run(repo)) == ["src/Email.tsx:2 form-label"]


def test_an_edit_of_a_stub_is_blamed_for_what_it_breaks(repo):
    repo.commit(STUB | page('<Button title="Go" />'))
    (finding,) = staged(
        repo, {".gate/stubs/@acme/kit.tsx": KIT.replace("<button {...props}", "<button id={props.id}")}
    ).findings
    assert (finding.path, finding.cause) == ("src/Page.tsx", ".gate/stubs/@acme/kit.tsx")


@pytest.mark.parametrize(
    ("wanted", "rule"), [("^1.2.0", "img-alt"), ("~2.0.0", "img-alt"), ("3.1.0", "button-name"), ("*", "button-name")]
)
def test_the_nearest_package_json_chooses_the_major_version(repo, wanted, rule):
    files = {
        ".gate/stubs/kit@2.tsx": "export const Thing = (props) => <img {...props} />;",
        ".gate/stubs/kit.tsx": "export const Thing = (props) => <button {...props} />;",
        "package.json": json.dumps({"dependencies": {"kit": "^9.0.0"}}),
        "src/package.json": json.dumps({"dependencies": {"kit": wanted}}),
    }
    check(repo, files | page(f"<Thing /> {{/* ! {rule} */}}", 'import Thing from "kit/Thing";\n'))


@pytest.mark.parametrize(
    ("wanted", "name", "catalog"),
    [
        ("catalog:", "pnpm-workspace.yaml", "catalog:\n  kit: 2.10"),
        ("catalog:old", "pnpm-workspace.yaml", "catalog:\n  kit: ^3.0.0\ncatalogs:\n  old:\n    kit: ^2.0.0"),
        ("catalog:", ".yarnrc.yml", "\ufeffcatalog:\r\n  kit: ^2.0.0\r\n"),
        ("catalog:default", "package.json", '{"workspaces": {"catalog": {"kit": "^2.0.0", "other": 1}}}'),
    ],
)
def test_a_catalog_gives_the_major_version(repo, wanted, name, catalog):
    files = {
        ".gate/stubs/kit@2.tsx": "export const Thing = (props) => <hr {...props} />;",
        ".gate/stubs/kit.tsx": "export const Thing = (props) => <button {...props} />;",
        "src/package.json": json.dumps({"dependencies": {"kit": wanted}}),
    }
    repo.commit(files | {name: catalog} | page("<Thing />", 'import { Thing } from "kit";\n'))
    assert places(run(repo)) == []
    (finding,) = staged(repo, {name: catalog.replace("2.", "3.")}).findings
    assert (finding.rule, finding.cause) == ("button-name", name)


def test_settings_come_before_a_teams_stub_and_that_before_gates_own(repo):
    files = {
        "gate.toml": '[[components]]\npackage = "react-bootstrap"\nname = "Form.Group"\ntag = "img"',
        ".gate/stubs/react-bootstrap.tsx": 'import { Button as Base } from "react-bootstrap";\n'
        'export const Button = (props) => <Base title="Go" {...props} />;',
    }
    markup = "<Button />\n<Form.Group /> {/* ! img-alt */}\n<Form.Control /> {/* ! form-label */}"
    check(repo, files | page(markup, 'import { Button, Form } from "react-bootstrap";\n'))


def test_only_the_stubs_that_are_rendered_are_loaded(repo, monkeypatch):
    loaded, parts = set(), Project.parts
    monkeypatch.setattr(Project, "parts", lambda self, path: loaded.add(path) or parts(self, path))
    check(repo, page("<Button>Go</Button>", 'import { Button } from "react-bootstrap";\nimport { Tag } from "antd";\n'))
    assert "<gate>/react-bootstrap.tsx" in loaded and not any("antd" in path or "mui" in path for path in loaded)


def test_a_constant_that_a_stub_hands_to_a_factory_stays_known(repo):
    stub = """const OWN = { type: "search" };
        const field = (own) => (props) => <input {...own} {...props} />;
        export const Input = Object.assign(field(OWN), { Other: field() });"""
    check(repo, dict.fromkeys(STUB, stub) | page("<Input /> {/* ! form-label */}"))


def test_a_stub_can_tell_a_fragment_from_another_child(repo):
    stub = """import { isFragment } from "gate/stub";
        export const Button = ({ children }) => <button>{isFragment(children) ? null : children}</button>;"""
    markup = "<Button><>Go</></Button> {/* ! button-name */}\n<Button><b>Go</b></Button>"
    check(repo, dict.fromkeys(STUB, stub) | page(markup))


def test_a_name_that_a_prop_gives_through_an_id_is_the_callers_to_give(repo):
    stub = """import { useId } from "react";
        export const Chart = ({ title }) => {
          const id = useId();
          return <div role="dialog" aria-labelledby={title && id}><p id={id}>{title}</p></div>;
        };"""
    check(repo, dict.fromkeys(STUB, stub) | page('<Chart title="Sales" />\n<Chart /> {/* ! dialog-name */}'))
