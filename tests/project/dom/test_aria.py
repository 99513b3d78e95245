from tests.support.marked import check


def test_an_input_has_the_role_that_all_its_types_share(repo):
    source = """export const Page = ({ shown, kind }) => (<form>
        <input type={shown ? "text" : "password"} /> {/* ! form-label */}
        <input type={shown ? "text" : "hidden"} />
        <input type={shown ? "date" : "hidden"} />
        <input type={shown ? "text" : kind} />
    </form>);"""
    check(repo, source)
