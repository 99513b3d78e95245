"""Expands components into the elements that they render."""
