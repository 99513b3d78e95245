"""Holds each stub to its real package. `CASES=regex` runs some of the cases, and shows their real markup."""

import os
import re
from pathlib import Path

import pytest

from tests.support.browser import chromium
from tests.support.stubs.cases import cases_of, read_library
from tests.support.stubs.differences import differences
from tests.support.stubs.examine import Examination

HERE = Path(__file__).parent
LIBRARIES = {
    file.relative_to(HERE).with_suffix("").as_posix(): read_library(file) for file in sorted(HERE.rglob("*.toml"))
}
VERSIONS = os.environ.get("STUB_VERSIONS", "current").split()
CHOSEN = os.environ.get("CASES")


@pytest.mark.parametrize(
    ("name", "version"),
    [(name, version) for name, library in LIBRARIES.items() for version in library.versions if version in VERSIONS],
)
def test_a_stub_renders_what_its_package_does(repo, name, version):
    library = LIBRARIES[name]
    cases = [case for case in cases_of(library, version) if re.search(CHOSEN or "", case.jsx)]
    allowed = [entry for entry in library.allowed if not entry.only or version in entry.only]
    examination, problems, needed, used = Examination(repo, library, version, cases), [], [], [library.prelude]
    with chromium() as page:
        for case, findings, sides in zip(cases, examination.findings(), examination.rendered(page), strict=True):
            real = sides["real"]
            if CHOSEN:
                print(
                    case.jsx, real.get("error") or re.sub(r' (?:class|style|d)="[^"]*"', "", real["html"]), sep="\n  "
                )
            # The package refuses such props, so no working app has them.
            if "error" in real:
                continue
            used += library.around, case.jsx
            for kind, difference in differences(case.jsx, real, sides["stub"], findings):
                excuses = [it for it in allowed if it.difference == kind and re.search(it.case, case.jsx)]
                needed += excuses
                problems += [f"{case.jsx}\n    {kind}: {difference}"] * (not excuses)
        if not CHOSEN:
            problems += (f"No case renders {export}" for export in examination.exports_left(page, "\n".join(used)))
            problems += (f"No longer needed: {entry.case}" for entry in allowed if entry not in needed)
    if problems:
        pytest.fail(f"{len(problems)} problems in {len(cases)} cases:\n" + "\n".join(problems), pytrace=False)
