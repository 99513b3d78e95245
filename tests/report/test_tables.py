from gate.core.finding import Note
from gate.report.tables import overview_tables
from tests.support.design import V4, audit, component
from tests.support.results import finding, result


def many(count, folder, **fields):
    return [finding(path=f"{folder}F{number}.tsx", **fields) for number in range(count)]


def test_a_full_audit_is_tallied_by_rule_by_folder_and_by_component():
    trail = (Note("becomes <button>", "ui/icon.tsx", 9),)
    findings = [
        *many(1, "apps/web/pages/", component="StyledCopy", trail=trail, is_mendable_inside=True),
        *many(11, "apps/web/pages/", component="IconButton", trail=trail, is_mendable_inside=True),
        *many(5, "apps/web/forms/deep/", rule="inline-style", severity="warning"),
        *many(3, "packages/ui/"),
        *many(1, "", component="Once", trail=(Note("becomes <button>", "ui/once.tsx", 1),)),
    ]
    rules, folders, components = overview_tables(result(*findings, is_full_audit=True))
    assert rules.rows == [["button-name", "16", "0", "15"], ["inline-style", "0", "5", "5"]]
    assert [row[0] for row in folders.rows] == ["apps/web/pages/", "apps/web/forms/", "packages/", "./"]
    assert components.rows == [["<IconButton>", "button-name", "12", "ui/icon.tsx:9"]]


def test_one_fix_is_promised_only_where_the_component_supplies_what_is_at_fault(repo):
    parts = """import { X } from "lucide-react";
    const Close = (props) => <button {...props}><X /></button>;
    const Button = (props) => <button {...props} />;
    const Field = (props) => <input {...props} />;
    const Tool = ({ tooltip, children }) => <button>{children}</button>;"""
    calls = "<Close onClick={() => { props.close(); }} /><Button><X /></Button><Field />\n" * 7
    calls += '<Tool tooltip="Cut"><X /></Tool>\n' * 2
    found = audit(repo, V4 | {"src/App.tsx": component(calls, parts)}, only=("a11y",))
    assert {"Close", "Button", "Field"} <= {it.component for it in found}
    rows = overview_tables(result(*found, is_full_audit=True))[-1].rows
    assert {row[0] for row in rows} == {"<Close>", "<Tool>"}


def test_small_folders_share_a_row_and_no_finding_is_lost():
    findings = [found for number in range(30) for found in many(2, f"f{number}/")]
    folders = overview_tables(result(*findings, is_full_audit=True))[1]
    assert folders.rows[-1][0] == "20 other folders"
    assert sum(int(row[1]) for row in folders.rows) == 60


def test_a_commit_and_a_short_audit_get_no_tables():
    assert overview_tables(result(*many(50, "a/"))) == []
    assert overview_tables(result(*many(3, "a/"), is_full_audit=True)) == []
