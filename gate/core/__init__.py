"""Data and plumbing shared by every layer."""
