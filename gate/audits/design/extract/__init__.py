"""Finds the styles in a file."""
