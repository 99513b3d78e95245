from tests.support.marked import check


def test_a_label_counts_only_where_it_is_shown_with_its_control(repo):
    source = """import { createPortal } from "react-dom";
        const Popup = ({ children }) => createPortal(children, document.body);
        const Sheet = ({ children }) => (window.pick() ? <Popup>{children}</Popup> : <Popup><p>{children}</p></Popup>);
        const Edit = () => <Sheet><label htmlFor="town">Town</label><input id="town" /></Sheet>;
        const Find = () => <form><input id="town" /></form>; /* ! form-label */
        export const Page = () => <main><Edit /><Sheet><Find /></Sheet></main>;
        export const Nested = () => <Popup><label htmlFor="zip">Zip</label><Popup><input id="zip" /></Popup></Popup>;
        export const Steps = ({ isFirst }) => isFirst
          ? <p><label htmlFor="code">Code</label><input id="code" /></p>
          : <p><input id="code" /></p>; /* ! form-label */"""
    check(repo, source)
