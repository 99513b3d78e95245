from tests.support.marked import TAILWIND, check

PAGE = """import { Button } from "@mui/material";
    import styled from "styled-components";
    import css from "./a.module.css";
    const Bare = styled.button`&:focus { outline: none; }`;
    const Ringed = styled(Bare)`&:focus-visible { box-shadow: 0 0 0 2px blue; }`;
    const Inner = () => <button className="outline-none">Its caller shows it</button>;
    export const A = ({ go, look }) => (<main>
      <button className="focus:outline-none focus:ring-0">Go</button> {/* ! focus-indicator */}
      <a href="/" style={{ outline: 0 }}>Go</a> {/* ! focus-indicator */}
      <Bare>Go</Bare> {/* ! focus-indicator */}
      <button className={css.bare}>Go</button> {/* ! focus-indicator */}
      <Ringed>Go</Ringed><button className={css.mouse}>Go</button>
      <button className="outline-none focus-visible:ring-2">Go</button>
      <button className="outline-none data-[highlighted]:bg-black">Go</button>
      <button className="group outline-none"><b className="group-focus-visible:underline">Go</b></button>
      <p><button className="peer outline-none">Go</button><i className="peer-focus:block" /></p>
      <div className="focus-within:ring-2"><Inner /></div>
      <button className={`outline-none ${look.ring}`}>Go</button>
      <button className="outline-none" tabIndex={-1}>Go</button>
      <button className="outline-none" onFocus={go}>Go</button>
      <div className="outline-none" tabIndex={0}>A region that scrolls</div>
      <input aria-label="Name" className="outline-none" tabIndex={0} onClick={go} />
      <Button className="outline-none">Go</Button>
    </main>);"""
MODULE = ".bare { outline: none; } .mouse:focus:not(:focus-visible) { outline: none; }"


def test_an_outline_that_nothing_replaces(repo):
    files = TAILWIND | {"src/A.tsx": PAGE, "src/a.module.css": MODULE}
    assert {finding.severity for finding in check(repo, files)} == {"warning"}
    everywhere = {"src/focus.css": ":focus-visible { box-shadow: 0 0 0 2px blue; }"}
    check(repo, files | everywhere | {"src/A.tsx": PAGE.replace("! focus-indicator", "")})


def test_what_a_wrapper_gives_every_use_is_one_finding_in_that_wrapper(repo):
    parts = """import clsx from "clsx";
        export const Button = ({ className, ...props }) => (
          <button className={clsx("outline-none", className)} {...props} /> /* ! focus-indicator */
        );
        export const Plain = (props) => <button {...props} />;
        export const Help = ({ children }) => <span aria-label="Help">{children}</span>; /* ! aria-prohibited-name */"""
    page = """import { Button, Help, Plain } from "./parts";
        export const Page = () => (<main>
          <Button>Save</Button><Help />
          <Button>Undo</Button><Help />
          <Button className="focus-visible:ring-2">Send</Button>
          <Plain className="outline-none">Go</Plain> {/* ! focus-indicator */}
        </main>);"""
    findings = check(repo, TAILWIND | {"src/parts.tsx": parts, "src/Page.tsx": page})
    assert [it.message.endswith("in 2 places") for it in findings] == [False, True, True]
