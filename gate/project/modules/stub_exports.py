"""Finds what stands for a package's export among its stubs."""

from typing import NamedTuple

from gate.project.modules.exports import find_export
from gate.project.modules.stubs import stubs_for
from gate.project.project import Project
from gate.project.supplied.described import ANY_EXPORT


class StubExport(NamedTuple):
    path: str
    slot: int
    # The properties that lead on from it, as from `Form` to `Form.Item`.
    members: tuple[str, ...]


def find_stub_export(project: Project, importer: str, specifier: str, names: tuple[str, ...]) -> StubExport | None:
    """`names` lead from the module to the value: ("default",), ("Form", "Item")."""
    for stub in stubs_for(project, importer, specifier):
        first, members = stub.default if names[0] == "default" else names[0], names[1:]
        ways = [(first, members), (".".join((first, *members)), ())]
        # A CommonJS package's default export is the module itself.
        if names[0] == "default" and members:
            ways += (members[0], members[1:]), (".".join(members), ())
        for name, rest in (*sorted(ways, key=lambda way: "." not in way[0]), (ANY_EXPORT, ())):
            if found := find_export(project, stub.path, name):
                return StubExport(*found, rest)
    return None
