"""Decides whether a patch really mends a finding, and writes fixes."""
