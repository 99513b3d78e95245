"""Findings depend on data flow alone: not on names, not on sizes, and not on what rendering passes over."""

import os
import shutil

import pytest
from hypothesis import Phase, given, settings, strategies

from gate.core.cache import Cache
from gate.core.config import Config
from gate.project.dom import reach
from gate.project.dom.element import Element, top_of
from gate.project.dom.trees import render_component
from gate.project.project import Project
from gate.vcs.git import Repository
from gate.vcs.snapshot import Snapshot
from tests.project.test_render import CASES, ICON
from tests.support.component_chains import InMemory, other_names, plain_names, projects
from tests.support.full_expansion import full_expansion
from tests.support.marked import check, run
from tests.support.repo import FIXTURES, Repo

seeded = settings(
    max_examples=int(os.environ.get("EXAMPLES", 40)),
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.generate],
)


@pytest.fixture(scope="module")
def audits(tmp_path_factory):
    with InMemory(Repo(tmp_path_factory.mktemp("repo"))) as in_memory:
        yield in_memory


@seeded
@given(projects(), strategies.data())
def test_renaming_every_identifier_and_file_changes_nothing(audits, files, data):
    assert audits.findings(files, data.draw(other_names(files))) == audits.findings(files, plain_names(files))


@seeded
@given(projects(), strategies.sampled_from([1, 15, 60]))
def test_padding_with_inert_markup_changes_nothing(audits, files, count):
    names = plain_names(files)
    assert audits.findings(files, names, '<div className="h-2"><br /></div>' * count) == audits.findings(files, names)


@seeded
@given(projects())
def test_the_full_expansion_finds_the_same(audits, files):
    found = audits.findings(files, plain_names(files))
    with full_expansion():
        assert audits.findings(files, plain_names(files)) == found


def test_the_full_expansion_finds_the_same_in_the_fixtures(repo):
    repo.write({f"render/{index}.tsx": ICON + source for index, source in enumerate(CASES.values())})
    for case in (FIXTURES / "rules").glob("a11y-*"):
        shutil.copytree(case, repo.root / case.name)
    found = run(repo).findings
    with full_expansion():
        assert run(repo).findings == found != []


def test_a_label_that_a_prop_takes_away_is_missed_by_a_control_that_no_prop_reaches(repo):
    source = """import { useId } from "react";
        const Caption = (props) => <label {...props} />;
        const Input = ({ code }) => <div><input id={code} /></div>;
        function Field({ words }) {
          const id = useId();
          return <div>{words && <Caption htmlFor={id}>{words}</Caption>}<p><Input code={id} /></p></div>;
        }
        const Row = ({ heading }) => <li><Field words={heading} /></li>;
        export const Page = () => (<ul>
          <Row heading="Name" />
          <Row /> {/* ! form-label */}
        </ul>);"""
    check(repo, source)


def test_a_label_is_found_however_deep_it_is(repo):
    levels = "".join(f"const L{n} = () => <div><L{n + 1} /></div>;\n" for n in range(25))
    page = 'const L25 = () => <label htmlFor="a">Name</label>; export const Page = () => <><L0 /><input id="a" /></>;'
    check(repo, levels + page)


def test_wrappers_with_two_branches_do_not_multiply_the_work(repo):
    source = f"""const Either = ({{ children }}) => (window.pick() ? <div>{{children}}</div> : <p>{{children}}</p>);
        export const Page = () => {"<Either>" * 25}<button>Go</button>{"</Either>" * 25};"""
    check(repo, source)


@pytest.mark.parametrize(
    "inside", ["{children}", "{content}", "<p>{content}<Box>{children}</Box></p>", "{draw(children)}", "{draw()}"]
)
def test_the_search_for_a_calls_children_finds_what_a_whole_walk_does(repo, inside):
    empty = Snapshot(Repository(repo.root), "overlay")
    for children in ("", "<b />", "<Box />", "{on && <Box><b /></Box>}", "{made}"):
        source = f"""const Box = ({{ children }}) => <div>{{children}}</div>;
            const Panel = ({{ children, content, draw }}) => <section>{inside}</section>;
            export function Page({{ on }}) {{
              const made = <Box />;
              return <Panel content={{<Box>{{made}}</Box>}} draw={{(it) => <Box>{{it}}</Box>}}>{children}</Panel>;
            }}"""
        project = Project(empty.with_overlay({"a.tsx": source.encode()}), Config(), Cache(None))
        (panel,) = top_of(render_component(project, "a.tsx", 2))
        call = panel.trail[0]
        starts = [node.start for node in reach.inside(panel) if isinstance(node, Element)]
        assert reach.holds_children_of(panel, call) == any(call.jsx.end <= start < call.jsx.close for start in starts)


@pytest.mark.parametrize("tag", ['href ? "a" : "div"', '!href ? "div" : "a"', 'window.pick() ? "div" : "a"'])
def test_each_tag_that_a_component_itself_puts_around_its_markup_counts(repo, tag):
    source = f"""export function Card({{ href }}) {{
          const Frame = {tag};
          return (<Frame href="/card">
            <button>Edit</button> {{/* ! nested-interactive */}}
          </Frame>);
        }}"""
    check(repo, source)


def test_what_is_in_a_popup_serves_nothing_on_the_page(repo):
    source = """import { createPortal } from "react-dom";
        const Popup = ({ children }) => createPortal(children, document.body);
        const Either = ({ children }) => (window.pick() ? <Popup>{children}</Popup> : <p>{children}</p>);
        export const Page = () => (<main>
          <input id="town" /> {/* ! form-label */}
          <Popup><label htmlFor="town">Town</label><input id="town" /></Popup>
          <Either><label htmlFor="street">Street</label><input id="street" /></Either>
          <div onClick={() => window.open()}> {/* ! click-handler */}
            Row <Popup><a href="/help">Help</a></Popup>
          </div>
        </main>);"""
    check(repo, source)


def test_a_generated_id_is_looked_for_only_below_the_component_that_made_it(repo):
    source = """import { useId } from "react";
        const Far = () => <div><label htmlFor={window.pick()}>Other</label></div>;
        const Aside = () => <aside><Far /></aside>;
        const Caption = ({ to }) => <b><label htmlFor={to}>Name</label></b>;
        function Field({ words }) {
          const id = useId();
          return <p>{words && <Caption to={id} />}<input id={id} /></p>;
        }
        export const Page = () => (<main>
          <Aside />
          <Field words="Name" />
          <Field /> {/* ! form-label */}
        </main>);"""
    check(repo, source)
