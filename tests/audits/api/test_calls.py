import pytest

from tests.support.openapi import audit, outcome

HEAD = 'import axios from "axios"; import ky from "ky"; import useSWR from "swr"; import qs from "qs";\n'
HEAD += 'import { ofetch } from "ofetch";'
HEAD += 'import { createApi, fetchBaseQuery, retry } from "@reduxjs/toolkit/query/react";\n'
RTK = 'createApi({ baseQuery: fetchBaseQuery({ baseUrl: "/api" }), endpoints: (b) => ({ one: %s }) })'
XHR = "(id) => { const x = new XMLHttpRequest(); %s }"

# Each sends GET /api/pets/{id}.
WAYS_TO_SEND = [
    '(id) => fetch(["/api", "pets", id].join("/"))',
    "(id) => ofetch(`/api/pets/${id}`)",
    'const api = ofetch.create({ baseURL: "/api" }); (id) => api.raw(`/pets/${id}`)',
    XHR % 'x.open("GET", `/api/pets/${id}`); x.send()',
    "const send = (verb, url) => new Promise(() => { const x = new XMLHttpRequest(); x.open(verb, url); x.send() });"
    ' (id) => send("GET", `/api/pets/${id}`)',
    RTK % "b.query({ query: (id) => `pets/${id}` })",
    RTK % 'b.mutation({ query({ id }) { return { url: `/pets/${id}`, method: "PUT" } } })',
    'const api = createApi({ baseQuery: retry(fetchBaseQuery({ baseUrl: "/api/" })), endpoints: () => ({}) });'
    " api.enhanceEndpoints({})"
    ".injectEndpoints({ endpoints: (b) => ({ a: b.query({ query: (id) => `pets/${id}` }) }) })",
    "createApi({ baseQuery: custom(),"
    " endpoints: (b) => ({ a: b.query({ query: (id) => ({ url: `/pets/${id}` }) }) }) })",
    'import make from "openapi-fetch"; const api = make({ baseUrl: "/proxy" }); () => api.GET("/pets/{petId}")',
    'import make from "openapi-fetch"; import hooks from "openapi-react-query"; const $api = hooks(make());'
    ' () => $api.useQuery("get", "/pets/{id}")',
    'import { createClient } from "@hey-api/client-fetch"; () => createClient().get({ url: "/pets/{id}" })',
    "(id) => { const u = new URL(`https://a.example/api/pets/${id}?a=1`); fetch(u.pathname + u.search) }",
    'import type { AxiosInstance } from "axios"; (http: AxiosInstance, id) => http.get(`/pets/${id}`)',
    'let api; function start() { api = axios.create({ baseURL: "/api" }) }; (id) => api.get(`/pets/${id}`)',
    "(id) => fetch(`/api/pets/${id}`)",
    '(id) => window.fetch("/api/pets/" + id + "?full=1")',
    "(id) => fetch(`https://shop.example.com/api/pets/${encodeURIComponent(id)}/`)",
    "(id) => fetch(new Request(`/api/pets/${id}`))",
    "(id) => fetch(new URL(`/api/pets/${id}`, window.location.origin).toString())",
    "(id) => fetch(`${process.env.NEXT_PUBLIC_API_URL}/pets/${id}`)",
    '(id) => fetch(`${import.meta.env.VITE_API_URL ?? "/api"}/api/pets/${id}`)',
    "(id, query) => fetch(`/api/pets/${id}${query}`)",
    '(id, all) => { let url = `/api/pets/${id}`; if (all) url += "?all=1"; return fetch(url) }',
    '(id, all) => fetch(`/api/pets/${id}${all ? "?all=1" : ""}`)',
    '(id) => fetch("/api/pets/:id".replace(":id", id))',
    'const routes = { pet: (id) => `/pets/${id}` }; const BASE = "/api"; (id) => fetch(BASE + routes.pet(id))',
    'enum Path { Pets = "/api/pets" }; (id) => fetch(`${Path.Pets}/${id}`)',
    "(id) => axios(`/api/pets/${id}`)",
    '(id) => axios.request({ url: `/pets/${id}`, baseURL: "/api" })',
    'const api = axios.create({ baseURL: "/api/" }); async (id) => await api.get<any>(`/pets/${id}`)',
    'axios.defaults.baseURL = "/api"; (id) => axios.get(`pets/${id}`)',
    'const api = axios.create(); api.defaults.baseURL = "/api"; const { get } = api; (id) => get(`/pets/${id}`)',
    'const api = ky.create({ prefixUrl: "/api" }).extend({ retry: 0 }); (id) => api(`pets/${id}`).json()',
    "const fetcher = (url) => fetch(url).then((r) => r.json()); (id) => useSWR(id && `/api/pets/${id}`, fetcher)",
    "const call = (path, init = {}) => fetch(`/api${path}`, { ...init }); (id) => call(`/pets/${id}`)",
    "const call = (p) => fetch(`/api/${p}`); const get = (x) => call(x); (id) => get(`pets/${id}`)",
    'const call = ({ path, method = "GET" }) => fetch("/api" + path, { method });'
    " (id) => call({ path: `/pets/${id}` })",
    'const call = (path) => fetch(`/api/${path.replace(/^\\//, "")}`); (id) => call(`/pets/${id}`)',
    'const call = (u) => fetch(u.startsWith("http") ? u : `/api${u}`); (id) => call(`/pets/${id}`)',
    'const call = (method, url) => axios[method](`/api${url}`); (id) => call("get", `/pets/${id}`)',
    """function call(verb, url) { switch (verb) { case "read": return axios.get(url);
        default: return axios.post(url) } }
       (id) => call("read", `/api/pets/${id}`)""",
    "const make = (base) => ({ get: (path) => fetch(base + path) });"
    ' const api = make("/api"); (id) => api.get(`/pets/${id}`)',
    """class Http { constructor(private base: string) {} send(path) { return fetch(this.base + path) } }
       class Pets extends Http { constructor() { super("/api") } one(id) { return this.send(`/pets/${id}`) } }""",
    """class Http { static root = "/api"; static get(path) { return fetch(`${Http.root}${path}`) } }
       (id) => Http.get(`/pets/${id}`)""",
    """const api = { send(path) { return fetch(`/api${path}`) }, one(id) { return this.send(`/pets/${id}`) } }""",
    """function useApi() { return useCallback((path) => fetch(`/api${path}`), []) }
       function usePet(id) { const call = useApi(); return call(`/pets/${id}`) }""",
    """async function call(path, again = true) { const r = await fetch(path);
        return !r.ok && again ? call(path, false) : r }
       (id) => call(`/api/pets/${id}`)""",
]


