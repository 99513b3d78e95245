"""Both evaluators against Node: each gives Node's value or says that it does not know, and never another value."""

import json
import math
import subprocess
from itertools import product

import pytest

from gate.audits.api.calls import evaluate as api
from gate.audits.api.calls import values as api_values
from gate.project.evaluate import values
from gate.project.evaluate.evaluator import Evaluator
from gate.project.types.reader import Types
from tests.support.design import project_of

OPERANDS = ["undefined", "null", "true", "false", "0", "1", "NaN", '""', '"0"', '"1"', '"a"', "[]", "({})", "(() => 1)"]
BINARY = ["+", "-", "*", "/", "<", ">=", "==", "!=", "===", "!==", "&&", "||", "??"]
CONTEXTS = [
    *("!%s", "-%s", "+%s", "~%s", "typeof %s", "void %s", "%s ? 1 : 2", "`${%s}`", "`a${%s}b`", "%s?.a"),
    *("String(%s)", "Boolean(%s)", "[%s, 1].join('-')", "typeof JSON.stringify(%s)", "%s instanceof Error"),
    *("((a = 2) => a)(%s)", "(({ a = 2 }) => a)({ a: %s })", "({ a: 2, ...{ a: %s } }).a", "({ a: 2, ...%s }).a"),
    *("`${%s}` === undefined", "typeof `${%s}`", "!`${%s}`", "typeof (%s + 1)", "(%s + '') ? 1 : 2"),
    "((a) => { switch (a) { case 1: return 'one'; case null: return 'null'; default: return 'other'; } })(%s)",
    "(() => { let a = %s; a += 1; return a; })()",
    "(() => { let a = %s; a ??= 2; return a; })()",
    "(() => { let a = %s; a ||= 2; return a; })()",
]
NUMBERS = [
    "0.1 + 0.2",
    "1e21",
    "1e20",
    "1e-6",
    "1e-7",
    "-0",
    "1e999",
    "1e999 - 1e999",
    "2 ** 53",
    "0x1f",
    "1_0",
]
OTHERS = [
    *(r"'\u{1F600}' === '\ud83d\ude00'", r"`a\n\x41\/`", "'a' < 'B'", "'10' < '9'", "'😀'.length", "'ß'.toUpperCase()"),
    *("' a '.trim()", "(255).toString(16)", "(1).toString()", "true.toString()", "({}).toString()", "'/a'.slice(1)"),
    *("'aa'.replace('a', 'b')", "'a'.replace('a', '$&$&')", "'a'.replace('a', () => 'b')", "'ab'.startsWith('b', 1)"),
    *(r"'/a/'.replace(/\/$/, '')", r"'//a/'.replace(/^\/+|\/+$/g, '')", "encodeURI('/a b')", "encodeURIComponent('é')"),
    *("[, 1][0]", "[, 1][1]", "[1, 2][2]", "[1, , ].length", "[...'ab'].length", "[1, 2].reverse()[0]", "(1, 2)"),
    *("({ get a() { return 1; } }).a", "({ a: 1 }).hasOwnProperty('a')", "'toString' in {}", "!({}).constructor"),
    *("({ 1: 'a' })[1]", "({ [1]: 'a' })[1]", "({ null: 1 })[null]", "'a' in { a: undefined }", "({}) === ({})"),
    "(({ a, ...rest }) => rest.a)({ a: 1 })",
    "((...all) => all[1])(1, 2)",
    "((a, b) => b)(...[1, 2])",
    "((a, b) => b)(...JSON.parse('[1, 2]'))",
    "(() => { let a = 1; a++; return a; })()",
    "(() => { let a = 1; ({ a } = { a: 2 }); return a; })()",
    "(() => { let a = 1; [a] = [2]; return a; })()",
    "(() => { let a = 1; for (a of [2]) {} return a; })()",
    "(() => { let a = 1; const b = () => a; a = 2; return b(); })()",
    "(() => { let a = 1; { let a = 2; a = 3; } return a; })()",
    "(() => { let a = 1; for (const b of [2]) a = b; return a; })()",
    "(() => { let a = 1; switch (a) { case 1: a = 2; case 3: a = 4; } return a; })()",
    "(() => { const a = { b: 1 }; delete a.b; return a.b; })()",
    "(() => { const a = { b: 1 }; a.b++; return a.b; })()",
    "(() => { const a = { b: 'x' }; a.b += 'y'; return a.b; })()",
    "(() => { const a = { b: 1 }, c = a; c.b = 2; return a.b; })()",
    "(() => { if (true) return; return 1; })()",
    "(() => { if (false) return 1; })()",
]
EXPRESSIONS = [
    *(f"{left} {operator} {right}" for left, operator, right in product(OPERANDS, BINARY, OPERANDS)),
    *(context % operand for context, operand in product(CONTEXTS, OPERANDS)),
    *(context % number for context, number in product(("%s", "`${%s}`", "!(%s)"), NUMBERS)),
    *OTHERS,
]
# A number goes as its text, since JSON has no NaN.
DESCRIBE = """
const describe = (it) => it === null ? ["null"] : typeof it === "number" ? ["number", String(it)]
  : ["string", "boolean"].includes(typeof it) ? [typeof it, it] : [typeof it];
console.log(JSON.stringify([%s].map(describe)));
"""
PER_FILE = 100


@pytest.fixture(scope="module")
def truth():
    script = DESCRIBE % ",\n".join(EXPRESSIONS)
    return json.loads(subprocess.run(["node"], input=script.encode(), capture_output=True, check=True).stdout)


def for_rendering(project, path, names):
    return [Evaluator(project).export(path, name) for name in names]


def for_requests(project, path, names):
    types = Types(project)
    evaluator = api.Evaluator(types, [], lambda _: False)
    return [evaluator.defined(types.definitions.export(path, name, "value"), name) for name in names]


def agrees(value, kind, written=None):
    """None if the evaluator does not know."""
    if value is None or value is values.NULL or value is api_values.NULL:
        return kind == ("undefined" if value is None else "null")
    if type(value) is float:
        return kind == "number" and (value == float(written) or (math.isnan(value) and written == "NaN"))
    if type(value) in (str, bool):
        return kind != "number" and type(written) is type(value) and written == value
    if type(value) in (values.Record, values.Items, api_values.Record):
        return kind == "object"
    return kind == "function" if type(value) in (values.Closure, api_values.Closure) else None


@pytest.mark.parametrize("evaluator", [for_rendering, for_requests])
def test_a_value_is_nodes_or_unknown(repo, truth, evaluator):
    tables = {f"from{at}.mjs": EXPRESSIONS[at : at + PER_FILE] for at in range(0, len(EXPRESSIONS), PER_FILE)}
    exports = {path: {f"v{index}": code for index, code in enumerate(table)} for path, table in tables.items()}
    files = {path: "".join(f"export const {name} = {own[name]};\n" for name in own) for path, own in exports.items()}
    project = project_of(repo, files)
    found = [value for path, names in exports.items() for value in evaluator(project, path, names)]
    answers = {code: agrees(value, *right) for code, value, right in zip(EXPRESSIONS, found, truth, strict=True)}
    wrong = [code for code, answer in answers.items() if answer is False]
    assert not wrong, "\n".join(wrong)
    # Knowing nothing would pass too.
    assert all(answers[code] for code in ("null ?? 1", '"a" + 1', "null === undefined", "0 && 1", "!null"))
    assert sum(map(bool, answers.values())) > len(answers) / 3
