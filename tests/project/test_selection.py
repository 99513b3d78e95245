import pytest

from gate.core.left_out import Reason
from gate.engine.audit.file_audit import Auditor
from gate.project.generated import has_generated_comment
from gate.report import json_report, markdown, sarif, terminal
from gate.vcs.change import named_files
from tests.support.marked import places, run, staged

BAD = 'export const Picture = () => <img src="/a.png" />;\n'
MORE = 'export const Search = () => <input name="q" />;\n'
SIGNED = "// @generated\n"


def left_out(result):
    return {file.path: file.reason for file in result.left_out}


def test_files_are_left_out_only_on_evidence(repo):
    audited = [
        *("src/components/vendor/A.tsx", "src/layouts/public/A.tsx", "apps/vendor/app/A.tsx", "src/app/test/A.tsx"),
        *("src/generated/A.tsx", "src/price-min.tsx", "src/price.bundle.tsx", "test.tsx", "ui/public/A.tsx"),
    ]
    expected = {
        **dict.fromkeys(("src/A.test.tsx", "src/__tests__/A.tsx", "ui/tests/a/A.tsx"), Reason.TEST),
        **dict.fromkeys(("dist/a.js", "ui/dist/a.js", "public/a.js"), Reason.OUTPUT),
        **dict.fromkeys(("routeTree.gen.ts", "src/a.min.js"), Reason.GENERATED_NAME),
        "src/A.stories.tsx": Reason.STORY,
        "a.d.ts": Reason.DECLARATIONS,
        "vendor/a.js": Reason.VENDORED,
    }
    manifests = dict.fromkeys(("ui/package.json", "ui/public/package.json", "ui/dist/package.json"), "{}")
    repo.write(dict.fromkeys([*audited, *expected], BAD) | manifests | {"src/Signed.tsx": SIGNED + BAD})
    result = run(repo)
    assert left_out(result) == expected | {"src/Signed.tsx": Reason.GENERATED_COMMENT}
    assert [finding.path for finding in result.findings] == sorted(audited)
    assert result.files == len(audited)


def test_dense_code_is_audited(repo):
    repo.write({"A.jsx": BAD.strip() + "function a(){return 1};" * 400})
    assert places(run(repo)) == ["A.jsx:1 img-alt"]


def test_settings_narrow_and_widen_the_selection(repo):
    kept = ["src/A.tsx", "src/B.test.tsx", "src/Signed.tsx", "src/api/A.tsx", "vendor/a.js"]
    include = ["./src/**", "vendor/**", "src/api/", "./src/B.test.tsx", "src/Signed.tsx"]
    files = dict.fromkeys([*kept, "src/legacy/A.tsx", "lib/A.tsx", "src/A.test.tsx", "src/a.pb.tsx"], BAD) | {
        "src/Signed.tsx": SIGNED + BAD,
        "gate.toml": f'include = {include}\nexclude = ["legacy/"]',
        ".gitattributes": "vendor/** linguist-vendored\nsrc/api/* linguist-generated\nsrc/*.pb.tsx linguist-generated",
    }
    result = staged(repo, files)
    by_default = {"src/A.test.tsx": Reason.TEST, "src/a.pb.tsx": Reason.GENERATED_ATTRIBUTE}
    assert [finding.path for finding in result.findings] == kept
    assert left_out(result) == by_default | {"src/legacy/A.tsx": Reason.EXCLUDED, "lib/A.tsx": Reason.NOT_INCLUDED}
    assert left_out(run(repo)) == by_default
    assert left_out(run(repo, lambda it: named_files(it, [repo.root / "lib"]))) == {"lib/A.tsx": Reason.NOT_INCLUDED}


def test_a_commit_lists_only_the_files_that_it_changes_and_keeps(repo):
    repo.commit(dict.fromkeys(("a.test.tsx", "b.test.tsx", "c.test.tsx", "A.tsx"), BAD))
    result = staged(repo, {"a.test.tsx": MORE, "b.test.tsx": None, "A.tsx": SIGNED + BAD})
    assert left_out(result) == {"A.tsx": Reason.GENERATED_COMMENT, "a.test.tsx": Reason.TEST}
    assert (result.files, result.fixed) == (0, 0)


def test_attributes_are_read_as_git_reads_them(repo):
    lines = [
        *("[attr]made linguist-generated -diff", "# x.ts linguist-generated", "*.pb.ts made", "/top.ts made"),
        *("one/* linguist-generated=true", "deep/** linguist-generated", "deep/own/** -linguist-generated"),
        *("bare linguist-generated", "slash/ linguist-generated", '"a b/?.ts"\tlinguist-generated', "q**.ts made"),
        *("**/api/**/[!a-c].ts made", "deep/no.ts linguist-generated=false", r"\[id\]/* made", "[z-a].ts made"),
    ]
    paths = [
        *("x.ts", "a.pb.ts", "s/b.pb.ts", "top.ts", "s/top.ts", "one/a.ts", "one/s/a.ts", "deep/s/a.ts", "deep/no.ts"),
        *("deep/own/a.ts", "bare/a.ts", "slash/a.ts", "a b/c.ts", "a b/cd.ts", "api/d.ts", "s/api/s/d.ts", "api/a.ts"),
        *("[id]/a.ts", "i/a.ts", "s/own.pb.ts", "s/t/a.ts", "t/a.ts", "qq.ts", "q/a.ts"),
    ]
    inner = "own.pb.ts !linguist-generated\nt/*.ts made"
    repo.write(dict.fromkeys(paths, "") | {".gitattributes": "\r\n".join(lines), "s/.gitattributes": inner})
    answers = repo.git("check-attr", "linguist-generated", "--", *paths).splitlines()
    marked = {path for path, answer in zip(paths, answers, strict=True) if answer.endswith((": set", ": true"))}
    assert set(left_out(run(repo))) == marked
    assert len(marked) == 11


