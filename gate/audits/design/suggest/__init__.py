"""Chooses the token or class to suggest."""
