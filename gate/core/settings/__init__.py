"""The tables of `gate.toml`, one file a table."""
