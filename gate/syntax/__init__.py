"""Turns source text into plain data."""
