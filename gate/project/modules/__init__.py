"""Follows imports and exports between files."""
