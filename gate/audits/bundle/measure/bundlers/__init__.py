"""One file a bundler: how it is called, and how its output is read."""
