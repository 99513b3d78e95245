from gate.core.rule import Rule
from gate.engine.catalog import builtin_rules
from gate.report import rules_page
from tests.support.repo import ROOT


def test_the_rules_page_is_current():
    assert (ROOT / "docs/rules.md").read_text("utf-8") == rules_page.page(builtin_rules().values()), "run `make rules`"


def test_a_manual_separates_prose_examples_and_facts():
    doc = "An <a> is\nwrong.\n\nUse `<b>`.\n\nBad:  <a>\n        x\n      </a>\nGood: <b />"
    assert rules_page.as_markdown(Rule(id="r", audit="a11y", severity="error", doc=doc, wcag=["1.1.1"])) == (
        "An &lt;a> is wrong.\n\nUse `<b>`.\n\nBad:\n\n```jsx\n<a>\n  x\n</a>\n```\n\nGood:\n\n```jsx\n<b />\n```\n\n"
        "- WCAG: 1.1.1\n- Claude may waive it: no"
    )