@pytest.mark.parametrize("source", WAYS_TO_SEND)
def test_a_request_is_found_however_it_is_sent(source):
    assert outcome(HEAD + source) == ""
    assert outcome(HEAD + source.replace("pets", "pots")) == "unknown-path"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ('fetch("/api/pets", { method: "patch" })', "unknown-method"),
        ('fetch("/api/old")', "deprecated"),
        ('const init = { cache: "no-store" }; fetch("/api/pets", init); fetch("/api/old", init)', "deprecated"),
        ('fetch("/api/pets/mine")', "unknown-path"),
        ('fetch("/api/pets/12")', ""),
        ('fetch("/pets")', "unknown-path"),
        ('(id, body) => fetch(id ? `/api/pets/${id}` : "/api/pets", { method: id ? "PUT" : "POST", body })', ""),
        ('(id, body) => fetch(id ? `/api/pets/${id}` : "/api/pets", { method: "PUT", body })', "unknown-method"),
        ('(id, isNew) => fetch(id ? `/api/pets/${id}` : "/api/pets", { method: isNew ? "POST" : "PUT" })', "unchecked"),
        ('(init) => fetch("/api/pets", init)', "unchecked"),
        ('(init) => fetch("/api/pots", init)', "unknown-path"),
        ("(url) => fetch(url)", "unchecked"),
        ("fetch(somewhere())", "unchecked"),
        ("(kind) => fetch(`/api/orders/1/${kind}`)", "unchecked"),
        ("(rest) => fetch(`/api/orders/${rest}`)", "unchecked"),
        ("(orderId) => fetch(`/api/orders/${orderId}`)", "unknown-path"),
        ('let url = "/api/pots"; export const set = (own) => { url = own }; () => fetch(url)', "unchecked"),
        ('fetch("https://api.github.com/pots"); fetch("/locales/en.json"); fetch("data:text/plain,a")', ""),
        ("fetch(`${process.env.BILLING_URL}/invoices`)", "unchecked"),
        ('fetch("/health")', "unchecked"),
        ('(fetch) => fetch("/api/pots"); cache.get("/api/pots"); axios.isAxiosError("/api/pots")', ""),
        ('// fetch("/api/pots")\nconst text = \'fetch("/api/pots")\'', ""),
        ('fetch("/api/pots"); const = ;', "unknown-path, unchecked"),
    ],
)
def test_only_what_the_source_proves_is_reported(source, expected):
    assert outcome(HEAD + source) == expected


