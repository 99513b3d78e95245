from gate.project.dom import references
from tests.support.marked import run


def test_the_work_of_matching_labels_grows_with_their_number(repo, monkeypatch):
    comparisons = []
    parts = references._parts
    monkeypatch.setattr(references, "_parts", lambda value: comparisons.append(value) or parts(value))

    def work(count):
        rows = "".join(f'<label htmlFor="for{n}">Name</label><input id="id{n}" />\n' for n in range(count))
        repo.write({"Page.tsx": f"export const Page = () => <form>{rows}</form>;"})
        comparisons.clear()
        assert len(run(repo).findings) == count
        return len(comparisons)

    assert work(80) <= 4.2 * work(20)
