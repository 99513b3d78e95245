import pytest

from gate.project.evaluate import frame
from gate.project.render import renderer
from tests.support.marked import check, places, run

ICON = 'import { X } from "lucide-react";\n'

CASES = {
    "defaults, renames and rest": """
        const Pic = ({ alt: text = "", ...rest }) => <img alt={text} {...rest} />;
        const Bare = ({ alt, ...rest }) => <img {...rest} />;
        export const Page = () => (<>
          <Pic src="a" />
          <Bare src="a" alt="Dropped" /> {/* ! img-alt */}
        </>);""",
    "spread order": """
        const Late = (props) => <button {...props} aria-label={undefined} />;
        const Early = (props) => <button aria-label="Close" {...props} />;
        const shared = { "aria-label": "Shut" };
        export const Page = () => (<>
          <Late aria-label="Close" /> {/* ! button-name */}
          <Early />
          <Early aria-label="" /> {/* ! button-name */}
          <button {...shared} />
          <button {...{ id: "a" }} /> {/* ! button-name */}
        </>);""",
    "forwardRef, memo and classes": """
        import React, { forwardRef, memo } from "react";
        const A = memo(forwardRef(function A(props, ref) { return <button ref={ref} {...props} />; }));
        class B extends React.Component {
          static defaultProps = { label: "Close" };
          content() { return this.props.label; }
          render() { return <button>{this.content()}</button>; }
        }
        function C({ label }) { return <button aria-label={label} />; }
        C.defaultProps = { label: "Close" };
        export const Page = () => (<>
          <A><X /></A> {/* ! button-name */}
          <B />
          <B label="" /> {/* ! button-name */}
          <C />
        </>);""",
    "elements and components as props": """
        const A = ({ icon, text }) => <button>{icon}{text && <span>{text}</span>}</button>;
        const B = ({ icon: Icon, label }) => <button aria-label={label}><Icon /></button>;
        const C = ({ render }) => <button>{render({ size: 2 })}</button>;
        export const Page = ({ text }) => (<>
          <A icon={<X />} /> {/* ! button-name */}
          <A icon={<X />} text={text} />
          <B icon={X} /> {/* ! button-name */}
          <B icon={X} label="Close" />
          <C render={({ size }) => <X size={size} />} /> {/* ! button-name */}
          <C render={() => "Close"} />
        </>);""",
    "conditions and lists": """
        const links = [{ icon: X, href: "/a" }, { icon: X, href: "/b" }];
        const icons = { open: X, shut: X };
        export function Page({ isOpen, rows, kind }) {
          const Icon = icons[kind];
          return (<>
            <button>{isOpen ? <X /> : <X />}</button> {/* ! button-name */}
            <button>{isOpen ? <X /> : "Open"}</button>
            <button><Icon /></button> {/* ! button-name */}
            {links.map((link) => <a href={link.href}><link.icon /></a>)} {/* ! link-name */}
            {rows.map((row) => <a href={row.href}><row.icon /></a>)}
            {rows.filter(Boolean).map((row) => <img src={row.src} />)} {/* ! img-alt */}
          </>);
        }""",
    "long lists and tables": f"""
        const links = [{"{ icon: X }," * 30}];
        const icons = {{ {", ".join(f"i{n}: X" for n in range(30))} }};
        export function Page({{ kind }}) {{
          const Icon = icons[kind];
          return (<>
            <button><Icon /></button> {{/* ! button-name */}}
            {{links.map((link) => <a href="/"><link.icon /></a>)}} {{/* ! link-name */}}
          </>);
        }}""",
    "a literal is no instance of a class": """
        const Card = ({ of }) => (of instanceof User ? <h2>{of.name}</h2> : null);
        export const Page = () => <Card of={{ id: 1 }} />;""",
    "statements": """
        function A({ kind, label }) {
          let content = <X />;
          if (label) content = label;
          switch (kind) {
            case "text":
            case "word":
              return <button>Text</button>;
            default:
              return <button>{content}</button>;
          }
        }
        function B({ rows }) {
          const parts = [<X />];
          rows.forEach((row) => parts.push(row.name));
          let last;
          for (const row of rows) last = row.name;
          let found = null;
          rows.forEach((row) => { found = row.name; });
          return <><button>{parts}</button><button>{last}</button><button>{found}</button></>;
        }
        export const Page = () => (<>
          <A kind="word" />
          <A kind="icon" label="Close" />
          <A kind="icon" /> {/* ! button-name */}
        </>);""",
    "a changing tag": """
        const Box = ({ as: Tag = "div", ...rest }) => <Tag {...rest} />;
        const Item = ({ href, ...rest }) => (href ? <a href={href} {...rest} /> : <div {...rest} />);
        export const Page = ({ go, href }) => (<>
          <Box onClick={go}>Go</Box> {/* ! click-handler */}
          <Box as="button" onClick={go}>Go</Box>
          <Item onClick={go}>Go</Item> {/* ! click-handler */}
          <Item href="/" onClick={go}>Go</Item>
          <Item href={href} onClick={go}>Go</Item>
        </>);""",
    "styled components": """
        import styled from "styled-components";
        import emotion from "@emotion/styled";
        const Close = styled.button.attrs({ "aria-label": "Close" })``;
        const Named = styled.button.attrs((props) => ({ title: props.hint }))<{ hint?: string }>``;
        const Tile = styled.div<Props<string>>`color: inherit;`;
        const Big = styled(Tile)``;
        const Photo = emotion("img")({ width: 4 });
        const Upload = styled.input`display: none;`;
        export const Page = ({ go }) => (<>
          <Close><X /></Close>
          <Named hint="Close"><X /></Named>
          <Named><X /></Named> {/* ! button-name */}
          <Big onClick={go}>Go</Big> {/* ! click-handler */}
          <Big as="button" onClick={go}>Go</Big>
          <Photo src="a" /> {/* ! img-alt */}
          <Upload type="file" />
        </>);""",
    "compound components and clones": """
        import { cloneElement } from "react";
        const Root = (props) => <div {...props} />;
        const Menu = Object.assign(Root, { Button: (props) => <button {...props} /> });
        Root.Picture = (props) => <img {...props} />;
        const Hint = ({ label, children }) => cloneElement(children, { "aria-label": label });
        export const Page = () => (<Menu>
          <Menu.Button><X /></Menu.Button> {/* ! button-name */}
          <Root.Picture /> {/* ! img-alt */}
          <Hint label="Close"><button><X /></button></Hint>
        </Menu>);""",
    "a component's own defect is reported once": """
        function Close({ onClose }) {
          return <button onClick={onClose}><X /></button>; /* ! button-name */
        }
        const Sheet = (props) => <aside><Close onClose={props.onClose} /></aside>;
        export const Page = ({ go }) => <><Close onClose={go} /><Close /><Sheet onClose={go} /></>;""",
    "a branch that names it is enough": """
        function Action({ action, ...rest }) {
          const context = useSomething();
          if (!context || !action) return <button {...rest} />;
          return <button {...rest} aria-label={action.name} />;
        }
        export const Page = ({ action }) => (<>
          <Action action={action}><X /></Action>
          <Action><X /></Action> {/* ! button-name */}
        </>);""",
    "markup that no component renders": """
        import { toast } from "sonner";
        export const columns = [
          { cell: () => <button><X /></button> }, /* ! button-name */
          { header: () => <input type="checkbox" /> }, /* ! form-label */
        ];
        export const logo = <img src="a" />; /* ! img-alt */
        export const templates = { link: <a href="/" />, title: <h1 /> };
        export function Page() {
          const handleSave = async () => toast(<img src="a" />); /* ! img-alt */
          return <button onClick={handleSave}>Save</button>;
        }""",
    "third-party parents": """
        import { Field, Hint, Panel } from "some-kit";
        export const Page = () => (<>
          <Field label="Name"><div><input /></div></Field>
          <Hint title="Close"><button><X /></button></Hint>
          <Panel title="Files"><h2>Files</h2><button><X /></button></Panel> {/* ! button-name */}
          <Panel><form><input /></form></Panel> {/* ! form-label */}
        </>);""",
    "hidden by classes": """
        import styles from "./page.module.css";
        export const Page = ({ isOpen }) => (<>
          <input type="file" className="hidden" />
          <input type="file" className={styles.hiddenInput} />
          <button className="hidden sm:flex"><X /></button> {/* ! button-name */}
          <button><X /><span className="hidden sm:inline">Close</span></button> {/* ! button-name */}
          <button><X /><span className="hidden">Close</span></button> {/* ! button-name */}
          <div className={isOpen ? "" : "hidden"}><img src="a" /></div> {/* ! img-alt */}
        </>);""",
    "an unknown argument of a class's render": """
        export class Mail extends Base {
          render({ document }) { return <a href="/">{document.title}</a>; }
        }""",
    "createElement": """
        import React from "react";
        const Box = ({ as = "div", ...rest }) => React.createElement(as, rest);
        export const Page = ({ go }) => (<>
          {React.createElement("img", { src: "a" })} {/* ! img-alt */}
          {React.createElement("button", null, "Go")}
          {document.createElement("img")}
          <Box as="button"><X /></Box> {/* ! button-name */}
        </>);""",
    "a label that wraps one control and points at another": """
        export const Page = () => (<>
          <label htmlFor="email">Email <input id="mail" /></label> {/* ! form-label */}
          <label htmlFor="city">City <input id="city" /></label>
        </>);""",
    "generated text": """
        export const Page = () => (<>
          <button className="after:content-['Go']" />
          <button className="after:content-['']" /> {/* ! button-name */}
        </>);""",
    "one defect with two symptoms": """
        export const Page = () => (<>
          <a href="/"><img src="a" /></a> {/* ! img-alt */}
          <a href="/"><img src="a" alt="" /></a> {/* ! link-name */}
        </>);""",
}


