"""A git pre-commit quality gate for React codebases."""
