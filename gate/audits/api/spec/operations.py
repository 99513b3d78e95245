"""The operations of a spec, and the servers that they are on."""

import itertools
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from gate.audits.api.spec.document import Documents, SpecError, Table
from gate.audits.api.spec.schemas import Schemas
from gate.core.errors import Unreadable
from gate.project.types.model import Place

METHODS = ("get", "put", "post", "delete", "options", "head", "patch", "trace")
_MAX_SERVER_VARIANTS = 32


class Server(NamedTuple):
    # Empty for a relative URL. A variable with no list of values stays in braces.
    host: str
    prefix: tuple[str, ...]


@dataclass(eq=False)
class Operation:
    method: str
    path: str
    table: Table
    place: Place
    parameters: list[Table]
    servers: list[Server]

    @property
    def name(self) -> str:
        return f"{self.method.upper()} {self.path}"


@dataclass(eq=False)
class Route:
    path: str
    place: Place
    servers: list[Server]
    # None when the path's `$ref` leads nowhere.
    operations: dict[str, Operation] | None


class Spec:
    def __init__(self, path: str, read: Callable[[str], bytes]) -> None:
        self.documents = Documents(read)
        try:
            self.root = _checked(self.documents.load_all(path))
        except Unreadable as error:
            raise SpecError(f"The OpenAPI document {path} cannot be used: {error}.") from None
        self.requests, self.responses = Schemas(self.documents, "readOnly"), Schemas(self.documents, "writeOnly")
        # Generators write one type for both, which has every field.
        self.models = Schemas(self.documents, "")
        self.servers = _servers(self.root) or [Server("", ())]
        paths = self.documents.resolved(self.root.get("paths")) or Table()
        self.routes = [self._route(name, paths) for name in paths if name.startswith("/")]
        self.servers = list(dict.fromkeys([*self.servers, *(own for route in self.routes for own in route.servers)]))

    def _route(self, path: str, paths: Table) -> Route:
        item = self.documents.resolved(paths[path])
        if item is None:
            return Route(path, paths.place(path), self.servers, None)
        servers, operations = _servers(item) or self.servers, {}
        for method in METHODS:
            if (table := self.documents.resolved(item.get(method))) is not None:
                listed = map(self.documents.resolved, item.items_of("parameters") + table.items_of("parameters"))
                parameters = list({(str(own.get("in")), str(own.get("name"))): own for own in listed if own}.values())
                own_servers = _servers(table) or servers
                operations[method] = Operation(method, path, table, item.place(method), parameters, own_servers)
        used = [server for operation in operations.values() for server in operation.servers]
        return Route(path, paths.place(path), list(dict.fromkeys(used)) or servers, operations)


def _checked(root: Any) -> Table:
    if isinstance(root, Table) and "swagger" in root:
        raise Unreadable("it is Swagger 2.0; convert it to OpenAPI 3, such as with `npx swagger2openapi`")
    if not isinstance(root, Table) or "openapi" not in root:
        raise Unreadable("it has no `openapi` version at its top")
    if not re.match(r"3(?:\.|$)", str(root["openapi"]).strip()):
        raise Unreadable(f"it is OpenAPI {root['openapi']}, and gate reads version 3")
    if not isinstance(root.get("paths"), Table):
        raise Unreadable("it has no `paths`")
    return root


def _servers(holder: Table) -> list[Server]:
    found = []
    for server in holder.items_of("servers"):
        if isinstance(server, Table) and isinstance(url := server.get("url"), str):
            for variant in _with_variables(url.strip(), server.table("variables")):
                origin = re.match(r"(?:[\w{}]+:)?//([^/]*)", variant)
                segments = variant[origin.end() if origin else 0 :].split("/")
                found.append(
                    Server(origin[1].lower() if origin else "", tuple(s for s in segments if s not in ("", ".")))
                )
    return found


def _with_variables(url: str, variables: Table) -> list[str]:
    choices = []
    for index, piece in enumerate(pieces := re.split(r"\{([^{}]*)\}", url)):
        variable = variables.table(piece)
        is_in_host = re.fullmatch(r"[\w{}]*:?//[^/]*", "".join(pieces[:index])) is not None
        default = variable.get("default", "")
        values = variable.items_of("enum") or [f"{{{piece}}}" if is_in_host and "/" not in str(default) else default]
        choices.append([str(value) for value in values] if index % 2 else [piece])
    return ["".join(choice) for choice in itertools.islice(itertools.product(*choices), _MAX_SERVER_VARIANTS)]