@pytest.mark.parametrize(
    ("source", "is_missing"),
    [
        ('fetch("/api/search")', True),
        ("(q) => fetch(`/api/search?query=${q}`)", True),
        ("(q) => fetch(`/api/search?a=1&q=${q}`)", False),
        ("(rest) => fetch(`/api/search?a=1&${rest}`)", False),
        ("(q) => fetch(`/api/search?${new URLSearchParams({ q })}`)", False),
        ("(a) => fetch(`/api/search?${new URLSearchParams({ a }).toString()}`)", True),
        ('(q) => { const p = new URLSearchParams(); if (q) p.set("q", q); fetch(`/api/search?${p}`) }', False),
        ('(q) => { const p = new URLSearchParams(); p.set("a", q); fetch(`/api/search?${p}`) }', True),
        (
            "(all) => { const p = new URLSearchParams();"
            " for (const k of all) p.append(k, 1); fetch(`/api/search?${p}`) }",
            False,
        ),
        ("() => { const p = new URLSearchParams(); fill(p); fetch(`/api/search?${p}`) }", False),
        ('(q) => { const u = new URL("/api/search", location.origin); u.searchParams.set("q", q); fetch(u) }', False),
        ('(q) => { const u = new URL("/api/search", location.origin); u.searchParams.set("a", q); fetch(u) }', True),
        (
            '(q) => { const u = new URL("/api/search", location.origin);'
            ' const p = u.searchParams; p.set("q", q); fetch(u) }',
            False,
        ),
        ("(a) => fetch(`/api/search?${qs.stringify({ a })}`)", True),
        ('(params: { a: string }) => axios.get("/api/search", { params })', True),
        ('(params: { q?: string }) => axios.get("/api/search", { params })', False),
        ('(more) => axios.get("/api/search", { params: { a: 1, ...more } })', False),
        ('(config) => axios.get("/api/search", config)', False),
        ('(q) => { const params = {}; if (q) params.q = q; axios.get("/api/search", { params }) }', False),
        ('axios.create({ params: { q: 1 } }).get("/api/search")', False),
        ('axios.interceptors.request.use((c) => ({ ...c, params: { q: 1 } })); axios.get("/api/search")', False),
        ('axios.interceptors.request.use((c) => addDefaults(c)); axios.get("/api/search")', False),
        ('ky.get("/api/search", { searchParams: "q=1" })', False),
        ('ky.get("/api/search", { searchParams: { a: 1 } })', True),
        ('ofetch("/api/search", { query: { q: 1 } })', False),
        ('ofetch("/api/search", { params: { a: 1 } })', True),
        ('ofetch.create({ onRequest({ options }) { options.query = more } })("/api/search")', False),
        (RTK % 'b.query<any, { a: 1 }>({ query: (params) => ({ url: "search", params }) })', True),
        (RTK % 'b.query({ query: (params) => ({ url: "search", params }) })', False),
        (
            "(o: { a: 1 }) => { const p = new URLSearchParams();"
            " for (const [k, v] of Object.entries(o)) p.set(k, v); fetch(`/api/search?${p}`) }",
            True,
        ),
        (XHR % 'x.open("GET", "/api/orders/1/items"); x.send()', True),
        (XHR % 'x.open("GET", "/api/orders/1/items"); x.setRequestHeader("X-Shop", id); x.send()', False),
        (XHR % 'x.open("GET", "/api/orders/1/items"); sign(x); x.send()', False),
        ('import make from "openapi-fetch"; const api = make(); api.GET("/orders/{id}/items")', True),
        ('import make from "openapi-fetch"; const api = make(); api.use(auth); api.GET("/orders/{id}/items")', False),
        (
            'import { createClient } from "@hey-api/client-axios"; const api = createClient();'
            ' api.setConfig({ headers: { "X-Shop": 1 } }); api.get({ url: "/orders/{id}/items" })',
            False,
        ),
        ('fetch("/api/orders/1/items")', True),
        ('fetch("/api/orders/1/items", { headers: { "x-shop": "a" } })', False),
        ('fetch("/api/orders/1/items", { headers: headersFor(user) })', False),
        ('axios.defaults.headers.common["X-Shop"] = "a"; axios.get("/api/orders/1/items")', False),
    ],
)
def test_required_parameters(source, is_missing):
    assert outcome(HEAD + source) == "missing-parameter" * is_missing


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ('fetch("/api/pets", { method: "POST" })', "without the required body"),
        ('fetch("/api/pets", { method: "POST", body: JSON.stringify({ name: "a" }) })', "required field `kind`"),
        ('axios.post("/api/pets", { name: "a", kind: "cat" })', ""),
        ('axios.post("/api/pets", { name: "a", kind: "cat", more: 1 })', ""),
        ('axios.post("/api/pets", { name: "a", kind: undefined })', "required field `kind`"),
        ('ofetch("/api/pets", { method: "POST", body: { name: "a" } })', "required field `kind`"),
        (XHR % 'x.open("POST", "/api/pets"); x.send(JSON.stringify({ name: "a" }))', "required field `kind`"),
        (XHR % 'x.open("POST", "/api/pets"); finish(x)', ""),
        (
            RTK % 'b.mutation<any, { name: string }>({ query: (body) => ({ url: "pets", method: "POST", body }) })',
            "`kind`",
        ),
        ('axios.post("/api/pets", { name: "a", kind: "cow" })', '`kind` as `"cow"`'),
        ('(name: number) => ky.post("/api/pets", { json: { name, kind: "cat" } })', "`name` as `number`"),
        ('(kind: string) => axios.post("/api/pets", { name: "a", kind })', ""),
        ('(pet: { name: string }) => axios.post("/api/pets", pet)', "required field `kind`"),
        ('(pet: { name: string }) => axios.post("/api/pets", { ...pet, kind: "dog" })', ""),
        ('(pet: Partial<{ name: string; kind: "cat" }>) => axios.post("/api/pets", pet)', ""),
        ('(pet) => axios.post("/api/pets", pet)', ""),
        ('const pet: any = { name: "a" }; pet.kind = "cat"; axios.post("/api/pets", pet)', ""),
        ('const pet = { name: "a" }; Object.assign(pet, more); axios.post("/api/pets", pet)', ""),
        (
            'const pet = { name: "a" }; const fill = (p) => (p.kind = 1);'
            ' const done = fill(pet); axios.post("/api/pets", pet)',
            "",
        ),
        ('const pet = { name: "a" }; axios.post("/api/pets", pet); axios.post("/api/pets/", other)', "field `kind`"),
        (
            'import { z } from "zod"; const Pet = z.object({ name: z.string().min(1) });'
            '(pet: z.infer<typeof Pet>) => axios.post("/api/pets", pet)',
            "required field `kind`",
        ),
        (
            'const post = (path, data) => fetch(path, { method: "POST", ...(data && { body: JSON.stringify(data) }) });'
            'post("/api/pets", { kind: "cat" })',
            "required field `name`",
        ),
    ],
)
def test_request_bodies(source, message):
    findings, unchecked = audit(HEAD + source)
    assert [message in finding.message for finding in findings] == [True] * bool(message)
    assert not unchecked


