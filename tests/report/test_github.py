from gate.core.finding import Unchecked
from gate.report import github, markdown
from tests.support.results import finding, result


def commands(*findings, **fields):
    return [line for line in github.render(result(*findings, **fields)).split("\n") if line.startswith("::")]


def test_an_annotation_is_escaped_as_the_runner_reads_it():
    assert commands(finding(path="a,b:c%.tsx", message="100%", fix="One.\nTwo.")) == [
        "::error file=a%2Cb%3Ac%25.tsx,line=14,endLine=14,col=7,endColumn=36,title=button-name"
        "::a,b:c%25.tsx:14: 100%25%0AFix: One.%0ATwo."
    ]


def test_a_finding_over_several_lines_has_no_columns():
    assert "line=14,endLine=16,title=" in commands(finding(end_line=16, end_column=2))[0]


def test_ten_of_each_level_are_annotated_and_the_rest_counted():
    found = commands(*[finding(severity="warning")] * 11, *[finding()] * 12)
    assert [command.split()[0] for command in found] == ["::error"] * 10 + ["::warning"] * 10 + ["::notice"]
    assert "3 more" in found[-1]


def test_whatever_blocks_is_an_error():
    found = commands(finding(severity="warning"), unchecked=[Unchecked("b.tsx", "it is binary")], strict=True)
    assert [command.split()[0] for command in found] == ["::error", "::error"]


def test_the_summary_stays_under_the_limit_and_keeps_the_errors():
    findings = [*[finding(severity="warning", fix="é" * 500)] * 2000, finding(path="last.tsx")]
    summary = markdown.render(result(*findings))
    assert len(summary.encode()) < 1024 * 1024
    assert "last.tsx:14" in summary
    assert summary.endswith("The log lists everything.\n")
