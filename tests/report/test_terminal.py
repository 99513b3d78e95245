import pytest

from gate.core.agent_outcome import AgentOutcome
from gate.core.bundle_result import BundleResult
from gate.core.finding import Note, Unchecked
from gate.core.patch import Edit
from gate.report import terminal
from tests.support.results import finding, result


def test_a_finding_is_shown_with_its_code_its_trail_and_its_fix():
    trail = (Note("becomes <button>", "src/ui/icon-button.tsx", 9),)
    assert terminal.render(result(finding(trail=trail), existing=3, fixed=2, suppressed=1)) == (
        "error[button-name]: <IconButton> renders a button with no accessible name\n"
        "  --> src/Toolbar.tsx:14:7\n"
        "   |\n"
        "14 |       <IconButton onClick={remove}><Trash /></IconButton>\n"
        "   |       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n"
        "   = note: becomes <button> at src/ui/icon-button.tsx:9\n"
        '   = fix: Add aria-label="Delete row".\n'
        "\n"
        "Blocked: 1 error in the staged change.\n"
        "gate audited 1 file: 1 new, 3 existing, 2 fixed, 1 suppressed, 0 unchecked.\n"
    )


@pytest.mark.parametrize(("before", "cells"), [("\t\t", 4), ("日本語", 6), ("e\u0301", 1), ("😀", 2), ("\x1b", 4)])
def test_carets_sit_under_the_code(before, cells):
    start = len(before) + 1
    shown = terminal.render(result(finding(source_line=f"{before}<a> x", column=start, end_column=start + 3)))
    assert f"\n   | {' ' * cells}^^^\n" in shown


def test_a_very_long_line_is_cut_around_the_finding():
    line = f"{'a' * 5000}<img>{'b' * 5000}"
    code, carets = terminal.render(result(finding(source_line=line, column=5001, end_column=5006))).split("\n")[3:5]
    assert len(code) < 140
    assert code[carets.index("^") : len(carets)] == "<img>"


def test_findings_in_untouched_files_are_grouped_under_their_cause():
    findings = [finding(path="a.tsx", cause="ui/X.tsx"), finding(path="b.tsx"), finding(path="c.tsx", cause="ui/X.tsx")]
    lines = [line for line in terminal.render(result(*findings)).split("\n") if "-->" in line or "X.tsx" in line]
    assert lines == [
        "  --> b.tsx:14:7",
        "The change to ui/X.tsx causes 2 findings in 2 untouched files:",
        "  --> a.tsx:14:7",
        "  --> c.tsx:14:7",
    ]


def test_a_waiver_shows_its_reason_the_comment_that_keeps_it_and_the_tokens():
    agent = AgentOutcome(status="ran", passed=True, model="m", requests=1, input_tokens=1200, output_tokens=80)
    shown = terminal.render(result(finding(rule="inline-style", waive_reason="The map\nneeds it."), agent=agent))
    assert shown.startswith("waived[inline-style]")
    assert "// gate-ignore inline-style: The map needs it.\n" in shown
    assert "1 request, 1,200 tokens in, 80 out" in shown
    assert "Passed: 1 waived finding" in shown


def test_a_block_with_no_finding_says_why():
    unchecked = terminal.render(result(unchecked=[Unchecked("a.tsx", "it is binary")], strict=True))
    assert "unchecked: a.tsx: it is binary\n\nBlocked: 1 unchecked file" in unchecked
    bundle = terminal.render(result(bundle=BundleResult(status="not-measured", summary="No vite.", blocks=True)))
    assert "bundle[not-measured]: No vite.\n\nBlocked: a bundle that was not measured" in bundle


def test_mechanical_fixes_are_pointed_out():
    fixable = finding(edits=(Edit("a.tsx", 1, 1, "p-[16px]", "p-4"),))
    assert "`gate fix` with the same arguments mends 1 finding." in terminal.render(result(fixable, finding()))


def test_a_run_that_saw_no_file_says_so():
    assert "no file to audit" in terminal.render(result(files=0))


def test_colour_is_only_added_on_request():
    assert "\x1b" not in terminal.render(result(finding()))
    assert "\x1b[1;31merror[button-name]\x1b[0m" in terminal.render(result(finding()), colour=True)


def warnings(count, rules=1):
    return [finding(severity="warning", rule=f"rule-{n % rules}", path=f"src/F{n}.tsx") for n in range(count)]


def test_a_commit_prints_its_warnings_grouped_and_every_error():
    shown = terminal.render(result(*warnings(30), *(finding(line=line) for line in range(1, 9))))
    assert (shown.count("error[button-name]"), shown.count("warning[rule-0]")) == (8, 1)
    assert "= also: src/F3.tsx:14:7: <IconButton>" in shown and "= also: 26 more in 26 files" in shown
    assert "8 errors and 30 warnings" in shown


def test_more_warnings_make_a_commits_report_no_longer():
    few, many = (terminal.render(result(*warnings(count, rules=8))) for count in (80, 800))
    assert few.count("\n") == many.count("\n")
    assert "more warnings: 100 rule-5, 100 rule-6, 100 rule-7" in many


@pytest.mark.parametrize(("count", "fields"), [(5, {}), (30, {"strict": True}), (30, {"is_full_audit": True})])
def test_warnings_that_are_few_block_or_were_asked_for_are_all_shown(count, fields):
    assert terminal.render(result(*warnings(count), **fields)).count("warning[rule-0]") == count