@pytest.mark.parametrize("source", CASES.values(), ids=CASES)
def test_rendering(repo, source):
    check(repo, ICON + source)


def test_components_that_double_at_each_level_stop_at_the_budget_and_say_so(repo, monkeypatch):
    monkeypatch.setattr(renderer, "MAX_NODES", 300)
    monkeypatch.setattr(frame, "MAX_CALLS", 1000)
    levels = "".join(f"const L{n} = (p) => <><L{n + 1} {{...p}} /><L{n + 1} {{...p}} /></>;\n" for n in range(40))
    helpers = "".join(f"const h{n} = (p) => [h{n + 1}(p), h{n + 1}(p)];\n" for n in range(40))
    arrays = "".join(f"const a{n} = [a{n + 1}, a{n + 1}];\n" for n in range(40))
    ends = "const L40 = () => <i />; const h40 = () => <i />; const a40 = null;\n"
    page = """export const Page = () => (<>
      <button><L0 /></button><button>{h0()}</button><button>{a0}</button>
      <img src="a" />
    </>);"""
    repo.write({"Page.tsx": levels + helpers + arrays + ends + page})
    result = run(repo)
    assert "Page.tsx:124 img-alt" in places(result)
    assert ["only part was followed" in entry.reason for entry in result.unchecked] == [True]


