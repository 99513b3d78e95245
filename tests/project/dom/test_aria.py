from tests.support.marked import check


def test_an_input_needs_a_label_if_each_of_its_types_does(repo):
    source = """export const Page = ({ shown, kind }) => (<form>
        <input type={shown ? "text" : "password"} /> {/* ! form-label */}
        <input type={shown ? "email" : "number"} /> {/* ! form-label */}
        <input type={shown ? "date" : "time"} /> {/* ! form-label */}
        <input type={shown ? "checkbox" : "radio"} /> {/* ! form-label */}
        <input type={shown ? "text" : "submit"} />
        <input type={shown ? "text" : "hidden"} />
        <input type={shown ? "date" : "hidden"} />
        <input type={shown ? "text" : kind} />
    </form>);"""
    check(repo, source)
