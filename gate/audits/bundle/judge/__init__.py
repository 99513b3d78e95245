"""Holds a build against its release, and finds what made it grow."""
