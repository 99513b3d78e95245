"""Lowers a script to facts."""
