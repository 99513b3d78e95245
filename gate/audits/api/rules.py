"""The rules that the API audit reports under."""

from gate.core.rule import Rule

api_unknown_path = Rule(
    id="api-unknown-path",
    audit="api",
    severity="error",
    doc="""A request goes to a path that the OpenAPI document does not have.

Correct the URL, or add the path to the document. List paths that it does not cover on purpose under `ignore` in the
`[api]` table of `gate.toml`.""",
)
api_unknown_method = Rule(
    id="api-unknown-method",
    audit="api",
    severity="error",
    doc="""A request uses a method that the OpenAPI document does not have for its path.

Use one of the path's methods, or add the operation to the document. With no `method`, `fetch` sends GET.""",
)
api_missing_parameter = Rule(
    id="api-missing-parameter",
    audit="api",
    severity="error",
    doc="""A request never sends a query parameter or a header that its operation requires.

Send it, or make it optional in the OpenAPI document. Nothing is reported when a spread, a helper or an interceptor
may add it.""",
)
api_request_body = Rule(
    id="api-request-body",
    audit="api",
    severity="error",
    doc="""A request's body lacks a required field, or holds a value that its schema can never accept.

The body is read from the object that is sent, or from the type of the variable, which may come from a zod schema.
Fields that are `readOnly` are not asked for.""",
)
api_unknown_input = Rule(
    id="api-unknown-input",
    audit="api",
    severity="error",
    doc="""A generated client sends a query parameter or a body field that the OpenAPI document no longer has.

It was renamed or removed after the client was generated, so the server will drop or refuse its value. Regenerate the
client. Requests that are written by hand are not held to this.""",
)
api_deprecated = Rule(
    id="api-deprecated",
    audit="api",
    severity="warning",
    doc="""A request calls an operation that the OpenAPI document marks as deprecated.

Move to the operation that replaces it before it is removed.""",
)
api_response_type = Rule(
    id="api-response-type",
    audit="api",
    severity="error",
    doc="""The type that the code gives a response disagrees with the response's schema.

The type needs a field that the schema lacks, has another type for one, takes an optional or nullable field as certain,
or leaves out values of an enum. TypeScript cannot see this, because it believes whatever a response is said to be.
A type may leave out fields that the code does not use.""",
)
