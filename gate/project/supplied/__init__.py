"""Stubs that are in no snapshot: gate's own, and those that `gate.toml` describes."""
