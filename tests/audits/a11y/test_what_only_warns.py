from tests.support.marked import check


def test_what_keeps_nobody_from_using_the_page_does_not_block(repo):
    findings = check(
        repo,
        """import clip from "./clip.mp4";
        export const Page = ({ on, upload, host }) => (<>
          <h1><div className="skeleton" /></h1> {/* ! heading-name */}
          <div role="dialog"><h2>Cart</h2></div> {/* ! dialog-name */}
          <button aria-required={on}>Date</button> {/* ! aria-allowed-attribute */}
          <button type="button" tabIndex={-1} /> {/* ! button-name */}
          <input disabled value="Read only" /> {/* ! form-label */}
          <a href="/"><p className="hidden sm:block">Home</p></a> {/* ! link-name */}
          <video src={clip} /> {/* ! media-captions */}
          <video><source src={`${host}/tour.mp4`} /></video> {/* ! media-captions */}
          <video src={upload.url} />
          <div inert><input /><button /></div>
        </>);""",
    )
    assert {finding.severity for finding in findings} == {"warning"}


def test_their_harmful_kin_block(repo):
    findings = check(
        repo,
        """const Field = ({ why, ...it }) => (why ? <input {...it} disabled /> : <input {...it} />);
        export const Page = ({ on, show }) => (<>
          <Field why={on} /> {/* ! form-label */}
          <a href="/"><svg /><p className="hidden sm:block">Home</p></a> {/* ! link-name */}
          <button aria-selected={on}>Year</button> {/* ! aria-allowed-attribute */}
          <button type="button" tabIndex={-1} onClick={show} /> {/* ! button-name */}
          <input disabled={on} /> {/* ! form-label */}
          <div inert={on}><input /></div> {/* ! form-label */}
        </>);""",
    )
    assert {finding.severity for finding in findings} == {"error"}
