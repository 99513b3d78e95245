"""Rules that need context judge a component where it is rendered."""

import pytest

from gate.engine.audit import in_callers
from tests.support.marked import check, places, run

FIELD = "export const Field = () => <input />;"
USE = 'import { Field } from "./Field";\n'


def test_a_component_that_nothing_renders_is_judged_alone(repo):
    check(repo, {"Field.tsx": f"{FIELD} /* ! form-label */"})


def test_a_caller_may_supply_the_label(repo):
    check(repo, {"Field.tsx": FIELD, "A.tsx": USE + "export const A = () => <label>Name <Field /></label>;"})


def test_the_label_may_be_two_levels_up(repo):
    outer = 'import { A } from "./A";\nexport const B = () => <label>Name <A /></label>;'
    check(repo, {"Field.tsx": FIELD, "A.tsx": USE + "export const A = () => <p><Field /></p>;", "B.tsx": outer})


def test_when_no_caller_does_the_definition_is_at_fault(repo):
    caller = USE + "export const A = () => <div><Field /><Field /></div>;"
    check(repo, {"Field.tsx": f"{FIELD} /* ! form-label */", "A.tsx": caller})


def test_when_some_callers_do_the_others_are_at_fault(repo):
    good = USE + "export const A = () => <label>Name <Field /></label>;"
    bad = USE + "export const B = () => <div><Field /></div>; /* ! form-label */"
    check(repo, {"Field.tsx": FIELD, "A.tsx": good, "B.tsx": bad})


def test_an_id_is_matched_across_components(repo):
    field = 'const Field = () => <input id="name" />;\nexport default memo(Field);\nimport { memo } from "react";'
    page = """import Name from "./Field";
        const Caption = () => <label htmlFor="name">Name</label>;
        export const A = () => <form><Caption /><Name /></form>;"""
    check(repo, {"Field.tsx": field, "A.tsx": page})


def test_a_required_parent_may_come_from_the_caller(repo):
    source = """const Tab = () => <button role="tab">A</button>;
        const Stray = () => <button role="tab">B</button>; /* ! aria-required-parent */
        export const Page = () => <><div role="tablist"><Tab /></div><nav><Stray /></nav></>;"""
    check(repo, source)


def test_an_unknown_sibling_silences_a_reference(repo):
    source = """import { Picker } from "some-kit";
        export const A = () => <><label htmlFor="day">Day</label><Picker name="day" /></>;
        export const B = ({ children }) => <><label htmlFor="day">Day</label>{children}</>;
        export const C = () => <label htmlFor="day">Day</label>; /* ! broken-reference */"""
    check(repo, source)


def test_a_form_is_not_blamed_on_the_page_that_shows_it(repo):
    fields = "".join(f'<div><Caption id="f{n}" /><Input id="f{n}" {{...rest}} /></div>' for n in range(6))
    source = f"""const Caption = ({{ id }}) => <label htmlFor={{id}}>Name</label>;
        const Input = (props) => <input {{...props}} />;
        const Form = ({{ className, ...rest }}) => <form className={{className}}>{fields}</form>;
        export const Page = () => <Form className="wide" />;"""
    check(repo, source)


def test_what_a_caller_passes_in_cannot_label_a_generated_id(repo):
    source = """import { createContext, useContext, useId } from "react";
        const Id = createContext("");
        const Item = ({ children }) => <Id.Provider value={useId()}>{children}</Id.Provider>;
        const Input = (props) => <input id={useContext(Id)} {...props} />;
        const Sheet = ({ trigger }) => <div>{trigger}<Item><Input /></Item></div>; /* ! form-label */
        const Row = ({ label }) => <Item>{label}<Input /></Item>;"""
    check(repo, source)


def test_labels_deep_in_a_long_form_are_found(repo):
    fields = "<Item><Caption /><Input /></Item>" * 30
    source = f"""import {{ createContext, useContext, useId }} from "react";
        const Id = createContext("");
        const Item = ({{ children }}) => <Id.Provider value={{useId()}}><div>{{children}}</div></Id.Provider>;
        const Caption = () => <label htmlFor={{useContext(Id)}}>Name</label>;
        const Input = (props) => <input id={{useContext(Id)}} {{...props}} />;
        const Fields = (props) => <form {{...props}}>{fields.replace("<Input", "<Input {...props.input}")}</form>;
        const Sheet = (props) => <aside><Fields {{...props}} /></aside>;
        export const Page = () => <Sheet className="wide" />;"""
    check(repo, source)


@pytest.mark.parametrize("mender", ["A", "Z"])
def test_one_caller_among_many_decides_the_same_wherever_it_sorts(repo, mender):
    callers = {f"M{n}.tsx": USE + "export const M = () => <div><Field /></div>; /* ! form-label */" for n in range(20)}
    good = USE + "export const A = () => <label>Name <Field /></label>;"
    check(repo, {"Field.tsx": FIELD, f"{mender}.tsx": good, **callers})


def test_a_defect_that_a_caller_leaves_and_no_prop_leads_to_stays_in_the_component(repo):
    source = """const Input = (props) => <input {...props} />;
        const Search = () => <div><Input /></div>; /* ! form-label */
        export const A = () => <label>Find <Search /></label>;
        export const B = () => <nav><Search /></nav>;"""
    check(repo, source)


def test_too_many_uses_to_try_are_reported(repo, monkeypatch):
    monkeypatch.setattr(in_callers, "MAX_TRIALS", 2)
    repo.write({"Field.tsx": FIELD, "A.tsx": USE + "export const A = () => <div><Field /><Field /><Field /></div>;"})
    result = run(repo)
    assert places(result) == ["Field.tsx:1 form-label"]
    assert all("over 2 uses" in entry.reason for entry in result.unchecked) and result.unchecked


def test_markup_from_a_helper_in_another_file_is_blamed_where_it_can_be_mended(repo):
    helpers = """export const picture = (words) => <img alt={words} />;
        export const usePanel = () => ({ panel: <div><img /></div> }); /* ! img-alt */"""
    page = """import { picture, usePanel } from "./helpers";
        export const Card = () => (<main>
          <p>{picture("A lake")}{usePanel().panel}</p>
          <p>{picture()}</p> {/* ! img-alt */}
        </main>);
        export const Page = () => <Card />;"""
    found = check(repo, {"src/helpers.tsx": helpers, "src/Page.tsx": page})[0]
    assert found.message.startswith("<p> renders an image")
    assert [(step.path, step.line) for step in found.trail] == [("src/helpers.tsx", 1)]
