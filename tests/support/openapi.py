"""A small shop's OpenAPI document, and a quick way to audit source against it."""

import json
from types import SimpleNamespace

from gate.audits.api.audit import audit_api
from gate.core.cache import Cache
from gate.core.config import parse_config
from gate.project.project import Project
from gate.vcs.snapshot import Snapshot

SETTINGS = '[api]\nspec = "openapi.yaml"\n'
SHOP = """\
openapi: 3.0.3
info: {title: Shop, version: "1"}
servers:
  - url: /api
  - url: https://shop.example.com/api
paths:
  /pets:
    get:
      responses:
        200:
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Pet"}}
    post:
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Pet"}
      responses:
        201: {$ref: "#/components/responses/Pet"}
        400:
          content:
            application/json:
              schema: {properties: {message: {type: string}}}
  /pets/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: integer}}]
    get:
      responses: {200: {$ref: "#/components/responses/Pet"}}
    put:
      responses: {200: {$ref: "#/components/responses/Pet"}}
    delete:
      responses: {204: {description: Gone}}
  /search:
    get:
      parameters: [{name: q, in: query, required: true}]
  /orders/{id}/items:
    get:
      parameters: [{name: X-Shop, in: header, required: true}]
  /old:
    get: {deprecated: true}
components:
  responses:
    Pet:
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Pet"}
  schemas:
    Pet:
      type: object
      required: [id, name, kind]
      properties:
        id: {type: integer, readOnly: true}
        name: {type: string}
        kind: {type: string, enum: [cat, dog]}
        tag: {type: string}
"""


def project_of(files, settings="", cache=None):
    contents = {path: text if isinstance(text, bytes) else text.encode() for path, text in files.items()}
    snapshot = Snapshot(SimpleNamespace(root=None), "overlay").with_overlay(contents)
    return Project(snapshot, parse_config(settings), cache or Cache(None))


def audit(source, files=None, spec=SHOP, settings=""):
    spec = spec if isinstance(spec, str | bytes) else json.dumps(spec)
    found = audit_api(project_of({"src/a.ts": source, "openapi.yaml": spec} | (files or {}), SETTINGS + settings))
    return found.findings, found.unchecked


def outcome(source, *arguments, **options):
    """Such as "unknown-path, unchecked"."""
    findings, unchecked = audit(source, *arguments, **options)
    return ", ".join([finding.rule.removeprefix("api-") for finding in findings] + ["unchecked"] * len(unchecked))
