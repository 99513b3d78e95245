"""One file's findings: rules, blame and suppression."""
