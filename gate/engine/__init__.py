"""Runs the audits on both sides of a change and keeps what is new."""
