"""Runs the real client generators on one spec, and has an app that makes the same five calls through each."""

import os
import subprocess
from pathlib import Path

from tests.support.node import installed
from tests.support.repo import FIXTURES, ROOT

SPEC = FIXTURES / "api-clients" / "openapi.yaml"
OPENAPI_GENERATOR = ("typescript-fetch", "typescript-axios", "typescript")
BOOK = '{ title: "Emma", page_count: 3, summary: "A match." }'
CAMEL_BOOK = BOOK.replace("page_count", "pageCount")

_MUTATOR = """\
import Axios from "axios";
const instance = Axios.create({ baseURL: process.env.API_URL });
export const send = <T>(config, options?): Promise<T> => {
  const source = Axios.CancelToken.source();
  const promise = instance({ ...config, ...options, cancelToken: source.token }).then(({ data }) => data);
  promise.cancel = () => source.cancel();
  return promise;
};
"""
_FETCH_MUTATOR = """\
export const send = async <T>(path: string, options: RequestInit): Promise<T> => {
  const response = await fetch(new Request(`${process.env.API_URL}${path}`, { ...options, credentials: "include" }));
  return { status: response.status, data: await response.json(), headers: response.headers } as T;
};
"""
_EMPTY_API = """\
import { createApi, fetchBaseQuery } from "@reduxjs/toolkit/query/react";
export const api = createApi({ baseQuery: fetchBaseQuery({ baseUrl: "/api" }), endpoints: () => ({}) });
"""
OWN_FILES = {
    "orval-query": {"src/send.ts": _MUTATOR},
    "orval-query-fetch": {"src/send.ts": _FETCH_MUTATOR},
    "rtk-query": {"src/base.ts": _EMPTY_API},
}

_HEY = ['{ query: { shelf: "a", page_size: 5 } }', f"{{ body: {BOOK} }}", *["{ path: { book_id: id } }"] * 2, ""]
_PLAIN = ['{ shelf: "a", page_size: 5 }', BOOK, "id", "id", ""]
_NAMED = ['{ shelf: "a", pageSize: 5 }', f"{{ newBook: {BOOK} }}", *["{ bookId: id }"] * 2, ""]
_OPERATIONS = ("listBooks", "addBook", "getBook", "removeBook", "getMe")
_ALL = 'import * as api from "./api";'
_CLASSES = (
    'import { BooksApi, Configuration, MembersApi } from "./api"; '
    "const books = new BooksApi(new Configuration({ basePath: process.env.API_URL })), members = new MembersApi();"
)


def _calls(books, arguments, members=None, names=_OPERATIONS):
    owners = [books] * 4 + [members or books]
    return [f"{owner}.{name}({given})" for owner, name, given in zip(owners, names, arguments, strict=True)]


def _hooks(*endings):
    return [f"use{name[0].upper()}{name[1:]}{end}" for name, end in zip(_OPERATIONS, endings or [""] * 5, strict=True)]


# For each client, the app's first line and its calls. A mutation's hook gets its arguments later.
_APPS = {
    "hey-api-fetch": (_ALL, _calls("api", _HEY)),
    "hey-api-axios": ('import { Books, Members } from "./api";', _calls("Books", _HEY, "Members")),
    "hey-api-instance": (
        'import { Library } from "./api"; const sdk = new Library();',
        _calls("sdk", [_PLAIN[0], _NAMED[1], *["{ book_id: id }"] * 2, ""]),
    ),
    "hey-api-query": (
        'import * as api from "./api/@tanstack/react-query.gen";',
        _calls(
            "api",
            [_HEY[0], "", _HEY[2], "", ""],
            names=["listBooksOptions", "addBookMutation", "getBookOptions", "removeBookMutation", "getMeOptions"],
        ),
    ),
    "hey-api-legacy": (
        'import { BooksService, MembersService } from "./api";',
        _calls("BooksService", [_NAMED[0], f"{{ requestBody: {BOOK} }}", *_NAMED[2:]], "MembersService"),
    ),
    "openapi-fetch": (
        'import make from "openapi-fetch"; import type { paths } from "./api/schema"; const api = make<paths>();',
        [
            f'api.GET("/books", {{ params: {_HEY[0]} }})',
            f'api.POST("/books", {_HEY[1]})',
            f'api.GET("/books/{{book_id}}", {{ params: {_HEY[2]} }})',
            f'api.DELETE("/books/{{book_id}}", {{ params: {_HEY[2]} }})',
            'api.GET("/members/me")',
        ],
    ),
    "orval-axios": ('import { getLibrary } from "./api"; const api = getLibrary();', _calls("api", _PLAIN)),
    "orval-fetch": (_ALL, _calls("api", _PLAIN)),
    "orval-query": (_ALL, _calls("api", [_PLAIN[0], "", "id", "", ""], names=_hooks())),
    "orval-query-fetch": (_ALL, _calls("api", [_PLAIN[0], "", "id", "", ""], names=_hooks())),
    "orval-swr": (_ALL, _calls("api", [_PLAIN[0], "", "id", "id", ""], names=_hooks())),
    "rtk-query": (
        _ALL,
        _calls("api", [_NAMED[0], "", _NAMED[2], "", ""], names=_hooks(*["Query", "Mutation"] * 2, "Query")),
    ),
    "typescript-fetch": (
        _CLASSES,
        _calls("books", [_NAMED[0], f"{{ newBook: {CAMEL_BOOK} }}", *_NAMED[2:]], "members"),
    ),
    "typescript-axios": (_CLASSES, _calls("books", ['"a", 5', *_PLAIN[1:]], "members")),
    "typescript": (_CLASSES, _calls("books", ['"a", 5', CAMEL_BOOK, *_PLAIN[2:]], "members")),
}
CLIENTS = tuple(_APPS)


def app(client):
    """Lines 2 to 6 list, add, get and remove a book, and get the member."""
    top, calls = _APPS[client]
    return "\n".join([top, *(f"export const use{n} = (id: number) => {call};" for n, call in enumerate(calls))])


def generate(clients, folder: Path, spec=SPEC):
    """The files of a project for each client, without its app."""
    for client in clients:
        for path, text in OWN_FILES.get(client, {}).items():
            (folder / client / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / client / path).write_text(text)
    from_npm = [client for client in clients if client not in OPENAPI_GENERATOR]
    fixture = SPEC.parent / ("types" if from_npm == ["openapi-fetch"] else "all")
    script = ROOT / "tests/support/generate_clients.cjs"
    subprocess.run(["node", script, spec, folder, *from_npm], cwd=installed(fixture), check=True)
    for client in set(clients) - set(from_npm):
        command = ["openapi-generator-cli", "generate", "-g", client, "-i", spec, "-o", folder / client / "src/api"]
        quick_start = {"JAVA_TOOL_OPTIONS": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"}
        subprocess.run(command, env=os.environ | quick_start, check=True, stdout=subprocess.DEVNULL)
    return {client: files_in(folder / client) for client in clients}


def files_in(folder: Path):
    files = (*folder.rglob("*.ts"), *folder.rglob("FILES"))
    return {file.relative_to(folder).as_posix(): file.read_text() for file in files}
