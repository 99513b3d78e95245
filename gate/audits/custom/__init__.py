"""The team's own rules."""
