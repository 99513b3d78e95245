"""A lazy view of one snapshot: imports, rendering and tokens."""
