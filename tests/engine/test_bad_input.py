import os
import random

import pytest

from tests.support.marked import places, run

BAD = 'export const A = () => <img src="a" />;\n'
NOISE = random.Random(1).randbytes(300_000)
UNCHECKED = {
    "binary": (NOISE, "binary"),
    "30 MB": (BAD * 800_000, "larger than the limit"),
    "deep markup": ("export const A = () => " + "<i>\n" * 20_000 + "</i>" * 20_000, "nested too deeply"),
    "deep brackets": ("export const A = () => <i a={" + "[\n" * 20_000 + "]" * 20_000 + "} />", "nested too deeply"),
    "conflict": (f"<<<<<<< HEAD\n{BAD}=======\n{BAD}>>>>>>> topic\n", "conflict markers"),
    "UTF-16": (BAD.encode("utf-16"), "UTF-16"),
    "UTF-16 with no mark": (BAD.encode("utf-16-le"), "UTF-16"),
    "LFS": ("version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n", "LFS pointer"),
    "unclosed": ("export const A = () => <div><button>", "syntax error at line 1"),
}


@pytest.mark.parametrize(("content", "cause"), UNCHECKED.values(), ids=UNCHECKED)
def test_a_bad_file_is_listed_with_its_cause_and_the_rest_are_audited(repo, content, cause):
    repo.stage({"Bad.tsx": content, "Good.tsx": 'import { A as B } from "./Bad";\nconst C = () => <B />;\n' + BAD})
    result = run(repo, only=("design", "a11y"), use_cache=True)
    assert places(result) == ["Good.tsx:3 img-alt"]
    assert [(file.path, cause in file.reason) for file in result.unchecked] == [("Bad.tsx", True)]


def test_a_link_is_not_followed(repo, tmp_path):
    (tmp_path / "outside.tsx").write_text(BAD)
    (repo.root / "Link.tsx").symlink_to(tmp_path / "outside.tsx")
    result = run(repo)
    assert (result.findings, [file.reason for file in result.unchecked]) == (
        [],
        ["it is a symbolic link, which gate does not follow"],
    )


def test_a_stray_byte_is_audited(repo):
    repo.write({"A.tsx": b"// caf\xe9\n" + BAD.encode()})
    assert places(run(repo)) == ["A.tsx:2 img-alt"]


def test_the_code_around_a_syntax_error_is_audited(repo):
    repo.write({"A.tsx": f"{BAD}const = ;\n"})
    result = run(repo)
    assert (places(result), len(result.unchecked)) == (["A.tsx:1 img-alt"], 1)


def test_unchecked_files_block_only_under_strict(repo):
    repo.stage({"A.tsx": BAD.encode("utf-16")})
    assert (repo.gate("run").returncode, repo.gate("run", "--strict").returncode) == (0, 1)


def test_damaged_source_never_crashes_the_run(repo):
    from tests.project.test_libraries import CASES as LIBRARIES
    from tests.project.test_render import CASES

    chance = random.Random(2)
    sources = [*CASES.values(), *LIBRARIES.values()]
    for number in range(300):
        text = chance.choice(sources)
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(text))
            text = (
                text[:at]
                + chance.choice(["", "{", "}", "<", ">", "(", "`", "=", "..."])
                + text[at + chance.randint(0, 12) :]
            )
        repo.write({f"F{number}.tsx": text})
    assert run(repo, only=("design", "a11y")).files == 300


def test_a_file_name_that_is_not_utf_8_is_audited_and_cached(repo):
    name = os.fsdecode(b"caf\xe9.tsx")
    repo.stage({name: BAD} | {f"F{n}.tsx": "export {};" for n in range(200)})
    for arguments in ([], ["--all"], ["--all"]):
        assert [finding["rule"] for finding in repo.report("--no-agent", *arguments)["findings"]] == ["img-alt"]
