"""One reader for each package manager's lockfile."""
