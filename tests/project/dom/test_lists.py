from tests.support.marked import check


def test_an_id_repeats_where_every_item_has_the_same(repo):
    check(
        repo,
        """import { useId } from "react";
        import { createPortal } from "react-dom";
        const Field = ({ id, text }) => <p><label htmlFor={id}>{text}</label><input id={id} /></p>;
        const Fixed = () => <Field id="fixed" text="Size" />;
        const Own = () => <Field id={useId()} text="Size" />;
        export function Page({ rows, edited }) {
          const shared = useId();
          const row = (it) => <Field id="helper" text={it} />; /* ! form-label */
          return (<form>
            {rows.map((it) => <Field id="size" text={it} />)} {/* ! form-label */}
            {rows.map((it) => <Field id={`${shared}-size`} text={it} />)} {/* ! form-label */}
            {rows.map((it) => <div><Fixed /></div>)} {/* ! form-label */}
            {rows.map((it) => row(it))}
            {["S", "M"].map((it) => <Field id="known" text={it} />)} {/* ! form-label */}
            {["S", "M"].map((it) => <Field id={it} text={it} />)}
            {["S"].map((it) => <Field id="single" text={it} />)}
            {["S", "M"].map((it) => it === edited && <Field id="picked" text={it} />)}
            {rows.map((it, index) => <Field id={`${shared}-${index}`} text={it} />)}
            {rows.map((it) => <Own />)}
            {rows.map((it) => <>{it === edited && <Field id="edited" text={it} />}</>)}
            {rows.map((it) => createPortal(<Field id="popup" text={it} />, document.body))}
            {rows.map((it) => <label>{it}<input id="wrapped" /></label>)}
            {rows.map((it) => <input id="named" aria-label={it} />)}
          </form>);
        }""",
    )
