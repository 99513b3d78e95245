from gate.project.dom import identifiers
from tests.support.marked import check, run


def test_the_work_of_matching_labels_grows_with_their_number(repo, monkeypatch):
    comparisons = []
    parts = identifiers._parts
    monkeypatch.setattr(identifiers, "_parts", lambda value: comparisons.append(value) or parts(value))

    def work(count):
        rows = "".join(f'<label htmlFor="for{n}">Name</label><input id="id{n}" />\n' for n in range(count))
        repo.write({"Page.tsx": f"export const Page = () => <form>{rows}</form>;"})
        comparisons.clear()
        assert len(run(repo).findings) == count
        return len(comparisons)

    assert work(80) <= 4.2 * work(20)


def test_an_id_with_spaces_cannot_be_referred_to(repo):
    check(
        repo,
        """const Picker = ({ label, chosen }) => (<div>
          <span id={`${label}-label`}>{label}</span>
          <div role="combobox" aria-expanded={false} tabIndex={0} aria-labelledby={`${label}-label`}>{chosen}</div>
        </div>);
        export const Size = ({ size }) => <Picker label="Size" chosen={size} />;
        export const Shoe = ({ size }) => <Picker label="Shoe size" chosen={size} />; /* ! form-label */""",
    )


def test_a_callers_markup_cannot_know_an_id_that_is_made_further_down(repo):
    code = """import { useId } from "react";
        import { Select } from "@mui/material";
        const Field = ({ label }) => {
          const id = useId();
          return <p><label htmlFor={id}>{label}</label><input id={id} /></p>;
        };
        export const Form = ({ header }) => <form>{header}<Field label="" /></form>; /* ! form-label */
        export const Size = () => <form><label id="a" htmlFor="b">Size</label><Select labelId="a" id="b" /></form>;"""
    check(repo, code)
