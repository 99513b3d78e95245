"""What `gate init` adds to a repository. Each part plans its steps first, which is all that `--dry-run` does."""