# Each takes the response to be a T.
WAYS_TO_EXPECT = [
    'ofetch<T>("/api/pets/1")',
    RTK % 'b.query<T, void>({ query: () => "pets/1" })',
    RTK % 'b.query<string, void>({ query: () => "pets/1", transformResponse: (pet: T) => String(pet) })',
    'const base = fetchBaseQuery({ baseUrl: "/api" });'
    " const renewing = async (args, api) => { let r = await base(args, api);"
    " if (r.error) r = await base(args, api); return r };"
    ' createApi({ baseQuery: renewing, endpoints: (b) => ({ a: b.query<T, void>({ query: () => "pets/1" }) }) })',
    'function read<R>(r): Promise<R> { if (!r.ok) throw r; return r.json() }; fetch("/api/pets/1").then(read<T>)',
    'const read = <R,>(r) => r.json() as Promise<R>; async () => read<T>(await fetch("/api/pets/1"))',
    'async (): Promise<T> => JSON.parse(await (await fetch("/api/pets/1")).text())',
    'const get: () => Promise<T> = () => fetch("/api/pets/1").then((r) => r.json())',
    'useQuery<T>({ queryFn: () => fetch("/api/pets/1").then((r) => r.json()) })',
    'async () => { const r = await fetch("/api/pets/1"); if (!r.ok) throw r; const pet: T = await r.json() }',
    'async () => (await (await fetch("/api/pets/1")).json()) as T',
    '(): Promise<T> => fetch("/api/pets/1").then((r) => r.json())',
    'async function f(): Promise<T | null> { const r = await fetch("/api/pets/1");'
    " if (r.status === 404) return null; return r.json() }",
    'fetch("/api/pets/1").then((r) => r.json()).then((pet: T) => show(pet))',
    'async () => { const { data } = await axios.get<T>("/api/pets/1") }',
    'async (): Promise<T> => { try { return (await axios.get("/api/pets/1")).data } catch { return fallback } }',
    'import { AxiosResponse } from "axios"; (): Promise<AxiosResponse<T>> => axios.get("/api/pets/1")',
    "const api = axios.create(); api.interceptors.response.use((r) => r.data);"
    ' (): Promise<T> => api.get("/api/pets/1")',
    'async () => await ky.get("/api/pets/1").json<T>()',
    'async function get<R>(path): Promise<R> { return (await fetch(path)).json() }; get<T>("/api/pets/1")',
    'const get = <R,>(path) => axios.get<R>(path).then((r) => r.data); (): Promise<T> => get("/api/pets/1")',
    'const get = <R,>(path) => axios.get<R[]>(path); get<T>("/api/pets")',
    'const fetcher = (url) => fetch(url).then((r) => r.json()); const { data } = useSWR<T>("/api/pets/1", fetcher)',
    'const fetcher = (url) => fetch(url).then((r) => r.json()); () => useSWR("/api/pets/1", fetcher).data as T',
]


