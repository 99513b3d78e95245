"""Fixes that need no model: proposed from the source, and offered only once the checker passes them."""
