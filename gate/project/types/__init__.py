"""Reads TypeScript types across files, with no compiler. Only `docs` and `api` load this."""