@pytest.mark.parametrize("source", WAYS_TO_EXPECT)
def test_an_expected_type_is_found_however_it_is_given(source):
    assert outcome(f"{HEAD}{source}\ninterface T {{ name: string }}") == ""
    assert outcome(f"{HEAD}{source}\ninterface T {{ title: string }}") == "response-type"


@pytest.mark.parametrize(
    "source",
    [
        'async () => { const r = await fetch("/api/pets/1"); if (!r.ok) { const failure: T = await r.json() } }',
        'async () => { const r = await fetch("/api/pets/1"); if (r.ok) return; return (await r.json()) as T }',
        'async () => { const r = await fetch("/api/pets/1"); if (r.status !== 201) throw (await r.json()) as T }',
        'async () => { const body = await (await fetch("/api/pets/1")).json(); if ("title" in body) use(body as T) }',
        'async () => { const body = await (await fetch("/api/pets/1")).json();'
        " if (!body.tag) return; body as { tag: string } }",
        'async (): Promise<T> => { const pet = (await axios.get("/api/pets/1")).data; pet.title = "a"; return pet }',
        'async (): Promise<T> => rename((await axios.get("/api/pets/1")).data)',
        'axios.interceptors.response.use((r) => camelize(r.data)); axios.get<T>("/api/pets/1")',
        'axios.interceptors.response.use((r) => { r.data = camelize(r.data); return r }); axios.get<T>("/api/pets/1")',
        "const mend = (d) => { d.title = 1 }; axios.interceptors.response.use((r) "
        '=> { mend(r.data); return r }); axios.get<T>("/api/pets/1")',
        'export const set = (any) => any.interceptors.response.use((r) => r.data.pet); axios.get<T>("/api/pets/1")',
        RTK % 'b.query<T, void>({ query: () => "pets/1", transformResponse: (pet) => rename(pet) })',
        'createApi({ baseQuery: custom(), endpoints: (b) => ({ a: b.query<T, void>({ query: () => "pets/1" }) }) })',
        'ofetch<T>("/api/pets/1", { onResponse: rename })',
        'ky.create({ hooks: { afterResponse: [rename] } }).get("/api/pets/1").json<T>()',
        ""
        "async function get<R>(path): Promise<R> { return camelize(await (await fetch(path)).json()) };"
        'get<T>("/api/pets/1")',
        'axios.post<{ message: string }>("/api/pets", pet, { validateStatus: null })',
    ],
)
def test_a_type_that_is_not_that_of_a_successful_body_is_left_alone(source):
    assert outcome(f"{HEAD}{source}\ninterface T {{ title: string }}") == ""


