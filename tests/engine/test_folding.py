from tests.support.marked import places, run, staged

RULES = """
import re
from gate.core.sharing import SharedDefect, Sharing
from gate.sdk import Hit, SourceFile, Span, rule

def scores(project, key):
    size = float(re.search(r"\\d+", project.text("sizes.css"))[0])
    return (size,) if size < 12 else None

def describe(project, key):
    return SharedDefect("`--small` is too small", "Make it 12px.", key, "sizes.css", 2)

@rule(follows_theme=True, sharing=Sharing(scores, describe))
def small_text(file: SourceFile):
    "Text is small."
    for use in re.finditer("tiny", file.text):
        if measures := scores(file.project, "small"):
            yield Hit(Span(*use.span()), "is small", "", shared="small", scores=measures)

@rule(severity="warning")
def no_token(file: SourceFile):
    "A token is missing."
    for use in re.finditer("amber", file.text):
        yield Hit(Span(*use.span()), "No token is for warnings", "Add one.", shared="warning")
"""
ONLY = ("custom",)


def app(size, **scripts):
    files = {"gate.toml": 'plugins = ["rules.py"]', "rules.py": RULES, "sizes.css": sizes(size)}
    return files | {f"{name}.ts": text for name, text in scripts.items()}


def sizes(size, comment=""):
    return f":root {{{comment}\n  --small: {size}px;\n}}"


def test_uses_are_one_finding_at_their_cause_or_else_at_the_first(repo):
    repo.write(app(9, a="tiny;\namber;\n" + "tiny;\n" * 9, b="amber;\n// gate-ignore small-text: a footnote\ntiny;"))
    result = run(repo, only=ONLY)
    assert places(result) == ["a.ts:2 no-token", "sizes.css:2 small-text"]
    missing, small = result.findings
    assert (missing.severity, [(note.path, note.line) for note in missing.notes]) == ("warning", [("b.ts", 1)])
    assert (small.message, small.source_line) == ("`--small` is too small, in 10 places", "  --small: 9px;")
    assert [note.text for note in small.notes] == ["used"] * 7 + ["used in 3 more places, the first"]

    repo.write({"a.ts": "tiny;"})
    assert run(repo, only=ONLY).findings[-1].id == small.id
    repo.write({"sizes.css": sizes(9, " /* gate-ignore small-text: the brand's choice */")})
    assert places(run(repo, only=ONLY)) == ["b.ts:1 no-token"]


def test_only_a_change_of_the_cause_is_new(repo):
    repo.commit(app(9, a=""))
    assert places(staged(repo, {"a.ts": "tiny;"}, ONLY)) == []
    repo.commit({"sizes.css": sizes(14)})
    (finding,) = staged(repo, {"sizes.css": sizes(11)}, ONLY).findings
    assert (finding.path, finding.severity, finding.cause) == ("sizes.css", "error", "")
    repo.commit()
    assert places(staged(repo, {"sizes.css": sizes(10), "b.ts": "tiny;"}, ONLY)) == []
    assert places(staged(repo, {"sizes.css": sizes(6)}, ONLY)) == ["sizes.css:2 small-text"]
