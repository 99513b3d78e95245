import pytest

from tests.support.openapi import audit

TEXT, NUMBER = {"type": "string"}, {"type": "number"}


def table(optional=(), **properties):
    return {"type": "object", "properties": properties, "required": [key for key in properties if key not in optional]}


def disagreements(type_, schema, declarations="", **schemas):
    response = {"content": {"application/json": {"schema": schema}}}
    spec = {"openapi": "3.1.0", "paths": {"/a": {"get": {"responses": {"200": response}}}}, "schemas": schemas}
    findings, unchecked = audit(f'import axios from "axios"; axios.get<{type_}>("/a"); {declarations}', spec=spec)
    assert not unchecked
    return [finding.content.removeprefix("GET /a ") for finding in findings]


CAT, DOG = table(kind={"const": "cat"}, lives=NUMBER), table(kind={"const": "dog"}, bark=TEXT)


@pytest.mark.parametrize(
    ("type_", "schema", "expected"),
    [
        ("{ a: string }", table(a=TEXT, b=TEXT), []),
        ("{ a: string; b: string }", table(a=TEXT), ["missing b"]),
        ("{ a: string; b?: string }", table(a=TEXT), []),
        ("{ b: string }", table(a=TEXT) | {"additionalProperties": True}, []),
        ("{ b: string }", {"type": "object"}, []),
        ("{ a: string }", table(a=TEXT | {"writeOnly": True}, b=TEXT), ["missing a"]),
        ("{ a: number }", table(a={"type": "integer"}), []),
        ("{ a: { b: string }[] }", table(a={"type": "array", "items": table(b=NUMBER)}), ["type a[].b"]),
        ("{ a: string }[]", table(a=TEXT), ["type"]),
        ("{ a: string }", table(a={"type": ["string", "number"]}), ["type a"]),
        ("{ a: string }", table(a=TEXT, optional=["a"]), ["optional a"]),
        ("{ a: string | undefined }", table(a=TEXT, optional=["a"]), []),
        ("{ a: string }", table(a=TEXT | {"nullable": True}), ["nullable a"]),
        ("{ a: string }", table(a={"type": ["string", "null"]}), ["nullable a"]),
        ("{ a: string }", table(a={"anyOf": [TEXT, {"type": "null"}]}), ["nullable a"]),
        ("{ a: { b: string } }", table(a={"allOf": [table(b=TEXT)], "nullable": True}), ["nullable a"]),
        ("{ a: string | null }", table(a={"type": ["string", "null"]}), []),
        ('{ a: "x" }', table(a={"enum": ["x", "y"]}), ['enum a "y"']),
        ('{ a: "x" | "y" | "z" }', table(a={"enum": ["x", "y"]}), []),
        ('{ a: "x" }', table(a=TEXT), []),
        ("{ a: any; b: Date; c: import('x').Y }", table(a=TEXT, b=TEXT, c=NUMBER), []),
        ("Record<string, string>", {"additionalProperties": NUMBER}, ["type *"]),
        ("{ a: string }", {"allOf": [table(a=TEXT, optional=["a"]), {"required": ["a"]}]}, []),
        ("{ a: string; b: string }", {"allOf": [table(a=TEXT), table(b=NUMBER)]}, ["type b"]),
        ("{ b: string }", {"allOf": [table(a=TEXT), {"$ref": "#/schemas/Any"}]}, []),
        ("{ kind: string; lives: number }", {"oneOf": [CAT, DOG]}, ["optional lives"]),
        ('{ kind: "cat"; lives: number } | { kind: "dog"; bark: string }', {"oneOf": [CAT, DOG]}, []),
        ('{ kind: "cat"; lives: number } | { kind: "dog"; bark: number }', {"oneOf": [CAT, DOG]}, ["type bark"]),
        ('{ kind: "cat" } | { kind: "cow" }', {"oneOf": [CAT, DOG]}, ['enum kind "dog"']),
        ("{ a: string } | { error: string }", table(a=TEXT), []),
        (
            "{ ok: true; a: string } | { ok: false; why: string }",
            table(ok={"type": "boolean"}, a=TEXT, why=TEXT, optional=["a", "why"]),
            [],
        ),
    ],
)
def test_a_type_against_a_schema(type_, schema, expected):
    assert disagreements(type_, schema, Any={}) == expected


@pytest.mark.parametrize(
    "declarations",
    [
        "interface Base { a: number } interface T extends Base { b?: string }",
        "interface T { b?: string } interface T { a: number }",
        "type T = Pick<{ a: number; z: string }, 'a'>",
        "type T = Omit<{ a: number; z: string }, 'z'> & { b?: string }",
        "type Box<V = number> = { a: V }; type T = Box",
        "type Copy<V> = { [K in keyof V]: V[K] }; type T = Copy<{ a: number; b?: string }>",
        "type T = { list: { a: number }[] }['list'][number]",
        "namespace Api { export interface T { a: number } } type T = Api.T",
        "enum Level { Low, High } type T = { a: Level }",
        "const levels = [1, 2] as const; type T = { a: (typeof levels)[number] }",
        "type T = Required<Partial<Record<'a', NonNullable<number | null>>>>",
        "import * as z from 'zod'; const S = z.object({ z: z.string() }).extend({ a: z.number().int() });"
        "const A = S.omit({ z: true }); type T = z.infer<typeof A>",
        "export type * from 'x'; type T = { a: number } & { b?: string }",
    ],
)
def test_a_type_is_read_however_it_is_declared(declarations):
    assert disagreements("T", table(a=TEXT), declarations) == ["type a"]


def test_recursive_types_and_schemas_end():
    node = table(name=NUMBER, children={"type": "array", "items": {"$ref": "#/schemas/Node"}})
    declarations = "interface Tree { name: string; children: Tree[] } type Loop = Loop[] | Loop"
    assert disagreements("Tree", {"$ref": "#/schemas/Node"}, declarations, Node=node) == ["type name"]
    assert disagreements("Loop", {"$ref": "#/schemas/A"}, declarations, A={"allOf": [{"$ref": "#/schemas/A"}]}) == []


def test_a_type_for_no_content():
    [finding], _ = audit(
        'import axios from "axios"; axios.delete<{ a: 1 }>("/api/pets/1"); axios.delete<void>("/api/pets/2")'
    )
    assert "returns no content" in finding.message
