"""Accessibility rules, one file a rule."""