def test_a_wrapper_is_followed_through_aliases_and_barrels_and_reported_at_its_caller():
    files = {
        "tsconfig.json": '{"compilerOptions": {"paths": {"@/*": ["./src/*"]}}}',
        "src/net/client.ts": 'import Axios from "axios"\nexport default Axios.create({ baseURL: "/api" })',
        "src/net/verbs.ts": 'import http from "./client"\n\nexport const read = <T,>(url: string) => http.get<T>(url)\n'
        "export const unused = (url: string) => http.put(url)",
        "src/net/index.ts": 'export * from "./verbs"; export { read as load } from "./verbs"',
        "src/types.d.ts": "export type Pet = {\n  name: number\n}",
        "src/a.test.ts": 'fetch("/api/pots")',
    }
    source = 'import { load } from "@/net"; import type { Pet } from "./types"\n  load<Pet>("/pets/1")'
    [finding], unchecked = audit(source, files)
    assert (finding.path, finding.line, finding.column, unchecked) == ("src/a.ts", 2, 3, [])
    assert finding.message == "`GET /api/pets/1` returns `name` of type `string`, where the code expects `number`"
    assert [note.path + f":{note.line}" for note in finding.notes] == [
        "src/types.d.ts:2",
        "openapi.yaml:54",
        "src/net/verbs.ts:3",
    ]


def test_a_server_is_recognised_by_its_requests_or_by_a_setting():
    def calls(*paths):
        return ";".join(f"fetch(`${{env.LEGACY_URL}}{path}`)" for path in paths)

    assert outcome(calls("/pets", "/pets/1", "/pots")) == "unknown-path"
    assert outcome(calls("/pots")) == "unchecked"
    assert outcome(calls("/pots"), settings='base_urls = ["LEGACY_URL"]') == "unknown-path"
    assert outcome('fetch("/proxy/pets"); fetch("/proxy/pots")', settings='base_urls = ["/proxy"]') == "unknown-path"


def test_settings_leave_out_requests_and_source():
    assert outcome('fetch("/api/auth/session")', settings='ignore = ["/api/auth/**"]') == ""
    assert (
        outcome('fetch("/api/pots")', {"shop/a.ts": 'fetch("/api/old")'}, settings='paths = ["shop"]') == "deprecated"
    )


@pytest.mark.parametrize(
    "source",
    [
        "const a = b, b = a; fetch(a)",
        "const f = (x) => g(x), g = (x) => f(x); fetch(f('/a'))",
        "class A extends A { m() { fetch(this.url) } }",
        "fetch(" + "(" * 3000 + "a" + ")" * 3000 + ".url" + " + a" * 3000 + ")",
        "fetch(`/api/pets" + "".join(f"${{a{n} ? '/a' : '/b'}}" for n in range(40)) + "`)",
    ],
    ids=range(5),
)
def test_cycles_and_extremes_end_as_unchecked(source):
    assert outcome(source) == "unchecked"
