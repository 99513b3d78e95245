"""Decides whether a patch really mends a finding."""
