"""Whole source files, with the types and the async code that facts leave out. Only `docs` and `api` load this."""
