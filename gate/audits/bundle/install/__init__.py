"""Gives an export the packages that its lockfile pins."""