def test_a_choice_among_too_many_is_reported(repo):
    icons = ", ".join(f"i{n}: X" for n in range(200))
    page = "export const Page = ({ kind }) => { const Icon = icons[kind]; return <button><Icon /></button>; };"
    repo.write({"Page.tsx": f"{ICON}const icons = {{ {icons} }};\n{page}"})
    assert ["over 40 things" in entry.reason for entry in run(repo).unchecked] == [True]


def test_hooks_helpers_and_lazy_components_are_followed_into_other_files(repo):
    page = """import React from "react";
        import dynamic from "next/dynamic";
        import { attributes, fetchName, useNaming } from "./helpers";
        const A = React.lazy(() => import("./Photo"));
        const B = React.lazy(() => import("./Photo").then((m) => ({ default: m.Named })));
        const c = dynamic(() => import("./Photo").then((m) => m.Named).catch(report), { ssr: false });
        const C = c, D = dynamic(async () => (await import("./Photo")).Named), E = dynamic(() => import("./Photo"));
        const F = React.lazy(() => import("some-kit"));
        export const Page = () => (<>
          <A /> {/* ! img-alt */}
          <B /> {/* ! img-alt */}
          <C /> {/* ! img-alt */}
          <D /> {/* ! img-alt */}
          <E /> {/* ! img-alt */}
          <E alt="" /><F />
          <button {...attributes()} /> {/* ! button-name */}
          <button {...useNaming()} /> {/* ! button-name */}
          <button {...useNaming("Close")} />
          <button title={fetchName()} />
        </>);"""
    helpers = """export const attributes = () => ({ type: "button" });
        export const useNaming = (words) => ({ "aria-label": words });
        export async function fetchName() {}"""
    photo = "export const Named = (props) => <img {...props} />; export default Named;"
    check(repo, {"Page.tsx": page, "helpers.ts": helpers, "Photo.tsx": photo})


def test_a_finding_shows_its_trail_and_a_fix_that_works(repo):
    kit = """export const Plain = (props) => <button {...props} />;
        export const Icon = ({ label, children }) => <Plain aria-label={label}>{children}</Plain>;
        export const Closed = ({ children }) => <button>{children}</button>;
        export const Other = ({ badge, spoken }) => <button aria-label={spoken}>{badge}</button>;"""
    page = """import { Closed, Icon, Other, Plain } from "./kit";
        export const Page = () => (<>
          <Plain /> {/* ! button-name */}
          <Icon aria-label="Close" /> {/* ! button-name */}
          <Closed aria-label="Close" /> {/* ! button-name */}
          <Other /> {/* ! button-name */}
        </>);"""
    plain, icon, closed, other = check(repo, {"kit.tsx": kit, "Page.tsx": page})
    assert plain.message == "<Plain> renders a button with no accessible name"
    assert plain.fix.startswith("Add aria-label=")
    assert [(note.text, note.line) for note in icon.trail] == [("renders <Plain>", 2), ("becomes <button>", 1)]
    assert icon.fix.startswith("Add label=")
    assert other.fix.startswith("Add spoken=")
    assert closed.fix == "<Closed> drops `aria-label`, so make it pass that on to its <button>."
