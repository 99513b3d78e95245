from tests.support.marked import check


def test_handlers_that_offer_no_action_of_their_own_are_left_alone(repo):
    check(
        repo,
        """export const Page = ({ close, open, field }) => (<>
          <div className="fixed inset-0 bg-black/50" onClick={close} />
          <div className="modal-backdrop" onClick={close} />
          <div role="presentation" onClick={close} />
          <div onClick={(event) => event.target === event.currentTarget && close()}>Text</div>
          <div onClick={() => field.current.focus()}>Text</div>
          <div onClick={close}><kbd>esc</kbd> to close</div>
          <div onClick={({ target }) => { if (!target.closest("a")) open(); }}>Text</div>
          <div onClick={(e) => { const at = e.target; if (at === field.current) close(); }}>Text</div>
          <div style={{ position: "fixed", inset: 0 }} onClick={close} />
          <div onClick={close}><div role="dialog" aria-label="Cart" /></div>
          <div onClick={() => field.current?.moveToEnd()} />
          <input aria-label="Find" onKeyDown={(event) => event.key === "ArrowDown" && open()} />
          <div className={field.isSelected ? "on" : ""} onClick={open}>First result</div>
          <div onClick={() => {}}>Text</div>
          <div onClick={undefined}>Text</div>
          <li onClick={close}><a href="/">Home</a></li>
          <div onClick={open}><button onClick={open}>Open</button></div>
          <a href="/"><span onClick={open}>Home</span></a>
          <div role="listbox" aria-label="Sizes"><div role="option" onClick={open}>Small</div></div>
          <div role="tablist" onKeyDown={open}><div role="tab" tabIndex={-1} onClick={open}>One</div></div>
        </>);""",
    )


def test_an_action_of_its_own_is_reported_with_what_is_missing(repo):
    findings = check(
        repo,
        """export const Page = ({ close, open, isOn }) => (<>
          <div role="button" onClick={open}>Open</div> {/* ! click-handler */}
          <div onClick={open}>Card <button onClick={close}>Remove</button></div> {/* ! click-handler */}
          <div onClick={(event) => { event.stopPropagation(); open(); }}>Open</div> {/* ! click-handler */}
          <div onClick={isOn ? open : undefined}>Open</div> {/* ! click-handler */}
          <div onClick={(event) => open(event.target.dataset.id)}>Open</div> {/* ! click-handler */}
          <div onClick={(event) => open(event.currentTarget.dataset.id)}>Open</div> {/* ! click-handler */}
          <div onClick={() => isOn.target && open()}>Open</div> {/* ! click-handler */}
        </>);""",
    )
    assert findings[0].fix.endswith("add tabIndex={0} and an `onKeyDown` handler.")
    assert findings[0].judgement


def test_a_handler_for_touch_screens_is_told_by_where_its_condition_comes_from(repo):
    hook = 'export const useDevice = () => ({ small: window.matchMedia("(hover: none)").matches });'
    page = """import { useDevice } from "./device";
        export function Page({ open, isMobile }) {
          const { small } = useDevice();
          return (<>
            <div onClick={() => small && open()}>Text</div>
            <div onClick={() => isMobile && open()}>Text</div> {/* ! click-handler */}
          </>);
        }"""
    check(repo, {"device.ts": hook, "Page.tsx": page})


def test_an_icon_that_its_library_hides_is_still_out_of_reach(repo):
    check(
        repo,
        """import { XMarkIcon } from "@heroicons/react/24/solid";
        import { Icon } from "@iconify/react";
        export const A = () => <XMarkIcon onClick={() => close()} />; /* ! click-handler */
        export const B = () => <Icon icon="mdi:close" onClick={() => close()} />; /* ! click-handler */
        export const C = () => <XMarkIcon aria-hidden onClick={() => close()} />;
        export const D = () => <div aria-hidden><XMarkIcon onClick={() => close()} /></div>;""",
    )


def test_what_cannot_become_a_button_warns_once_at_the_element(repo):
    findings = check(
        repo,
        """import { Chart } from "some-charts";
        const Shade = ({ onClose, children }) => <div onClick={onClose}>{children}</div>; /* ! click-handler */
        const Card = ({ onClick, children }) => <div onClick={onClick}>{children}</div>;
        export const Page = ({ open, close }) => (<>
          <Shade onClose={close}>Text</Shade>
          <Shade onClose={close}><button>Close</button></Shade>
          <Shade>Text</Shade>
          <div onClick={open}>Order <button onClick={close}>Remove</button></div> {/* ! click-handler */}
          <Card onClick={open}>Order by <a href="/ann">Ann</a></Card> {/* ! click-handler */}
          <div onClick={open}><Chart /></div> {/* ! click-handler */}
          <Card onClick={open}>Order</Card> {/* ! click-handler */}
        </>);""",
    )
    assert [finding.severity for finding in findings] == ["warning"] * 4 + ["error"]
    assert all(finding.fix.startswith("It cannot become a button") for finding in findings[:4])


def test_a_label_whose_input_is_not_displayed_works_only_with_a_mouse(repo):
    page = """import styles from "./page.module.css";
        const Input = (props) => <input {...props} />;
        export const Page = ({ rest }) => (<>
          <label>Add<Input type="file" hidden /></label> {/* ! click-handler */}
          <label htmlFor="photo">Add</label> {/* ! click-handler */}
          <input id="photo" type="file" style={{ display: "none" }} />
          <label><input type="checkbox" className="peer hidden" />Dark</label> {/* ! click-handler */}
          <label>Add<input type="file" className="hidden sm:block" /></label>
          <label>Add<input type="file" className={styles.hiddenInput} /></label>
          <label>Add<input type="file" hidden {...rest} /></label>
          <label role="button" tabIndex={0}>Add<input type="file" hidden /></label>
          <label><button type="button">Add</button><input type="file" hidden /></label>
          <label className="hidden">Add<input type="file" hidden /></label>
        </>);"""
    scripted = """export const Scripted = ({ picker }) => (<>
          <label htmlFor="photo">Photo</label><input id="photo" type="file" ref={picker} hidden />
          <button onClick={() => picker.current?.click()}>Choose</button>
        </>);"""
    findings = check(repo, {"Page.tsx": page, "Scripted.tsx": scripted})
    assert {finding.severity for finding in findings} == {"error"}


def test_a_cell_only_warns_if_its_row_has_a_control(repo):
    code = """export const Rows = ({ open }) => (<table><tbody>
        <tr><td onClick={() => open()}>Bolt</td><td><button>Edit</button></td></tr> {/* ! click-handler */}
        <tr><td onClick={() => open()}>Nut</td><td>12</td></tr> {/* ! click-handler */}
    </tbody></table>);"""
    assert [finding.severity for finding in check(repo, code)] == ["warning", "error"]


def test_what_the_keyboard_can_use_only_warns_for_its_role(repo):
    tag = "<span tabIndex={0} onKeyDown={keys} onClick={() => go()}>Go</span>"
    (finding,) = check(repo, f"export const Go = ({{ go, keys }}) => {tag}; /* ! click-handler */")
    assert (finding.severity, finding.fix) == ("warning", 'Add role="button".')
