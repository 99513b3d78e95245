from tests.support.marked import check


def test_a_list_holds_only_items(repo):
    check(
        repo,
        """const List = ({ children }) => <ul>{children}</ul>;
        const Row = ({ as: Tag = "li", isOpen }) => (isOpen ? <p>Open</p> : <Tag><a href="/">Home</a></Tag>);
        export const Page = ({ rows, isOpen }) => (<>
          <ul>{rows.map((it) => <li>{it}</li>)}{isOpen && <div>None</div>}</ul> {/* ! aria-required-children */}
          <ol><a href="/"><li>Home</li></a></ol> {/* ! aria-required-children */}
          <List><Row as="div" isOpen={false} /></List> {/* ! aria-required-children */}
          <List><Row isOpen={isOpen} /></List>
          <ul><div><li>One</li></div>{rows}{" "}<hr /><div /></ul>
          <ul role="none"><p>Text</p></ul>
        </>);""",
    )