def test_a_commit_is_judged_by_its_own_attributes(repo):
    repo.stage({"A.tsx": BAD})
    repo.write({".gitattributes": "A.tsx linguist-vendored"})
    assert repo.findings("--no-agent") == ["A.tsx:1 img-alt"]


@pytest.mark.parametrize(
    ("before", "after", "path"),
    [
        ({"A.tsx": SIGNED + BAD}, {}, "A.tsx"),
        ({"A.tsx": SIGNED + BAD}, {"A.tsx": None}, "B.tsx"),
        ({"A.test.tsx": BAD}, {"A.test.tsx": None}, "A.tsx"),
        ({"A.tsx": BAD, ".gitattributes": "A.tsx linguist-generated"}, {".gitattributes": None}, "A.tsx"),
        ({"a/out/A.tsx": BAD, "a/package.json": "{}"}, {"a/package.json": None}, "a/out/A.tsx"),
    ],
)
def test_a_file_that_is_no_longer_left_out_brings_only_old_defects(repo, before, after, path):
    repo.commit(before)
    assert places(staged(repo, after | {path: BAD})) == []
    assert places(staged(repo, {path: BAD + MORE})) == [f"{path}:2 form-label"]


def test_an_edit_of_attributes_that_marks_nothing_audits_nothing_again(repo, monkeypatch):
    repo.stage({"A.tsx": BAD, ".gitattributes": "b.ts linguist-generated\n"})
    run(repo, only=("a11y", "design"), use_cache=True)
    monkeypatch.setattr(Auditor, "audit", lambda self, path: pytest.fail(path))
    repo.write({".gitattributes": "* text=auto\nb.ts linguist-generated\n"})
    assert places(run(repo, only=("a11y", "design"), use_cache=True)) == ["A.tsx:1 img-alt"]


def test_every_report_counts_what_was_left_out(repo):
    result = staged(repo, {"a.test.ts": "", "b.test.ts": "", "a.min.css": ""})
    for report in (terminal.render(result), markdown.render(result), sarif.render(result, {})):
        assert "and 1 more" in report and "generated or minified" in report
    for name in ("text", "markdown", "html", "github"):
        assert "0 unchecked, 3 left out." in repo.gate("run", "--format", name).stdout
    data = json_report.as_data(result)
    assert data["left_out"] == [{"path": "a.test.ts", "reason": "a test"}, {"path": "b.test.ts", "reason": "a test"}]
    assert data["notices"] == ["Left out (generated or minified, by its name): a.min.css."]


@pytest.mark.parametrize(
    "text",
    [
        "/* @generated */\nexport {};",
        '#!/usr/bin/env node\n"use client";\n/* eslint-disable */\n// This file was automatically generated by a tool.',
        f"/*{' A licence.' * 200}*/\n// Code generated by protoc-gen-ts. DO NOT EDIT.",
        "// GENERATED CODE -- DO NOT EDIT!",
        "// DO NOT EDIT: generated from schema.json",
        "/**\n * Generated by orval v7\n * Do not edit manually.\n */",
        "/**\n * Do not edit directly, this file was auto-generated.\n */\n:root {}",
        "/* NOTE: This class is auto generated by OpenAPI Generator. */",
        "// AUTO-GENERATED FILE",
        "// Autogenerated by Thrift Compiler (0.19)",
        "// THIS IS AN AUTOGENERATED FILE. DO NOT EDIT THIS FILE DIRECTLY.",
        "var a = 1;\n//# sourceMappingURL=a.js.map\n",
    ],
    ids=lambda text: text[-40:],
)
def test_a_generator_is_known_by_its_comment(text):
    assert has_generated_comment(text)


@pytest.mark.parametrize(
    "text",
    [
        "// Shown after the invoice file is generated",
        "// Shown once this file is generated",
        "// do not modify directly, use the reducer",
        "// The ids are generated, so do not edit them",
        "// Auto-generated avatars for users with no photo",
        "/** Auto-generated by the server when a link is made */",
        "// This code is generated by the server and sent by SMS",
        "// Takes its types from @generated/api",
        'const header = "// @generated";',
        "const header = `\n// This file was automatically generated.\n`;",
        "const footer = `\n//# sourceMappingURL=${name}`;\nexport {};",
    ],
)
def test_an_ordinary_comment_marks_nothing(text):
    assert not has_generated_comment(text)
