"""Renders a library's cases with the real package and with its stub, and audits them with gate."""

import json
import os
import re
import subprocess
from pathlib import Path

from gate.core.cache import Cache
from gate.core.config import Config
from gate.engine.workspace import Workspace
from gate.project.modules.exports import exported_names
from gate.project.modules.stubs import stubs_for
from gate.project.project import Project
from gate.project.supplied.described import ANY_EXPORT
from gate.project.supplied.files import BUILT_IN_FOLDER, BUILT_IN_ON_DISK, built_in_stubs
from gate.vcs.snapshot import Snapshot
from tests.support.marked import run
from tests.support.node import installed
from tests.support.repo import FIXTURES
from tests.support.stubs.cases import names_in
from tests.support.stubs.differences import AXE_RULES

HERE = Path(__file__).parent
_CASES_A_BATCH = 100
# The browser's own colours for a button or a link are not the library's.
_NO_BROWSER_COLOURS = "<style>@layer browser { body * { color: inherit; background-color: transparent } }</style>"
_FROM_REACT = ["Fragment", "useState", "useId", "useRef"]


class Examination:
    def __init__(self, repo, library, version, cases):
        self._repo, self._library, self._cases = repo, library, cases
        self._fixture = FIXTURES / "libraries" / version
        repo.write({"package.json": (self._fixture / "package.json").read_text()})
        code = "\n".join([library.prelude, library.around, *(case.jsx for case in cases)])
        defined = set(re.findall(r"(?:const|function) (\w+)", library.prelude)) | set(_FROM_REACT)
        own = {name.partition(".")[0] for name in names_in(code)} - defined
        self._imports = {name: (library.package, name) for name in sorted(own)} | library.imports

    def findings(self):
        """For each case. Each is a component of its own, which nothing calls."""
        head = [f'import {{ {", ".join(_FROM_REACT)} }} from "react";', *self._library.prelude.split("\n")]
        head += (
            f'import {{ {export} as {name} }} from "{module}";' for name, (module, export) in self._imports.items()
        )
        lines = [f"export const Case{number} = () => {jsx};" for number, jsx in enumerate(self._wrapped())]
        self._repo.write({"cases.tsx": "\n".join([*head, *lines])})
        result, found = run(self._repo), [[] for _ in lines]
        assert result.unchecked == []
        for finding in result.findings:
            assert finding.line > len(head), finding
            found[finding.line - len(head) - 1].append(finding)
        return found

    def rendered(self, page):
        """For each case, what the real package and the stub give a screen reader."""
        page.open(self._build())
        assert page.problems() == []
        page.axe("html-has-lang")
        for first in range(0, len(self._cases), _CASES_A_BATCH):
            waits = [case.wait for case in self._cases[first : first + _CASES_A_BATCH]]
            yield from page.evaluate(f"examine({first}, {waits}, {json.dumps(AXE_RULES)})")

    def exports_left(self, page, code):
        """The stubbed exports that this code does not use."""
        renamed = {name: export for name, (module, export) in self._imports.items() if module == self._library.package}
        names = [renamed.get(name, name) for name in names_in(code)]
        return page.evaluate(f"exportsOtherThan({json.dumps(names)})")

    def _wrapped(self):
        return [self._library.around.replace("$0", case.jsx) for case in self._cases]

    def _build(self):
        folder, library = self._repo.root.parent, self._library
        with Workspace(self._repo.root, use_cache=False) as workspace:
            project = Project(Snapshot.of_work_tree(workspace.repository), Config(), Cache(None))
            modules = list(dict.fromkeys([library.package, *(module for module, _ in self._imports.values())]))
            stubs = {module: stubs_for(project, "cases.tsx", module)[0] for module in modules}
            exports = {module: exported_names(project, stub.path) for module, stub in stubs.items()}
            names = {re.sub(r"(@\d+)?\.tsx$", "", path.removeprefix(BUILT_IN_FOLDER)) for path in built_in_stubs()}
            among_stubs = {name: _on_disk(stubs_for(project, "cases.tsx", name)[0]) for name in names - {"react"}}

        def stubbed(module, export):
            name = stubs[module].default if export == "default" else export
            found = next((it for it in (name, ANY_EXPORT) if it in exports[module]), None)
            return f"stub{modules.index(module)}[{json.dumps(found)}]" if found else "Unknown"

        real = ", ".join(f"{name}: real{modules.index(it[0])}.{it[1]}" for name, it in self._imports.items())
        entry = [
            *(f"import {json.dumps(sheet)};" for sheet in library.styles),
            *(f"import * as real{number} from {json.dumps(module)};" for number, module in enumerate(modules)),
            *(f'import * as stub{number} from "{_on_disk(stubs[module])}";' for number, module in enumerate(modules)),
            f'import {{ {", ".join(_FROM_REACT)} }} from "react";',
            f'import {{ offer }} from "{HERE}/page.jsx";',
            f'import {{ Unknown }} from "{HERE}/helpers.jsx";',
            'import Provider from "./provider.jsx";',
            f"const real = {{ {real} }};",
            f"const stub = {{ {', '.join(f'{name}: {stubbed(*it)}' for name, it in self._imports.items())} }};",
            f"const cases = ({{ {', '.join(self._imports)} }}) => {{\n{library.prelude}\nreturn [",
            *(f"() => {jsx}," for jsx in self._wrapped()),
            "]; };",
            "offer({ real, stub, cases, Provider, realModule: real0, stubModule: stub0 });",
        ]
        (folder / "page.jsx").write_text("\n".join(entry))
        (folder / "provider.jsx").write_text(library.provider or "export default ({ children }) => children;")
        table = {"folder": str(BUILT_IN_ON_DISK), "stubs": among_stubs | {"gate/stub": str(HERE / "helpers.jsx")}}
        (folder / "stubs.json").write_text(json.dumps(table))
        sets = [FIXTURES / "apps" / library.app, self._fixture] if library.app else [self._fixture]
        environment = os.environ | {"NODE_PATH": os.pathsep.join(str(installed(it) / "node_modules") for it in sets)}
        command = ["node", HERE / "bundle.cjs", folder / "page.jsx", folder / "stubs.json"]
        subprocess.run(command, env=environment, check=True)
        sheet = '<link rel="stylesheet" href="page.css">' if (folder / "page.css").exists() else ""
        sheet = _NO_BROWSER_COLOURS + sheet
        page = f'<!doctype html><meta charset="utf-8">{sheet}<script defer src="page.js"></script><body></body>'
        (folder / "page.html").write_text(page)
        return folder / "page.html"


def _on_disk(stub):
    return str(BUILT_IN_ON_DISK / stub.path.removeprefix(BUILT_IN_FOLDER))
