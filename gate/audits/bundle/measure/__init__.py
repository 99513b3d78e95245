"""Builds a tree, and counts what it ships."""
