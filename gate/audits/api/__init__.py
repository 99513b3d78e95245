"""Checks the requests that the source makes against an OpenAPI document."""
