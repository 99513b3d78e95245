"""Design tokens, read from the snapshot without running any of its code."""
