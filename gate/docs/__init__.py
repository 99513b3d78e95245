"""Writes a page for each exported component."""
